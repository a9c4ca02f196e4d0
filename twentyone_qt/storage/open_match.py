"""The match that is being played, and the saving of every match."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr_noop
from twentyone_qt.screens.match_kind import kind_of
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import History, SaveFile, joined
from twentyone_qt.storage.save_queue import SaveQueue

_TITLE = tr_noop("Matches")


class OpenMatch(QObject):
    """Holds the match that is being played and its file, whatever is on the screen meanwhile.

    It also keeps any match that the disk has refused, until that can be saved.
    """

    switched = Signal()
    """Another match was opened."""
    closed = Signal()
    """The open match was deleted."""
    deleted = Signal(object)
    """With the path of a match that has left the history."""
    saved = Signal(object, object)
    """With any match that has changed, and its path. The disk may not have it yet."""

    def __init__(self, history: History, saves: SaveQueue, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = history
        self.match: Match | None = None
        self.bookmarks = history.read_bookmarks()
        """The match played last and, if that is a side match, the one before the side matches."""
        self._saves = saves
        self._file: SaveFile | None = None
        self._unsaved: dict[SaveFile, Match] = {}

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
        """`hold` a match, and have it put on the table."""
        self.hold(match, path)
        self.switched.emit()

    def hold(self, match: Match, path: Path | None = None) -> None:
        """Make a match the open one. Without a `path` in the history, it is given one."""
        self._file, self.match = self._locate(match, path)

    def add(self, match: Match) -> Match:
        """Put a match in the history without opening it, and give the longest record of it."""
        file, longest = self._locate(match, None)
        if file is self._file:
            self.match = longest
        self._save(file, longest)
        return longest

    def has_all_of(self, match: Match) -> bool:
        """Whether the history has this match on the disk already, with all of its moves."""
        file, longest = self._locate(match, None)
        return file.holds(longest)

    def save(self, match: Match) -> None:
        """Save a later state of the open match. Any other match is refused with a `ValueError`."""
        if self._file is None:
            raise ValueError("no match is open")
        self._file.check(match)
        self.match = match
        self._save(self._file, match)
        path = self._file.path
        if not match.finished and self.bookmarks[:1] != [path]:
            earlier = self.bookmarks[-1:] if kind_of(match).is_side_match else []
            self.set_bookmarks([path, *(other for other in earlier if other != path)])

    def set_bookmarks(self, paths: list[Path]) -> None:
        self.bookmarks = paths
        self._saves.save(self, _TITLE, partial(self.history.write_bookmarks, paths))

    def one_more_rotation(self, finished: Match) -> None:
        self.hold(finished)
        if self.match and self.match.finished:
            self.save(self.match.one_more_rotation())
        self.switched.emit()

    def delete(self, path: Path) -> None:
        """Delete a match of the history, and any save that is waiting for it. Raises `OSError`."""
        self.history.delete(path)
        for file in [file for file in self._unsaved if file.path == path]:
            del self._unsaved[file]
            self._saves.cancel(file)
        self.deleted.emit(path)
        if path == self.path:
            self._file = None
            self.match = None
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
        self.saved.emit(match, file.path)
