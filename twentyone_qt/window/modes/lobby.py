"""Between matches."""

from twentyone_qt.engine.match import Match
from twentyone_qt.window.cards.lobby import LobbyCard
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.table_page.page import TablePage


class Lobby(Mode):
    """Offers the ways to play, and the open match if it is not over."""

    def __init__(self, page: TablePage, open_match: Match | None) -> None:
        super().__init__(page)
        self._unfinished = None if open_match is None or open_match.finished else open_match

    def start(self) -> None:
        self.page.lay_card(LobbyCard(self.page.look, self._unfinished))
