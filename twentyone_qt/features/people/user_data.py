"""Everything that the game stores for its players, in one object."""

from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import HUMAN
from twentyone_qt.features.evening.records import Evening, evening_of
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.features.people.grades import grade_recent_matches
from twentyone_qt.features.people.match_index import MatchIndex
from twentyone_qt.features.people.player_registry import PlayerRegistry
from twentyone_qt.features.people.statistics import careers
from twentyone_qt.features.puzzles.daily_records import DailyRecords
from twentyone_qt.features.puzzles.practice_records import PracticeRecords
from twentyone_qt.features.tour.records import TourRecords
from twentyone_qt.model.background import Work
from twentyone_qt.storage import days, people, stars, training
from twentyone_qt.storage.history import History, identity
from twentyone_qt.storage.json_store import JsonStore
from twentyone_qt.storage.open_match import OpenMatch
from twentyone_qt.storage.people import Person, find, with_id
from twentyone_qt.storage.settings import Settings
from twentyone_qt.storage.summary import summary_of


class UserData(QObject):
    """The settings, the matches, the people and their records. It needs no window."""

    changed = Signal()
    """The people, their daily results, their stars or the `current_player` may have changed."""

    def __init__(self, settings: Settings, data_folder: Path, cache_folder: Path) -> None:
        super().__init__()
        self.settings = settings
        self.saves = saves = settings.saves
        self.cache_folder = cache_folder
        self.history = History(data_folder)
        self.open_match = OpenMatch(self.history, saves, self)
        self.index = MatchIndex(self.history, cache_folder, self)
        # The registry comes first, so that it hears of new matches before the records do.
        self.registry = PlayerRegistry(
            JsonStore(data_folder, people.FORMAT, saves), self.index, self
        )
        self.dailies = DailyRecords(
            JsonStore(data_folder, days.FORMAT, saves), self.registry, self.index
        )
        self.tour = TourRecords(
            JsonStore(data_folder, stars.FORMAT, saves), self.registry, self.index, self.open_match
        )
        self.practice = PracticeRecords(JsonStore(data_folder, training.FORMAT, saves))
        self.next_plans: dict[str, TablePlan] = {}
        """By a finished match's id, the chairs as they were left on its result. It is not saved."""
        self.registry.changed.connect(self.changed)
        self.dailies.changed.connect(self.changed)
        self.tour.changed.connect(self.changed)

    @property
    def current_player(self) -> Person | None:
        """Whose tour and puzzles they are. None if nobody has played yet.

        Until somebody is chosen, it is the latest puzzles' player or the last table's first.
        """
        everyone = self.registry.people
        setup = self.settings.last_setup()
        last_table = (seat for seat in (setup.seats if setup else ()) if seat.player == HUMAN)
        candidates = (
            with_id(everyone, self.settings.player),
            with_id(everyone, self.dailies.last_player),
            *(find(everyone, seat.person, seat.name) for seat in last_table),
            *everyone,
        )
        return next(filter(None, candidates), None)

    @property
    def unreadable_files(self) -> list[str]:
        """The names of what is stored here but cannot be read, such as a newer release's files."""
        stores = self.registry.store, self.dailies.store, self.tour.store, self.practice.store
        names = [store.format.name for store in stores if store.read_only]
        return [*names, self.history.folder.name] if self.history.read_error else names

    def evening_of(self, match: Match) -> Evening:
        """A match's evening, with any of its matches that the disk has not taken yet."""
        known = (*self.index.summaries, *map(summary_of, self.open_match.in_memory.values()))
        return evening_of(summary_of(match), known, self.registry.everyone)

    def choose_player(self, person: Person) -> None:
        """Make a person, who may be new, the `current_player`."""
        if not with_id(self.registry.everyone, person.id):
            self.registry.save(person)
        self.settings.set_player(person.id)
        self.changed.emit()

    def reset_record(self, person: Person) -> None:
        """Clear a person's statistics, rating, streaks, stars and practice. The matches stay."""
        everyone = self.registry.everyone
        match_ids = {match.id for match in self.registry.matches_of(person)}
        match_ids |= {day.match_id for day in self.dailies.tries_of(person).values()}
        match_ids |= self.tour.tries_of(person).keys()
        for match in self.open_match.in_memory.values():
            if any(find(everyone, seat.person, seat.name) == person for seat in match.setup.seats):
                match_ids.add(identity(match))
        self.practice.save(person, training.DrillProgress())
        self.registry.leave_out(person, match_ids)

    def grading(self, person: Person) -> Work:
        """The work of grading a person's recent matches. Its result is a list of `MatchGrade`."""
        everyone = self.registry.everyone
        # An id can be any text, so it never becomes a file name itself.
        cache = self.cache_folder / f"marks-{sha256(person.id.encode()).hexdigest()[:20]}.json"

        def work() -> Work:
            summaries = yield from self.index.scan()
            [career] = [one for one in careers(summaries, everyone) if one.person.id == person.id]
            return (yield from grade_recent_matches(career, self.history, cache))

        return work()
