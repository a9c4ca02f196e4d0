"""A summary of every match in the history, from which the other records are made."""

from collections.abc import Generator
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.storage.history import History
from twentyone_qt.storage.summary import Summary, summarise_history


class MatchIndex(QObject):
    """Reads the folder of matches in the background, and keeps what it last found there."""

    updated = Signal()

    def __init__(self, history: History, cache_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.summaries: list[Summary] = []
        """The newest match comes first."""
        self.refreshing = False
        self._history = history
        self._cache = cache_folder / "summaries.json"
        self._background = BackgroundTask(self)
        self._background.done.connect(self._finish)
        self._background.failed.connect(lambda: self._finish(self.summaries))

    def refresh(self) -> None:
        self.refreshing = True
        self._background.start(self.scan())

    def scan(self) -> Generator[tuple[int, int], None, list[Summary]]:
        """The work of `refresh`, for a caller who shows its progress and then calls `update`."""
        return summarise_history(self._history, self._cache)

    def update(self, summaries: list[Summary]) -> None:
        self.summaries = summaries
        self.updated.emit()

    def _finish(self, summaries: list[Summary]) -> None:
        self.refreshing = False
        self.update(summaries)
