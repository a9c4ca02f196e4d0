"""Logs an unexpected exception, and lets the window say so in plain words."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Signal

from twentyone_qt import __version__

_LONGEST_LOG = 1_000_000


class CrashLog(QObject):
    logged = Signal(Path)
    """May come from any thread, or from the middle of anything: connect it queued."""

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        sys.excepthook = self._log

    def _log(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            full = self._path.exists() and self._path.stat().st_size > _LONGEST_LOG
            with self._path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
                print(f"{datetime.now():%Y-%m-%d %H:%M:%S} Twenty-One {__version__}", file=log)
                traceback.print_exception(error, file=log)
        self.logged.emit(self._path)
