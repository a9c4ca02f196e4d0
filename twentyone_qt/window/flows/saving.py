"""What the player is told when the disk refuses a save."""

from PySide6.QtCore import QObject

from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.window.table_page.page import TablePage


class SavingFlow(QObject):
    """Warns of unsaved moves, and holds the window open once before they are lost."""

    def __init__(self, page: TablePage, open_match: OpenMatch) -> None:
        super().__init__(page)
        self._page = page
        self._open = open_match
        self._warned_at: list[Match | None] = []
        open_match.autosave.failed.connect(self._failed)
        open_match.autosave.recovered.connect(self._recovered)

    def may_close(self) -> bool:
        if self._open.autosave.flush() or self._open.match in self._warned_at:
            return True
        self._warned_at.append(self._open.match)
        self._page.warn(
            tr("The match is not saved. Export it (Game menu), or quit again to lose it.")
        )
        return False

    def _failed(self, reason: str) -> None:
        message = tr("Saving failed: {cause}. Play on; the match is saved as soon as it can be.")
        self._page.warn(message.format(cause=reason))

    def _recovered(self) -> None:
        self._page.warn(tr("Saving works again, and nothing was lost."))
