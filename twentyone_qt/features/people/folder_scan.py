"""Scans the folder of matches, and updates the database for each file that has changed."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.features.people.records_task import Job, RecordsTask
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.storage import catalogue, match_file
from twentyone_qt.storage.database import Database
from twentyone_qt.storage.files import Stamp, stamp_of
from twentyone_qt.storage.open_match import OpenMatch
from twentyone_qt.storage.sql import Connection
from twentyone_qt.storage.summary import Summary, summary_of

_FILES_AT_A_TIME = 100
"""How many files are recorded in one transaction, during which the window is blocked."""


class _Found(NamedTuple):
    """The result of reading one file: its match's summary, an error, or None if it has gone."""

    name: str
    stamp: Stamp | None
    contents: Summary | Message | None


class FolderScan(QObject):
    """Reads changed match files into the database, in the background and the newest first."""

    finished = Signal()

    def __init__(self, database: Database, open_match: OpenMatch) -> None:
        super().__init__(database)
        self.unreadable: dict[str, Message] = {}
        """Why each unreadable file is not a match, by file name. Every scan tries them again."""
        self.is_running = False
        self.task = RecordsTask(database, self)
        self._has_run = False
        self._database = database
        self._open_match = open_match
        self._folder = open_match.history.folder
        self._listing = BackgroundTask(self)
        self._listing.done.connect(lambda stamps: self.task.start(self.jobs(stamps)))
        self._listing.failed.connect(self._finish)
        self.task.finished.connect(self._finish)

    @property
    def is_incomplete(self) -> bool:
        """Whether the folder may hold matches that have not been read into the database yet."""
        return not self._has_run or self.task.left > 0

    def start(self) -> None:
        if not self.is_running:
            self.is_running = True
            self._listing.call(self._open_match.history.stamps)

    def cancel(self) -> None:
        self.is_running = False
        self._listing.cancel()
        self.task.cancel()

    def jobs(self, stamps: Mapping[str, Stamp]) -> list[Job]:
        """The jobs that bring the database up to date with a listing of the matches' folder."""
        known = catalogue.stamps(self._database.connection)
        names = [name for name in known | dict(stamps) if known.get(name) != stamps.get(name)]
        names.sort(key=lambda name: stamps.get(name, (0, 0)), reverse=True)
        self.unreadable = {name: self.unreadable[name] for name in names if name in self.unreadable}
        starts = range(0, len(names), _FILES_AT_A_TIME)
        return [self._read(names[start : start + _FILES_AT_A_TIME]) for start in starts]

    def _read(self, names: Sequence[str]) -> Job:
        found = []
        for done, name in enumerate(names):
            yield done, len(names)
            stamp = stamp_of(path := self._folder / name)
            try:
                summary = summary_of(match_file.read(path), name, stamp) if stamp else None
                found.append(_Found(name, stamp, summary))
            except InputError as error:
                found.append(_Found(name, stamp, error.message))
        return partial(self._record, found)

    def _record(self, found: Sequence[_Found], db: Connection) -> None:
        for name, stamp, contents in found:
            # The game itself may have saved or deleted the match since it was read.
            if name in self._open_match.unsaved_files or stamp != stamp_of(self._folder / name):
                continue
            self.unreadable.pop(name, None)
            if isinstance(contents, Summary):
                catalogue.take_in(db, contents)
            else:
                catalogue.forget(db, name)
            if isinstance(contents, Message):
                self.unreadable[name] = contents

    def _finish(self) -> None:
        self.is_running, self._has_run = False, True
        self.finished.emit()
