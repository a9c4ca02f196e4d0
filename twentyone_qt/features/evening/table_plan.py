"""A new match as it is being set up: who is in each of the five chairs, and for what stakes."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from twentyone_qt.engine.setup import HUMAN, REGULAR, SEATS, Seat, Setup, name_key
from twentyone_qt.features.people import seating
from twentyone_qt.storage.people import People, Person, called, newcomer, with_id

_SECONDS_A_ROUND = 3
_SECONDS_FOR_A_COMPUTER = 2
_SECONDS_FOR_A_PERSON = 6
_SECONDS_TO_PASS_THE_MACHINE = 5


class TablePlan:
    """The chairs and stakes of a match that has not begun. Changing it saves nothing."""

    def __init__(self, setup: Setup, people: People, saved: People) -> None:
        """`people` is everybody who can be seated: the `saved` ones, and any made-up guests."""
        self.stakes = setup
        """The stakes, rules and length chosen so far. Its seats are unused: `chairs` has those."""
        self.deal_code = ""
        self.evening: str | None = None
        """The id of the evening that the match will belong to, or None to begin a new one."""
        self.chairs: list[Seat | None] = [*setup.seats, *[None] * (max(SEATS) - len(setup.seats))]
        self.people = people
        self._saved = saved

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(filter(None, self.chairs))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def setup(self) -> Setup | None:
        """The set-up for the planned match, or None while too few chairs are taken."""
        if len(self.seats) not in SEATS:
            return None
        open_table = self.stakes.open_table and self.has_friends
        return replace(self.stakes, seats=self.seats, open_table=open_table)

    @property
    def has_friends(self) -> bool:
        return self.people_seated > 1

    @property
    def people_seated(self) -> int:
        return sum(seat.player == HUMAN for seat in self.seats)

    def minutes_for(self, rotations: int) -> int:
        """About how many minutes a match of this many rotations would take."""
        people, computers = self.people_seated, len(self.seats) - self.people_seated
        each_person = _SECONDS_FOR_A_PERSON + _SECONDS_TO_PASS_THE_MACHINE * self.has_friends
        a_round = _SECONDS_A_ROUND + people * each_person + computers * _SECONDS_FOR_A_COMPUTER
        return max(round(rotations * len(self.seats) * a_round / 60), 1)

    @property
    def changed_people(self) -> People:
        """The people to save if the match starts: seated newcomers, and anybody who was edited."""
        wanted = {one.id for one in self._saved} | {seat.person for seat in self.seats}
        return tuple(one for one in self.people if one.id in wanted and one not in self._saved)

    def was_made_from(self, saved: People) -> bool:
        return saved == self._saved

    def person_in(self, chair: int) -> Person | None:
        seat = self.chairs[chair]
        return with_id(self.people, seat.person) if seat and seat.person else None

    def is_saved(self, person: Person) -> bool:
        return with_id(self._saved, person.id) is not None

    def other_peoples_names(self, chair: int) -> list[str]:
        others = (seat for index, seat in enumerate(self.chairs) if seat and index != chair)
        return [seat.name for seat in others if seat.player == HUMAN]

    def seat_person(self, chair: int, person: Person) -> None:
        """Seat a person, who may be new or changed. If they have another chair, the two swap."""
        self.people = tuple(({one.id: one for one in self.people} | {person.id: person}).values())
        always_hinted = False
        for index, seat in enumerate(self.chairs):
            if seat and seat.person == person.id:
                always_hinted = seat.always_hinted
                self.chairs[index] = self.chairs[chair]
        self.chairs[chair] = replace(person.seat, always_hinted=always_hinted)
        for index, seat in enumerate(self.chairs):
            if seat and seat.player != HUMAN and name_key(seat.name) == name_key(person.name):
                self.seat_computer(index, seat.player)

    def seat_by_name(self, chair: int, name: str) -> None:
        """Seat the person with this name, or a new one. An unsaved guest is simply renamed."""
        person, here = called(self.people, name), self.person_in(chair)
        if person is None and here and not self.is_saved(here):
            person = structs.replace(here, name=name, known_as=(name_key(name),))
        self.seat_person(chair, person or newcomer(name, self.people))

    def seat_computer(self, chair: int, level: str) -> None:
        self.chairs[chair] = None
        self.chairs[chair] = seating.computer(level, self.seats)

    def set_always_hinted(self, chair: int, wanted: bool) -> None:
        if seat := self.chairs[chair]:
            self.chairs[chair] = replace(seat, always_hinted=wanted)

    def set_seats(self, seats: Sequence[Seat]) -> None:
        """Put `seats` in the occupied chairs, in order, and leave the empty chairs empty."""
        new = iter(seats)
        self.chairs = [seat and next(new) for seat in self.chairs]

    def resize(self, count: int, people: int) -> None:
        """Fill `count` chairs, `people` of them with people, keeping those seated if they fit."""
        seats = [seat for seat in self.seats if seat.player == HUMAN][:people]
        computers = [seat for seat in self.seats if seat.player != HUMAN]
        while len(seats) < people:
            seat, self.people = seating.add_seat(seats, HUMAN, self.people)
            seats.append(seat)
        seats += computers[: count - people]
        while len(seats) < count:
            seats.append(seating.computer(computers[-1].player if computers else REGULAR, seats))
        self.chairs = [*seating.up_to_date(seats, self.people), *[None] * (max(SEATS) - count)]
