"""Between matches."""

from twentyone_qt.art.faces import portraits
from twentyone_qt.engine.match import Match
from twentyone_qt.language import number, tr
from twentyone_qt.model import daily
from twentyone_qt.window.cards.lobby import LobbyCard, News
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.table_page.page import TablePage
from twentyone_qt.wording.daily import against_par, streak_text


def news_of(match: Match | None, calendar: daily.Calendar) -> News:
    today = daily.today()
    tried = calendar.days.get(today)
    standing = streak_text(calendar.streak) if calendar.streak else ""
    news = News(daily=against_par(tried) if tried and tried.nets else standing, day=str(today))
    if match is None or match.finished:
        return news
    sentence = tr("Daily deal, round {round}") if match.daily else tr("Round {round} of {count}")
    progress = sentence.format(
        round=number(max(len(match.rounds), 1)), count=number(match.setup.rounds)
    )
    return news._replace(faces=portraits(match.setup.seats), progress=progress)


class Lobby(Mode):
    """Offers the ways to play, and the open match if it is not over."""

    def __init__(self, page: TablePage, news: News) -> None:
        super().__init__(page)
        self.card = LobbyCard(page.look, news)

    def start(self) -> None:
        self.page.lay_card(self.card)
