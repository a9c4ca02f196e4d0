"""Between matches."""

from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model import daily
from twentyone_qt.window.cards.lobby import LobbyCard
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.table_page.page import TablePage
from twentyone_qt.wording.daily import against_par, streak_text


class Lobby(Mode):
    """Offers the ways to play, and the open match if it is not over."""

    def __init__(self, page: TablePage, open_match: Match | None, calendar: daily.Calendar) -> None:
        super().__init__(page)
        self._unfinished = None if open_match is None or open_match.finished else open_match
        self._calendar = calendar

    def start(self) -> None:
        today = daily.today()
        tried = self._calendar.days.get(today)
        news = tr("The same tiles for everybody")
        if tried and tried.nets:
            news = against_par(tried)
        elif self._calendar.streak:
            news = streak_text(self._calendar.streak)
        self.page.lay_card(LobbyCard(self.page.look, self._unfinished, today, news))
