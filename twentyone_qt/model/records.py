"""The people, and what the history says of them."""

from collections.abc import Generator
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from twentyone_qt.analysis.marks import marks_of
from twentyone_qt.analysis.statistics import careers
from twentyone_qt.analysis.summary import SeatSummary, Summary, survey
from twentyone_qt.engine.setup import HUMAN
from twentyone_qt.model.background import Background, Work
from twentyone_qt.model.kept import Kept
from twentyone_qt.storage import people, training
from twentyone_qt.storage.history import History
from twentyone_qt.storage.people import People, Person


class Records(QObject):
    """Keeps the people. Whoever turns up in the history by name alone becomes one."""

    surveyed = Signal()
    troubled = Signal(str)
    """With what to tell the player."""

    def __init__(self, history: History, data: Path, cache: Path, parent: QObject | None) -> None:
        super().__init__(parent)
        self.history = history
        self.summaries: list[Summary] = []
        complain = self.troubled.emit
        self._people: Kept[People] = Kept(
            data / "people.json", (), people.load, people.save, complain
        )
        self.trainings: Kept[training.Trainings] = Kept(
            data / "drills.json", {}, training.load, training.save, complain
        )
        self._cache = cache
        self._survey = Background(self)
        self._survey.done.connect(self.take)

    @property
    def people(self) -> People:
        return self._people.value

    def keep(self, everyone: People) -> None:
        self._people.keep(everyone)

    def marking(self, person: Person) -> Work:
        """The work of grading a person's recent matches. Its result is their `Marks`."""
        everyone = self.people
        # An id can be any text, so it never becomes a file name itself.
        cache = self._cache / f"marks-{sha256(person.id.encode()).hexdigest()[:20]}.json"

        def work() -> Work:
            summaries = yield from self.survey()
            [career] = [one for one in careers(summaries, everyone) if one.person.id == person.id]
            return (yield from marks_of(career, self.history, cache))

        return work()

    def survey(self) -> Generator[tuple[int, int], None, list[Summary]]:
        """The work of reading the history. Its result is for `take`."""
        return survey(self.history, self._cache / "summaries.json")

    def refresh(self) -> None:
        """Read the history in the background."""
        self._survey.start(self.survey())

    def by_present_names(self) -> list[Summary]:
        """The matches, with each person as they are called now."""

        def renamed(seat: SeatSummary) -> SeatSummary:
            person = people.find(self.people, seat.person, seat.name)
            return replace(seat, name=person.name) if person and seat.player == HUMAN else seat

        return [replace(one, seats=tuple(map(renamed, one.seats))) for one in self.summaries]

    def take(self, summaries: list[Summary]) -> None:
        self.summaries = summaries
        seats = (seat for match in summaries for seat in match.seats if seat.player == HUMAN)
        named = dict.fromkeys((seat.person, seat.name) for seat in seats)
        self.keep(people.including(self.people, named))
        self.surveyed.emit()
