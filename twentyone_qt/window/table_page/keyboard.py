"""The table's keys, on any layout."""

import sys
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from twentyone_qt.window.commands import Command

_STEPS = (
    Command.FIRST_STEP,
    Command.EARLIER_ROUND,
    Command.BACK,
    Command.FORWARD,
    Command.LATER_ROUND,
    Command.LAST_STEP,
)
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_KEYS = {first + n: key for first, row in _PC_ROWS.items() for n, key in enumerate(row)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def key_at(event: QKeyEvent, platform: str = sys.platform) -> str:
    """What an American keyboard has where this key lies."""
    if platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey(), "").strip()
    # X11 and Wayland number the keys as Windows does, but from 8.
    return _PC_KEYS.get(event.nativeScanCode() - (0 if platform == "win32" else 8), "")


class Keyboard(QObject):
    """Turns keys into commands. Only the steps of a replay repeat when they are held."""

    pressed = Signal(object)
    """A command that is in no menu."""
    stood_in = Signal(object)
    """A menu's command, whose letter this layout does not have."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._keys = {one.key: one for one in Command if one.key}
        self._steps: list[QShortcut] = []
        for key, command in (self._keys | {"Return": Command.GO_ON}).items():
            if not command.value.menu:
                press = partial(self.pressed.emit, command)
                shortcut = QShortcut(QKeySequence(key), page, press, autoRepeat=command in _STEPS)
                if command in _STEPS:
                    self._steps.append(shortcut)

    @property
    def stepping(self) -> bool:
        return self._steps[0].isEnabled()

    def use_steps(self, use: bool) -> None:
        """When they are not in use, the arrows go to whichever widget has the focus."""
        for shortcut in self._steps:
            shortcut.setEnabled(use)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """For the system's window, which gets the keys that were no shortcut.

        A digit goes by its place, since some layouts need Shift for it. So does a letter of
        another script.
        """
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.modifiers() & _COMMANDING or QApplication.activePopupWidget():
            return False
        key = key_at(event)
        foreign = not event.text().isascii()
        command = self._keys.get(key) if key.isdigit() or foreign else None
        if command and not event.isAutoRepeat():
            (self.stood_in if command.value.menu else self.pressed).emit(command)
        return command is not None
