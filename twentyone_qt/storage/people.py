"""The people who play at this machine, and the file that keeps them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from twentyone_qt.cast import COLOURS, EMBLEMS
from twentyone_qt.engine.setup import Seat, name_fault, name_key
from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.storage import json_file


class Person(msgspec.Struct, frozen=True):
    """Somebody who has a record."""

    id: str
    name: str
    colour: str
    emblem: str
    known_as: tuple[str, ...] = ()
    """The keys of every name so far. A seat with no known person is theirs by these."""
    since: float = 0
    """Matches from before this time were wiped from the record."""

    @property
    def seat(self) -> Seat:
        return Seat(self.name, person=self.id, colour=self.colour, emblem=self.emblem)

    def changed(self, name: str, colour: str, emblem: str) -> "Person":
        known_as = tuple(dict.fromkeys((*self.known_as, name_key(name))))
        return Person(self.id, name, colour, emblem, known_as, self.since)

    def wiped(self, now: float) -> "Person":
        return msgspec.structs.replace(self, since=now)


People = tuple[Person, ...]


def newcomer(name: str, people: Sequence[Person]) -> Person:
    """A new person, in the colour and with the emblem that the fewest others have."""
    colour = min(COLOURS, key=[person.colour for person in people].count)
    emblem = min(EMBLEMS, key=[person.emblem for person in people].count)
    return Person(new_code(), name, colour, emblem, (name_key(name),))


def find(people: Sequence[Person], person_id: str | None, name: str) -> Person | None:
    """Whose a seat is: the person that it points to, or else the first who had its name."""
    key = name_key(name)
    by_id = (person for person in people if person.id == person_id)
    by_name = (person for person in people if key in person.known_as)
    # A name that somebody began with is theirs, though another has been renamed to it since.
    return next(by_id, None) or min(by_name, key=lambda one: one.known_as.index(key), default=None)


def including(people: People, seats: Iterable[tuple[str | None, str]]) -> People:
    """These people, and a new one for each seat (person and name) that is nobody's."""
    for person_id, name in seats:
        if not find(people, person_id, name):
            people += (newcomer(name, people),)
    return people


def updated(people: People, person: Person) -> People:
    """These people, with one changed or added."""
    return tuple(({one.id: one for one in people} | {person.id: person}).values())


class _File(msgspec.Struct):
    """The file's contents."""

    version: int
    people: People


def load(path: Path) -> People:
    return json_file.load(path, _decode) or ()


def save(path: Path, people: People) -> None:
    json_file.save(path, _File(1, people))


def _decode(data: bytes) -> People:
    people = msgspec.json.decode(data, type=_File).people
    names = [person.name for person in people]
    if any(name_fault(name, names[:index]) for index, name in enumerate(names)):
        raise ValueError("a name cannot be used")
    return people
