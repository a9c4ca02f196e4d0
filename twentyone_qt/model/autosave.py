"""Sees that every action is saved, and says so when it cannot be."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone_qt.engine.match import Match
from twentyone_qt.storage.history import History, Record, continues, identity

_RETRY_MILLISECONDS = 5000


class Autosave(QObject):
    """Writes the match after each action, and keeps trying if the disk refuses."""

    failed = Signal(str)
    """With the reason."""
    recovered = Signal()

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._record: Record | None = None
        self._bookmarked: Path | None = None
        self._unsaved: dict[Record, Match] = {}
        """Matches that the disk would not take, kept even when another has been started."""
        self._reason: str | None = None
        self._retry = QTimer(self, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.flush)

    @property
    def path(self) -> Path | None:
        return self._record.path if self._record else None

    def hold(self, record: Record | None) -> None:
        """Make this the file that `save` writes."""
        self._record = record

    def unsaved(self, match: Match) -> tuple[Record, Match] | None:
        """A later state of this match, if one is still waiting for the disk."""
        for record, later in self._unsaved.items():
            if identity(later) == identity(match) and continues(later, match):
                return record, later
        return None

    def save(self, match: Match) -> None:
        assert self._record is not None
        self.save_once(self._record, match)

    def save_once(self, record: Record, match: Match) -> None:
        self._unsaved[record] = match
        self.flush()

    def flush(self) -> bool:
        """Write all that is unsaved, and say whether that worked."""
        reason = None
        for record, match in list(self._unsaved.items()):
            try:
                self._write(record, match)
            except OSError as error:
                reason = error.strerror or str(error)
        if reason != self._reason:
            self._reason = reason
            if reason:
                self._retry.start()
                self.failed.emit(reason)
            else:
                self._retry.stop()
                self.recovered.emit()
        return reason is None

    def _write(self, record: Record, match: Match) -> None:
        record.save(match)
        if record is self._record and record.path != self._bookmarked and not match.finished:
            self._history.bookmark(record.path)
            self._bookmarked = record.path
        del self._unsaved[record]
