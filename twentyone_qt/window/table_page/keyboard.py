"""The table's keys."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from twentyone_qt.window.commands import Command


class Keyboard(QObject):
    """Turns keys into the commands that are in no menu. A key that is held down acts once."""

    pressed = Signal(object)

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        keys = {one.value.key: one for one in Command if one.value.key and not one.value.menu}
        for key, command in (keys | {"Return": keys["Enter"]}).items():
            press = partial(self.pressed.emit, command)
            QShortcut(QKeySequence(key), page, press, autoRepeat=False)
