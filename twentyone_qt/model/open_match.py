"""Which match is open."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.match import Match
from twentyone_qt.model.autosave import Autosave
from twentyone_qt.storage.history import History, identity, joined


class OpenMatch(QObject):
    """Holds one match and its file, whatever is on the table meanwhile."""

    switched = Signal()
    """A match was opened or put away."""
    deleted = Signal(object)
    """With the path of a match that has left the history."""
    saved = Signal(object)
    """With the match, after each change to it."""

    def __init__(self, history: History, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = history
        self.match: Match | None = None
        self.autosave = Autosave(history, self)

    def open(self, match: Match, place: Path | None = None) -> None:
        """`hold` a match, and have it put on the table."""
        self.hold(match, place)
        self.switched.emit()

    def hold(self, match: Match, place: Path | None = None) -> None:
        """Take a match that has its `place` in the history, or else is to be given one."""
        if both := self._joined(match):
            self.match = both
        else:
            record, self.match = self.autosave.unsaved(match) or (
                self.history.resume(place) if place else self.history.admit(match)
            )
            self.autosave.hold(record)

    def file_away(self, finished: Match) -> Match:
        """Put a match in the history without taking it, and give the longest record of it."""
        if both := self._joined(finished):
            self.save(both)
            return both
        record, kept = self.history.admit(finished)
        self.autosave.save_once(record, kept)
        return kept

    def save(self, match: Match) -> None:
        self.match = match
        self.autosave.save(match)
        self.saved.emit(match)

    def one_more_rotation(self, finished: Match) -> None:
        self.hold(finished)
        if self.match and self.match.finished:
            self.save(self.match.one_more_rotation())
        self.switched.emit()

    def _joined(self, match: Match) -> Match | None:
        held = self.match
        return joined(held, match) if held and identity(held) == identity(match) else None

    def delete(self, path: Path) -> None:
        """Any match of the history. Raises `OSError`."""
        self.history.delete(path)
        if path == self.autosave.path:
            self.put_away()
        self.deleted.emit(path)

    def put_away(self) -> None:
        self.match = None
        self.autosave.hold(None)
        self.switched.emit()
