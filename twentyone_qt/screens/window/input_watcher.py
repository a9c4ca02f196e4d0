"""Watches all keyboard, mouse and focus events in the window, whichever widget they are for."""

from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QKeyEvent, QSinglePointEvent


class InputWatcher(QObject):
    """Reports the keyboard's use, the pointer's place and changes of focus, for any widget.

    It is an event filter for the native window, through which all input comes.
    """

    keyboard_used = Signal(bool)
    """Emitted with True when a key is released, and with False when a mouse button is."""
    dialog_opened = Signal()
    focus_lost = Signal()
    """Emitted when another window or a dialog comes to the front."""
    dialog_closed = Signal()
    """Emitted when the dialog that was blocking the window closes."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.behind_a_dialog = False
        self.pointer: QPoint | None = None
        """Where in the window the last press fell, or where a dialog left the pointer."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.MouseButtonPress | QEvent.Type.Enter:
                if isinstance(event, QSinglePointEvent):
                    self.pointer = event.position().toPoint()
            case QEvent.Type.MouseButtonRelease | QEvent.Type.KeyRelease:
                self.keyboard_used.emit(isinstance(event, QKeyEvent))
            case QEvent.Type.FocusOut:
                self.focus_lost.emit()
            case QEvent.Type.WindowBlocked:
                self.behind_a_dialog = True
                self.dialog_opened.emit()
                self.focus_lost.emit()
            case QEvent.Type.WindowUnblocked:
                self.behind_a_dialog = False
                self.dialog_closed.emit()
        return False
