"""Reading the folder of matches for a screen, behind a progress bar."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar

from twentyone_qt.features.people.match_index import MatchIndex
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.screens.screen import Screen
from twentyone_qt.storage.summary import Summary


def scan_matches(
    screen: Screen, index: MatchIndex, progress: QProgressBar, then: Callable[[], None]
) -> None:
    """Bring the index up to date, and `then` do something, unless the screen has stopped."""

    def show_progress(done: int, total: int) -> None:
        progress.setMaximum(total)
        progress.setValue(done)

    def finish(summaries: list[Summary]) -> None:
        index.update(summaries)
        then()

    task = BackgroundTask(progress)
    task.progressed.connect(show_progress)
    task.done.connect(finish)
    task.failed.connect(screen.finished)
    screen.on_stop(task.cancel)
    task.start(index.scan())
