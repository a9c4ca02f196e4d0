"""Makes a key that is held down act once."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

_MOVING_KEYS = (
    *(Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down),
    *(Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Tab, Qt.Key.Key_Backtab),
)
_LEAVING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class HeldKeyFilter(QObject):
    """An event filter that drops a key's repeats, unless they move about or type in a field.

    X11 repeats a key as a release and a press with one timestamp. On a busy machine Qt gets the
    release before the press has come, and marks neither as a repeat.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_release: tuple[int, int] | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key_and_time = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            # A key that a program sends has no scan code, and may come twice in a millisecond.
            # One that Qt has passed through a screen reader has lost its time.
            self._last_release = key_and_time if all(key_and_time) else None
            return False
        is_repeat = event.isAutoRepeat() or key_and_time == self._last_release
        if not is_repeat or _may_repeat(event):
            return False
        event.accept()  # This keeps it from its shortcut too.
        return True


def _may_repeat(event: QKeyEvent) -> bool:
    is_typing = isinstance(QApplication.focusWidget(), QLineEdit | QComboBox)
    return event.key() in _MOVING_KEYS or (is_typing and event.key() not in _LEAVING_KEYS)
