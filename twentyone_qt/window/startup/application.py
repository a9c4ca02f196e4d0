"""Qt's application, with the two things that the system may ask of it."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QSocketNotifier, Qt, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from twentyone_qt import __version__


class Application(QApplication):
    """Passes on files that macOS opens with it, and the system's wish that it end."""

    file_opened = Signal(object)
    told_to_end = Signal()

    def __init__(self) -> None:
        # Only Fusion takes the table's colours on every system. `setStyle` is slower to ask for it.
        super().__init__(["twentyone", "-style", "fusion"])
        self.setApplicationName("twentyone")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("twentyone")
        # On macOS, Tab would pass over the buttons.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if sys.platform != "win32":
            # Python notices a signal only while it is running, and an idle game is inside Qt.
            self._alarm, bell = os.pipe()
            os.set_blocking(bell, False)
            signal.set_wakeup_fd(bell)
            for ending in (signal.SIGTERM, signal.SIGHUP):
                signal.signal(ending, lambda *_: None)
            notifier = QSocketNotifier(self._alarm, QSocketNotifier.Type.Read, self)
            notifier.activated.connect(self._end)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)

    def _end(self) -> None:
        os.read(self._alarm, 16)
        self.told_to_end.emit()
        self.exit(0)
