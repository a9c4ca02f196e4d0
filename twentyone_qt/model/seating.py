"""Who sits where in a new match: saved people, and computers with names of their own."""

from collections.abc import Iterable, Sequence
from itertools import count

from twentyone_qt.cast import CAST
from twentyone_qt.engine.setup import HUMAN, REGULAR, Seat, name_key
from twentyone_qt.language import number, tr
from twentyone_qt.storage.people import People, Person, find, newcomer

AGAINST_THE_COMPUTER = (HUMAN, REGULAR, REGULAR)
PASS_AND_PLAY = (HUMAN, HUMAN)


def computer(level: str, beside: Iterable[Seat]) -> Seat:
    """The first of a level's cast whose name is free."""
    taken = {name_key(seat.name) for seat in beside}
    return Seat(next(name for name in CAST[level] if name_key(name) not in taken), level)


def guest(people: People) -> Person:
    """A new person, until they pick a name."""
    names = (tr("Player {number}").format(number=number(n)) for n in count(1))
    return newcomer(next(name for name in names if not find(people, None, name)), people)


def add_seat(seats: Sequence[Seat], player: str, people: People) -> tuple[Seat, People]:
    """A seat to go with these, and the people, among whom it may need a new one."""
    if player != HUMAN:
        return computer(player, seats), people
    taken = {name_key(seat.name) for seat in seats}
    for person in people:
        if name_key(person.name) not in taken:
            return person.seat, people
    person = guest(people)
    return person.seat, (*people, person)


def fill(players: Iterable[str], people: People = ()) -> tuple[tuple[Seat, ...], People]:
    seats: tuple[Seat, ...] = ()
    for player in players:
        seat, people = add_seat(seats, player, people)
        seats += (seat,)
    return seats, people


def up_to_date(seats: Sequence[Seat], people: People) -> tuple[Seat, ...]:
    """The same seats, with each person as they are now. A computer gives way on a name."""
    owners = [find(people, s.person, s.name) if s.player == HUMAN else None for s in seats]
    if len(set(filter(None, owners))) < len(list(filter(None, owners))):
        return tuple(seats)  # Two of the names have come to mean one person.
    fresh = [owner.seat if owner else seat for owner, seat in zip(owners, seats, strict=True)]
    for index, seat in enumerate(fresh):
        others = fresh[:index] + fresh[index + 1 :]
        if seat.player != HUMAN and name_key(seat.name) in (name_key(s.name) for s in others):
            fresh[index] = computer(seat.player, others)
    return tuple(fresh)
