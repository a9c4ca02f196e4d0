"""Who sits where in a new match: saved people, and computers with names of their own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import HUMAN, REGULAR, Seat, name_key
from twentyone_qt.roster import OPPONENTS, opponent_at
from twentyone_qt.storage.history import identity
from twentyone_qt.storage.people import People, Person, called, find, from_seat, guest, present

AGAINST_THE_COMPUTER = (HUMAN, REGULAR, REGULAR)
PASS_AND_PLAY = (HUMAN, HUMAN)


def computer(level: str, beside: Iterable[Seat]) -> Seat:
    """A seat for the first named opponent of a level who is not among the seats `beside`."""
    taken = {name_key(seat.name) for seat in beside}
    return next(
        one.seat for one in OPPONENTS if one.level == level and name_key(one.name) not in taken
    )


def add_seat(seats: Sequence[Seat], player: str, people: People) -> tuple[Seat, People]:
    """A new seat for `player` to join `seats`, and `people` with any guest made up to fill it."""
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
    """The seats with each person's current name and look. A computer gives up a clashing name."""
    owners = [find(people, s.person, s.name) if s.player == HUMAN else None for s in seats]
    fresh = [
        replace(seat, name=owner.name, person=owner.id, colour=owner.colour, emblem=owner.emblem)
        if owner
        else seat
        for owner, seat in zip(owners, seats, strict=True)
    ]
    for index, seat in enumerate(fresh):
        others = fresh[:index] + fresh[index + 1 :]
        if seat.player != HUMAN and name_key(seat.name) in (name_key(s.name) for s in others):
            fresh[index] = replace(seat, name=computer(seat.player, others).name)
    if len({name_key(seat.name) for seat in fresh}) < len(fresh):
        return tuple(seats)  # Two of the seats have come to mean one person, or one name.
    return tuple(fresh)


def with_current_names(match: Match, people: People) -> Match:
    """A copy of the match in which each person has their current name, colour and face."""
    seats = up_to_date(match.setup.seats, people)
    unchanged = all(
        old == new or (old.person is None and old.name == new.name)
        for old, new in zip(match.setup.seats, seats, strict=True)
    )
    if unchanged:
        return match
    return replace(match, id=identity(match), setup=replace(match.setup, seats=seats))


def in_first_seat(position: Match, person: Person) -> Match:
    """A puzzle's position, with a person in the seat that must choose."""
    seats = up_to_date([person.seat, *position.setup.seats[1:]], ())
    return replace(position, setup=replace(position.setup, seats=seats))


def reseat(seats: Sequence[Seat], everyone: People) -> tuple[tuple[Seat, ...], People]:
    """The seats for a rematch, and the list of people with any new ones that they need.

    Somebody else takes the seat of a person who was removed, or was merged with another here.
    """
    people = present(everyone)
    kept: dict[int, Seat] = {}
    for index, seat in enumerate(seats):
        person = find(everyone, seat.person, seat.name) or called(people, seat.name)
        if seat.player == HUMAN and person is None:
            people += (person := from_seat(seat, people),)
        if seat.player != HUMAN:
            kept[index] = opponent.seat if (opponent := opponent_at(seat)) else seat
        elif person and not person.removed and person.id not in (s.person for s in kept.values()):
            kept[index] = replace(person.seat, always_hinted=seat.always_hinted)
    for index in range(len(seats)):
        if index not in kept:
            kept[index], people = add_seat(list(kept.values()), HUMAN, people)
    return up_to_date([kept[index] for index in sorted(kept)], people), people
