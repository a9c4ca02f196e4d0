"""Handles the keys that a QAction's shortcut cannot: those of other layouts, and Enter."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QWidget,
)

from twentyone_qt.screens.actions import Actions
from twentyone_qt.screens.commands import Command

_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_KEYS = {first + n: key for first, row in _PC_ROWS.items() for n, key in enumerate(row)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_SHORTCUT_MODIFIERS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def key_at(event: QKeyEvent, platform: str = sys.platform) -> str:
    """The letter or digit that an American keyboard has in the place of this key."""
    if platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey(), "").strip()
    # X11 and Wayland number the keys as Windows does, but from 8.
    return _PC_KEYS.get(event.nativeScanCode() - (0 if platform == "win32" else 8), "")


class KeyFilter(QObject):
    """An event filter that matches shortcuts by a key's position, on layouts such as Russian.

    It also lets Enter press the button that has the focus.
    """

    unavailable_key_pressed = Signal(object)
    """Emitted with a command whose key was pressed while the command was not available."""

    def __init__(self, actions: Actions) -> None:
        super().__init__(actions)
        self._actions = actions
        self._commands = {command.key: command for command in Command if command.key}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or QApplication.activePopupWidget():
            return False
        if event.modifiers() & _SHORTCUT_MODIFIERS:
            return event.type() == QEvent.Type.KeyPress and self._trigger_with_ctrl(event)
        focus = QApplication.focusWidget()
        if event.key() in _ENTER_KEYS and isinstance(focus, QAbstractButton | QAbstractSpinBox):
            return _give_enter_to(focus, event)
        if isinstance(focus, QLineEdit | QComboBox):
            return False  # A name may be typed in any script.
        # A key that triggered its action as a shortcut never comes here as a press.
        return event.type() == QEvent.Type.KeyPress and self._trigger_by_place(event)

    def _trigger_by_place(self, event: QKeyEvent) -> bool:
        """Trigger the key's command, and say whether there was one to trigger.

        A digit goes by its place on the keyboard, since some layouts need Shift for it. So does a
        letter of another script.
        """
        place = key_at(event)
        by_place = place.isdigit() or not event.text().isascii()
        label = "Enter" if event.key() in _ENTER_KEYS else QKeySequence(event.key()).toString()
        command = self._commands.get(place if by_place else label)
        if command is None:
            return False
        if not self._actions.is_available(command):
            self.unavailable_key_pressed.emit(command)
            return False
        if by_place:
            self._actions.trigger(command)
        return by_place

    def _trigger_with_ctrl(self, event: QKeyEvent) -> bool:
        """Trigger the command for Ctrl and a letter of another script, if there is one.

        Qt does this itself only if a Latin layout is installed too.
        """
        is_ctrl = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        is_latin = QKeySequence(event.key()).toString().isascii()
        command = self._commands.get(f"Ctrl+{key_at(event)}")
        if is_latin or not (is_ctrl and command and self._actions.is_available(command)):
            return False
        self._actions.trigger(command)
        return True


def _give_enter_to(focus: QWidget, event: QKeyEvent) -> bool:
    """Send Enter to the focused widget and not to its shortcut. Return whether that is done."""
    if event.type() == QEvent.Type.ShortcutOverride:
        event.accept()
        return True
    if event.type() == QEvent.Type.KeyPress and isinstance(focus, QAbstractButton):
        focus.click()
        return True
    return False
