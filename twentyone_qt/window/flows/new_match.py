"""Starting a match."""

from dataclasses import replace

from twentyone_qt.dialogs.new_match import NewMatchDialog, against_the_computer, pass_and_play
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Setup
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.storage.settings import Settings
from twentyone_qt.window.table_page.page import TablePage


class NewMatchFlow:
    """Asks for the set-up, remembers it, and opens the match."""

    def __init__(self, page: TablePage, open_match: OpenMatch, settings: Settings) -> None:
        self._page = page
        self._open = open_match
        self._settings = settings

    @property
    def last_setup(self) -> Setup:
        return self._settings.last_setup() or against_the_computer()

    def ask(self, setup: Setup | None = None) -> None:
        dialog = NewMatchDialog(setup or self.last_setup, self._page.window())

        def start() -> None:
            self._settings.set_last_setup(dialog.setup)
            self._open.open(Match.begin(dialog.setup, dialog.deal_code))

        dialog.accepted.connect(start)
        dialog.open()

    def ask_for_table(self, together: bool) -> None:
        """Offer the last stakes, with seats for several people or for one."""
        setup = self.last_setup
        if (len(setup.people) > 1) != together:
            default = pass_and_play() if together else against_the_computer()
            setup = replace(setup, seats=default.seats)
        self.ask(setup)

    def rematch(self) -> None:
        if match := self._open.match:
            self._open.open(Match.begin(match.setup.without_hand_overs()))
