"""Runs slow jobs, such as reading or grading matches, and writes their results to the database."""

from collections import deque
from collections.abc import Generator, Iterable

from PySide6.QtCore import QObject, Signal

from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.storage.database import Database
from twentyone_qt.storage.sql import Change

Job = Generator[tuple[int, int], None, Change]
"""A background job, which yields its progress and returns a change to make in the database."""


class RecordsTask(QObject):
    """Runs jobs one after another in the background, and writes each one's change as it ends."""

    finished = Signal()
    """Emitted when every job is done, or when one has failed."""

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self.total = 0
        self._database = database
        self._jobs: deque[Job] = deque()
        self._background = BackgroundTask(self)
        self._background.done.connect(self._write)
        self._background.failed.connect(lambda: self.start([]))

    @property
    def left(self) -> int:
        """How many jobs have yet to end."""
        return len(self._jobs)

    def start(self, jobs: Iterable[Job]) -> None:
        """Start these jobs, in place of any that are left."""
        self.cancel()
        self._jobs.extend(jobs)
        self.total = self.left
        self._start_the_next()

    def cancel(self) -> None:
        self._background.cancel()
        self._jobs.clear()

    def _write(self, change: Change) -> None:
        self._jobs.popleft()
        self._database.write(change)
        self._start_the_next()

    def _start_the_next(self) -> None:
        if self._jobs:
            self._background.start(self._jobs[0])
        else:
            self.finished.emit()
