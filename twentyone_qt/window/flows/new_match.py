"""Starting a match."""

from dataclasses import replace

from twentyone_qt.analysis.statistics import tally
from twentyone_qt.dialogs.new_match import NewMatchDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import HUMAN, Setup
from twentyone_qt.model import seating
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.model.records import Records
from twentyone_qt.storage.people import People, Person, find, including
from twentyone_qt.storage.settings import Settings
from twentyone_qt.window.table_page.page import TablePage


class NewMatchFlow:
    """Asks for the set-up, remembers it, and opens the match."""

    def __init__(
        self, page: TablePage, open_match: OpenMatch, settings: Settings, records: Records
    ) -> None:
        self._page = page
        self._open = open_match
        self._settings = settings
        self._records = records

    @property
    def last_setup(self) -> Setup:
        return self._settings.last_setup() or Setup(seating.fill(seating.AGAINST_THE_COMPUTER)[0])

    def ask(self, together: bool | None = None) -> None:
        """Offer the last table, unless it is to be for several people, or for one, and was not."""
        setup = self.last_setup
        if self._settings.last_setup() and together in (None, len(setup.owners) > 1):
            setup, people = self._seated(setup)
        else:
            players = seating.PASS_AND_PLAY if together else seating.AGAINST_THE_COMPUTER
            seats, people = seating.fill(players, self._records.people)
            setup = replace(setup, seats=seats)
        dialog = NewMatchDialog(
            setup, people, lambda *who: tally(self._records.summaries, *who), self._page.window()
        )

        def start() -> None:
            self._settings.set_last_setup(dialog.setup)
            self._begin(dialog.setup, dialog.people, dialog.deal_code)

        dialog.accepted.connect(start)
        dialog.open()

    def rematch(self, finished: Match) -> None:
        self._begin(*self._seated(finished.setup.without_hand_overs()))

    def lone_player(self) -> Person:
        """Whose daily deal and drills they are: the first person at the last table."""
        people = self._records.people
        if (last := self._settings.last_setup()) and last.owners:
            setup, people = self._seated(last)
            seat = setup.seats[setup.owners[0]]
        else:
            seat, people = seating.add_seat((), HUMAN, people)
        self._records.keep(people)
        return find(people, seat.person, seat.name) or people[0]

    def _seated(self, setup: Setup) -> tuple[Setup, People]:
        """The same table, with everyone as they are called now."""
        owners = (setup.seats[index] for index in setup.owners)
        people = including(self._records.people, ((seat.person, seat.name) for seat in owners))
        return replace(setup, seats=seating.up_to_date(setup.seats, people)), people

    def _begin(self, setup: Setup, people: People, code: str | None = None) -> None:
        self._records.keep(people)
        self._open.open(Match.begin(setup, code))
