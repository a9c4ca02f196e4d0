"""The list of people, kept in step with the matches."""

from functools import reduce

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.setup import HUMAN, Seat
from twentyone_qt.features.people.match_index import MatchIndex
from twentyone_qt.features.people.statistics import seats_by_person
from twentyone_qt.storage.json_store import JsonStore
from twentyone_qt.storage.people import (
    People,
    PeopleFile,
    Person,
    find,
    including,
    present,
    updated,
    with_id,
)
from twentyone_qt.storage.summary import SeatSummary, Summary


class PlayerRegistry(QObject):
    """Everybody who plays at this machine. Whoever is found in a match is added."""

    changed = Signal()

    def __init__(self, store: JsonStore[PeopleFile], index: MatchIndex, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self._index = index
        index.updated.connect(self._add_from_matches)

    @property
    def everyone(self) -> People:
        """All the people, even removed ones, whose seats must not pass to a namesake."""
        return self.store.value.people

    @property
    def people(self) -> People:
        return present(self.everyone)

    def set_everyone(self, everyone: People) -> None:
        if everyone != self.everyone:
            self.store.save(PeopleFile(everyone))
            self.changed.emit()

    def save(self, *persons: Person) -> None:
        """Add these people, or change their names and looks. Nothing else about them changes."""
        by_id = {person.id: person for person in self.everyone}
        for person in persons:
            if known := with_id(self.everyone, person.id):
                person = known.changed(person.name, person.colour, person.emblem)
            by_id[person.id] = person
        nobody: People = ()
        self.set_everyone(reduce(updated, by_id.values(), nobody))

    def could_be(self, person: Person) -> People:
        """The others who may be the same person: those who never sat at a table with them."""
        tables = (seats_by_person(match, self.everyone) for match in self.matches_of(person))
        known_apart = {person.id}.union(*({one.id for one in table} for table in tables))
        return tuple(other for other in self.people if other.id not in known_apart)

    def merge(self, duplicate: Person, into: Person) -> None:
        merged = self._latest(into).merged_with(self._latest(duplicate))
        others = tuple(person for person in self.everyone if person.id != duplicate.id)
        self.set_everyone(updated(others, merged))

    def remove(self, person: Person) -> None:
        self.set_everyone(updated(self.everyone, replace(self._latest(person), removed=True)))

    def leave_out(self, person: Person, match_ids: set[str]) -> None:
        """Take these matches out of a person's record."""
        self.set_everyone(updated(self.everyone, self._latest(person).without(match_ids)))

    def id_of(self, seat: Seat) -> str:
        """The id of the person in a seat, or "" if nobody is known by its name."""
        if seat.person:
            return seat.person
        person = find(self.everyone, None, seat.name)
        return person.id if person else ""

    def matches_of(self, person: Person) -> list[Summary]:
        """Every match in which the person sat, whether or not it counts."""
        return _matches_of(self._latest(person), self.everyone, self._index.summaries)

    def with_current_names(self, summaries: list[Summary]) -> list[Summary]:
        everyone = self.everyone

        def renamed(seat: SeatSummary) -> SeatSummary:
            person = find(everyone, seat.person, seat.name)
            return replace(seat, name=person.name) if person and seat.player == HUMAN else seat

        return [replace(one, seats=tuple(map(renamed, one.seats))) for one in summaries]

    def _latest(self, person: Person) -> Person:
        return with_id(self.everyone, person.id) or person

    def _add_from_matches(self) -> None:
        summaries = self._index.summaries
        seats = (seat.seat for match in reversed(summaries) for seat in match.human_seats)
        everyone = including(self.everyone, seats)
        # An earlier release stored a reset as a time, which a wrong clock makes last too long.
        for person in [person for person in everyone if person.since and summaries]:
            own = _matches_of(person, everyone, summaries)
            before = (match.id for match in own if match.date < person.since)
            everyone = updated(everyone, person.without(before))
        self.set_everyone(everyone)


def _matches_of(person: Person, everyone: People, summaries: list[Summary]) -> list[Summary]:
    return [match for match in summaries if person in seats_by_person(match, everyone)]
