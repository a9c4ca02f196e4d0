"""The table's keys, and the guard against a double tap."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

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


class DoubleTapGuard:
    """Drops the second half of a double tap, once the table has moved on to something else."""

    def __init__(self) -> None:
        self._last: Command | None = None
        self._guarded: Command | None = None
        self._clock = QElapsedTimer()
        self._clock.start()

    def arm(self) -> None:
        self._guarded = self._last

    def lets_through(self, command: Command) -> bool:
        soon = self._clock.restart() < QApplication.doubleClickInterval()
        repeated = command is self._guarded
        self._guarded = None
        self._last = command
        return not (soon and repeated)
