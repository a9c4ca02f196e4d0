"""The `Person` record of a human player, and functions that find or make one for a seat."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import count

import msgspec
from msgspec.structs import force_setattr, replace

from twentyone_qt.engine.setup import Seat, name_key
from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.language import number, tr
from twentyone_qt.roster import COLOURS, FACES, OFFERED_FACES


class Person(msgspec.Struct, frozen=True):
    """A human player: a name, a colour, an emblem, and the id that their seats carry."""

    id: str
    name: str
    colour: str
    emblem: str
    known_as: tuple[str, ...] = ()
    """The `name_key` of every name that the person has had, to match seats that have no id."""
    other_ids: tuple[str, ...] = ()
    """The ids of the people who were merged into this one."""
    removed: bool = False

    def __post_init__(self) -> None:
        force_setattr(self, "name", self.name.strip())

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.other_ids

    @property
    def seat(self) -> Seat:
        return Seat(self.name, person=self.id, colour=self.colour, emblem=self.emblem)

    def changed(self, name: str, colour: str, emblem: str) -> "Person":
        known_as = tuple(dict.fromkeys((*self.known_as, name_key(name))))
        return replace(self, name=name, colour=colour, emblem=emblem, known_as=known_as)


People = tuple[Person, ...]


def present(people: Iterable[Person]) -> People:
    """The people who have not been removed."""
    return tuple(person for person in people if not person.removed)


def newcomer(name: str, people: Sequence[Person]) -> Person:
    """A new person, in the colour and with the emblem that the fewest others have."""
    colour = min(COLOURS, key=[person.colour for person in people].count)
    emblem = min(OFFERED_FACES, key=[person.emblem for person in people].count)
    return Person(new_code(), name, colour, emblem, (name_key(name),))


def guest(people: People) -> Person:
    """A new person with a name such as "Player 2", until they pick their own."""
    names = (tr("Player {number}").format(number=number(n)) for n in count(1))
    return newcomer(next(name for name in names if not find(people, None, name)), people)


def from_seat(seat: Seat, others: Sequence[Person]) -> Person:
    """The person whom a seat describes, for a seat whose owner is not known here."""
    new = newcomer(seat.name, present(others))
    return replace(
        new,
        id=seat.person or id_for_name(seat.name),
        colour=seat.colour if seat.colour in COLOURS else new.colour,
        emblem=seat.emblem if seat.emblem in FACES else new.emblem,
    )


def id_for_name(name: str) -> str:
    """An id made from a name, for a person whose seats hold none. One name always gives one id."""
    return sha256(name_key(name).encode()).hexdigest()[:32]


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
    first = min(by_name, key=lambda one: one.known_as.index(key), default=None)
    return with_id(people, id_for_name(name)) or first
