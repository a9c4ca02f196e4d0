"""The people who play at this machine, and `people.json`, which keeps them."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

import msgspec
from msgspec.structs import force_setattr, replace

from twentyone_qt.engine.setup import Seat, name_fault, name_key
from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.language import tr_noop
from twentyone_qt.roster import COLOURS, FACES, OFFERED_FACES
from twentyone_qt.storage.json_store import JsonFormat


class Person(msgspec.Struct, frozen=True):
    """A saved human player: a name, a colour, an emblem, and the id that their seats carry."""

    id: str
    name: str
    colour: str
    emblem: str
    known_as: tuple[str, ...] = ()
    """The keys of every name so far. A seat that holds no id is theirs by these."""
    other_ids: tuple[str, ...] = ()
    """The ids of the people who were merged into this one."""
    reset_matches: frozenset[str] = frozenset()
    """The ids of the matches that a reset took out of the record."""
    since: float = 0
    """The time of a reset by an earlier release, until it is turned into `reset_matches`."""
    removed: bool = False
    """A removed person stays in the file, or their matches would bring them back."""

    def __post_init__(self) -> None:
        force_setattr(self, "name", self.name.strip())

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.other_ids

    @property
    def seat(self) -> Seat:
        return Seat(self.name, person=self.id, colour=self.colour, emblem=self.emblem)

    def changed(self, name: str, colour: str, emblem: str) -> "Person":
        known_as = _union(self.known_as, [name_key(name)])
        return replace(self, name=name, colour=colour, emblem=emblem, known_as=known_as)

    def without(self, match_ids: Iterable[str]) -> "Person":
        """The same person, with these matches taken out of their record."""
        return replace(self, reset_matches=self.reset_matches.union(match_ids), since=0)

    def merged_with(self, other: "Person") -> "Person":
        """The same person, who now has the other's matches and records too."""
        return replace(
            self,
            known_as=_union(self.known_as, other.known_as),
            other_ids=_union(self.ids, other.ids)[1:],
            reset_matches=self.reset_matches | other.reset_matches,
        )


People = tuple[Person, ...]


class PeopleFile(msgspec.Struct, frozen=True):
    """The contents of `people.json`."""

    people: People

    def __post_init__(self) -> None:
        names = [person.name for person in self.people if not person.removed]
        unusable = any(name_fault(person.name, ()) for person in self.people)
        if unusable or len(set(map(name_key, names))) < len(names):
            raise ValueError("a name is empty, too long, unprintable or used twice")
        if len({person.id for person in self.people}) < len(self.people):
            raise ValueError("an id is used twice")


FORMAT = JsonFormat("people.json", tr_noop("People"), 1, PeopleFile(()))


def present(people: Iterable[Person]) -> People:
    """The people who have not been removed."""
    return tuple(person for person in people if not person.removed)


def newcomer(name: str, people: Sequence[Person]) -> Person:
    """A new person, in the colour and with the emblem that the fewest others have."""
    colour = min(COLOURS, key=[person.colour for person in people].count)
    emblem = min(OFFERED_FACES, key=[person.emblem for person in people].count)
    return Person(new_code(), name, colour, emblem, (name_key(name),))


def with_id(people: Iterable[Person], person_id: str) -> Person | None:
    return next((person for person in people if person_id in person.ids), None)


def called(people: Iterable[Person], name: str) -> Person | None:
    """The person who has this name now."""
    return next((one for one in present(people) if name_key(one.name) == name_key(name)), None)


def find(people: Sequence[Person], person_id: str | None, name: str) -> Person | None:
    """The person who owns a seat: the one whose id it holds, or else the first to have its name."""
    if person_id:
        return with_id(people, person_id)
    key = name_key(name)
    by_name = (person for person in people if key in person.known_as)
    # A name that somebody began with is theirs, though another has been renamed to it since.
    return min(by_name, key=lambda one: one.known_as.index(key), default=None)


def updated(people: People, person: Person) -> People:
    """These people, with one changed or added. Two people with one name become one."""
    others = tuple(one for one in people if one.id != person.id)
    if not person.removed and (namesake := called(others, person.name)):
        return updated(others, namesake.merged_with(person))
    return tuple(({one.id: one for one in people} | {person.id: person}).values())


def including(people: People, seats: Iterable[Seat]) -> People:
    """These people, and whoever else sat in these seats, which are given oldest first.

    Each is made under the id that their seats hold, with their latest name and look.
    """
    by_id: dict[str, list[Seat]] = {}
    by_name: dict[str, Seat] = {}
    for seat in seats:
        if seat.person:
            by_id.setdefault(seat.person, []).append(seat)
        else:
            by_name[name_key(seat.name)] = seat
    for person_id, own in by_id.items():
        if not with_id(people, person_id):
            people = updated(people, _from_seats(person_id, own, people))
    for key, seat in by_name.items():
        if not find(people, None, seat.name):
            # An id that follows from the name is the same whenever the person is made again.
            made = _from_seats(sha256(key.encode()).hexdigest()[:32], [seat], people)
            renamed = with_id(people, made.id)
            people = updated(people, renamed.merged_with(made) if renamed else made)
    return people


def _from_seats(person_id: str, seats: Sequence[Seat], others: People) -> Person:
    latest = seats[-1]
    unused_look = newcomer(latest.name, present(others))
    return Person(
        person_id,
        latest.name,
        latest.colour if latest.colour in COLOURS else unused_look.colour,
        latest.emblem if latest.emblem in FACES else unused_look.emblem,
        _union((), (name_key(seat.name) for seat in seats)),
    )


def _union(first: Iterable[str], second: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*first, *second)))
