"""Between matches."""

from twentyone_qt.window.cards.lobby import LobbyCard
from twentyone_qt.window.modes.mode import Mode


class Lobby(Mode):
    """Offers the ways to play."""

    def start(self) -> None:
        self.page.lay_card(LobbyCard(self.page.look))
