"""The table's keys."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from twentyone_qt.window.commands import Command

_STEPS = (Command.BACK, Command.FORWARD, Command.EARLIER_ROUND, Command.LATER_ROUND)


class Keyboard(QObject):
    """Turns keys into the commands that are in no menu. Only the arrows repeat when held."""

    pressed = Signal(object)

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        keys = {one.value.key: one for one in Command if one.value.key and not one.value.menu}
        self._steps: list[QShortcut] = []
        for key, command in (keys | {"Return": keys["Enter"]}).items():
            press = partial(self.pressed.emit, command)
            shortcut = QShortcut(QKeySequence(key), page, press, autoRepeat=command in _STEPS)
            if command in _STEPS:
                self._steps.append(shortcut)

    def use_arrows(self, use: bool) -> None:
        """When they are not in use, they go to whichever widget has the focus."""
        for shortcut in self._steps:
            shortcut.setEnabled(use)
