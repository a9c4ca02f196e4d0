"""The QApplication."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QSocketNotifier, Qt, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from twentyone_qt import __version__


class Application(QApplication):
    """The QApplication, with signals for a file that macOS opens and for a request to end."""

    file_opened = Signal(object)
    termination_requested = Signal()

    def __init__(self) -> None:
        # macOS sends the script's own path as a file to open, unless Qt has it as an argument.
        script = sys.argv[:1] if sys.platform == "darwin" else []
        # Only Fusion takes the table's colours on every system. `setStyle` is slower to ask for it.
        super().__init__(["twentyone", "-style", "fusion", *script])
        self.setApplicationName("twentyone")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("twentyone")
        # On macOS, Tab would pass over the buttons.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if sys.platform != "win32":
            # Python notices a signal only while it is running, and an idle game is inside Qt.
            self._wakeup_reader, wakeup_writer = os.pipe()
            os.set_blocking(wakeup_writer, False)
            signal.set_wakeup_fd(wakeup_writer)
            for ending in (signal.SIGTERM, signal.SIGHUP):
                signal.signal(ending, lambda *_: None)
            notifier = QSocketNotifier(self._wakeup_reader, QSocketNotifier.Type.Read, self)
            notifier.activated.connect(self._end)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)

    def _end(self) -> None:
        os.read(self._wakeup_reader, 16)
        self.termination_requested.emit()
        self.exit(0)
