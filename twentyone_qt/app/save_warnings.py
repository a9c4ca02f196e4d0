"""What the player is told when something cannot be saved."""

from PySide6.QtCore import QObject

from twentyone_qt.language import listed, tr, translated
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.save_queue import SaveQueue

_TOPIC = "saving"


class SaveWarnings(QObject):
    """Warns of changes that could not be saved, and refuses the first attempt to quit with any."""

    def __init__(self, window: MainWindow, saves: SaveQueue) -> None:
        super().__init__(window)
        self._window = window
        self._saves = saves
        self._warned_at: int | None = None
        saves.failure_changed.connect(self.show_failure)
        saves.recovered.connect(self._show_recovery)

    def may_close(self) -> bool:
        if self._saves.flush() or self._warned_at == self._saves.changes:
            return True
        self._warned_at = self._saves.changes
        self._warn(
            tr(
                "Saving failed: {cause}. Not saved: {things}. "
                "Back up to another disk (Game menu), or quit again to lose the changes."
            )
        )
        return False

    def show_failure(self) -> None:
        self._warn(
            tr("Saving failed: {cause}. Not saved: {things}. Play on; the game keeps trying.")
        )

    def _warn(self, sentence: str) -> None:
        text = ""
        if failure := self._saves.failure:
            things = listed(map(translated, failure.titles))
            text = sentence.format(cause=failure.cause, things=things)
        self._window.warn(text, _TOPIC)

    def _show_recovery(self) -> None:
        if self._saves.dropped_a_change:
            self._window.warn(tr("Saving works again."), _TOPIC)
        else:
            self._window.warn(tr("Saving works again, and nothing was lost."), _TOPIC)
