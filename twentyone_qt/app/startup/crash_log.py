"""Logs an unexpected exception, and lets the window say so in plain words."""

import sys
import threading
import traceback
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt import __version__

_LONGEST_LOG = 1_000_000
_LONGEST_DETAIL = 200


class CrashLog(QObject):
    """Writes each uncaught exception, from any thread, to a log file.

    Its signals may come from the middle of anything: connect them queued.
    """

    logged = Signal(str)
    """Gives where the details are: the path of the log or, if that failed, the error itself."""
    gui_thread_failed = Signal()
    """The exception was on the window's own thread, so the table may be only half set."""

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        sys.excepthook = self._log_from_gui_thread
        threading.excepthook = lambda failure: self._log(failure.exc_value)

    def _log_from_gui_thread(self, _kind: type, error: BaseException, _trace: object) -> None:
        self._log(error)
        self.gui_thread_failed.emit()

    def _log(self, error: BaseException | None) -> None:
        if sys.stderr:  # A Windows program with no console has none.
            traceback.print_exception(error)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            full = self._path.exists() and self._path.stat().st_size > _LONGEST_LOG
            with self._path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
                print(f"{datetime.now():%Y-%m-%d %H:%M:%S} Twenty-One {__version__}", file=log)
                traceback.print_exception(error, file=log)
        except OSError:
            self.logged.emit(repr(error)[:_LONGEST_DETAIL])
        else:
            self.logged.emit(str(self._path))
