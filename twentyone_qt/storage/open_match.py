"""The match that is being played, and the saving of every match."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr_noop
from twentyone_qt.storage import catalogue, match_file
from twentyone_qt.storage.database import Database
from twentyone_qt.storage.files import stamp_of
from twentyone_qt.storage.history import History, SaveFile, joined
from twentyone_qt.storage.sql import Connection
from twentyone_qt.storage.summary import UNSAVED, summary_of

_TITLE = tr_noop("Matches")


class OpenMatch(QObject):
    """Holds the match that is being played and its file, whatever is on the screen meanwhile.

    It also keeps any match that the disk has refused, until that can be saved.
    """

    switched = Signal()
    """Emitted when the open match should be shown on the table."""
    closed = Signal()
    """Emitted when the open match has been deleted."""

    def __init__(self, history: History, database: Database) -> None:
        super().__init__(database)
        self.history = history
        self.match: Match | None = None
        self._database = database
        self._saves = database.saves
        self._file: SaveFile | None = None
        self._recorded: Path | None = None
        self._unsaved: dict[SaveFile, Match] = {}

    @property
    def bookmarks(self) -> list[Path]:
        """The files of the matches to offer to continue: the last, and any that the tour paused."""
        names = catalogue.bookmarks(self._database.connection)
        return [self.history.folder / name for name in names]

    @property
    def unsaved_files(self) -> set[str]:
        return {file.path.name for file in self._unsaved}

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def in_memory(self) -> dict[Path, Match]:
        """The open match and the unsaved ones, which may be further on than their files."""
        return {file.path: match for file, match in self._files_in_use().items()}

    def exists(self, path: Path) -> bool:
        return path in self.in_memory or path.is_file()

    def read(self, path: Path) -> Match:
        """The latest state of the match at a path. Raises `InputError`."""
        return self.in_memory.get(path) or match_file.read(path)

    def open(self, match: Match, path: Path | None = None) -> None:
        """Make a match the open one, and emit `switched` so that it is shown on the table."""
        self.hold(match, path)
        self.switched.emit()

    def hold(self, match: Match, path: Path | None = None) -> None:
        """Make a match the open one. Without a `path` in the history, it is given one."""
        self._file, self.match = self._locate(match, path)

    def add(self, match: Match) -> Match:
        """Put a match in the history without opening it, and return its most advanced copy."""
        file, longest = self._locate(match, None)
        if file is self._file:
            self.match = longest
        self._save(file, longest)
        self._record(file, longest, [])
        return longest

    def save(self, match: Match) -> None:
        """Save a later state of the open match. Any other match is refused with a `ValueError`."""
        if (file := self._file) is None:
            raise ValueError("no match is open")
        file.check(match)
        self.match = match
        self._save(file, match)
        # No record changes in the middle of a round, and every write makes the table wait.
        if file.path != self._recorded or not match.in_progress:
            self._recorded = file.path
            earlier = {*self.bookmarks[-1:]} - {file.path} if match.tour else ()
            self._record(file, match, [] if match.finished else [file.path, *earlier])

    def close(self) -> None:
        """Forget the open match, so that it is read from its file when it is next wanted."""
        self._file = self.match = self._recorded = None

    def one_more_rotation(self, finished: Match) -> None:
        self.hold(finished)
        if self.match and self.match.finished:
            self.save(self.match.one_more_rotation())
        self.switched.emit()

    def delete(self, path: Path) -> None:
        """Delete a match of the history, and any save that is waiting for it. Raises `OSError`."""
        path.unlink(missing_ok=True)
        for file in [file for file in self._unsaved if file.path == path]:
            del self._unsaved[file]
            self._saves.cancel(file)
        self._database.write(lambda db: catalogue.forget(db, path.name))
        if path == self.path:
            self.close()
            self.closed.emit()

    def _files_in_use(self) -> dict[SaveFile, Match]:
        return self._unsaved | ({self._file: self.match} if self._file and self.match else {})

    def _locate(self, match: Match, path: Path | None) -> tuple[SaveFile, Match]:
        for file, known in self._files_in_use().items():
            if both := joined(known, match):
                return file, both
        return self.history.resume(path) if path else self.history.admit(match)

    def _save(self, file: SaveFile, match: Match) -> None:
        def write() -> None:
            file.save(match)
            del self._unsaved[file]

        self._unsaved[file] = match
        self._saves.save(file, _TITLE, write)

    def _record(self, file: SaveFile, match: Match, bookmarks: list[Path]) -> None:
        stamp = None if file in self._unsaved else stamp_of(file.path)
        summary = summary_of(match, file.path.name, stamp or UNSAVED)

        def change(db: Connection) -> None:
            catalogue.take_in(db, summary)
            if bookmarks:
                catalogue.set_bookmarks(db, [path.name for path in bookmarks])

        self._database.write(change)
