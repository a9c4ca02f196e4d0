"""What is agreed before a match: who plays, for how much and for how long."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.engine.rules import STANDARD, Rules

HUMAN = "human"
BEGINNER = "beginner"
REGULAR = "regular"
MASTER = "master"
LEVELS = (BEGINNER, REGULAR, MASTER)
COME_FIRST = "match"
MAKE_CHIPS = "chips"
AIMS = (COME_FIRST, MAKE_CHIPS)
SEATS = range(2, 6)
TILE_PRICES = range(1, 1_000_001)
STARTING_CHIPS = range(1_000_000_001)
USUAL_CHIPS = 500
"""What each seat usually starts with, in tile prices."""
ROTATIONS = range(1, 101)
LONGEST_NAME = 24
CURRENCIES = ("$", "€", "£", "¥", "¢", "p")


class NameFault(Enum):
    """Why a name cannot be used."""

    EMPTY = auto()
    TOO_LONG = auto()
    UNPRINTABLE = auto()
    TAKEN = auto()

    def message(self, seat_number: int) -> Message:
        return {
            NameFault.EMPTY: Message("the name of seat {number} is empty", number=seat_number),
            NameFault.TOO_LONG: Message(
                "the name of seat {number} is longer than {count} characters",
                number=seat_number,
                count=LONGEST_NAME,
            ),
            NameFault.UNPRINTABLE: Message(
                "the name of seat {number} has a line break or another control character",
                number=seat_number,
            ),
            NameFault.TAKEN: Message(
                "the name of seat {number} is already taken by another seat", number=seat_number
            ),
        }[self]


def name_key(name: str) -> str:
    """A name in the form used to compare names, which ignores letter case and spacing."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def name_fault(name: str, others: Iterable[str]) -> NameFault | None:
    kinds = {unicodedata.category(character) for character in name}
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        return NameFault.UNPRINTABLE
    if kinds <= {"Zs", "Cf"}:
        return NameFault.EMPTY
    # Normalising a long run of accents takes minutes, and never joins more than four characters.
    if len(name) > 4 * LONGEST_NAME or len(unicodedata.normalize("NFC", name)) > LONGEST_NAME:
        return NameFault.TOO_LONG
    if name_key(name) in map(name_key, others):
        return NameFault.TAKEN
    return None


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at the table: its name, and who plays it."""

    name: str
    player: str = HUMAN
    """Whose seat it is: `HUMAN` or one of `LEVELS`."""
    stand_in: str | None = None
    """The level that is playing for a person who has left the room."""
    changed_hands: bool = False
    person: str | None = None
    """The id of the saved person in the seat, which stays the same if they are renamed."""
    colour: str | None = None
    emblem: str | None = None
    character: str | None = None
    """The name of the character whose habit a computer has, or None for the plain level."""
    handed_over_at: tuple[int, int] | None = None
    """The turn at which a computer first took over the seat, as (round, actions before it)."""
    always_hinted: bool = False
    """Whether the person has asked to see the hint at every turn."""

    @property
    def playing(self) -> str:
        return self.stand_in or self.player


@dataclass(frozen=True, slots=True)
class Setup:
    """A match's seats, stakes, length and rules. An invalid one cannot be made."""

    seats: tuple[Seat, ...]
    tile_price: int = 1
    starting_chips: int = USUAL_CHIPS
    rotations: int = 3
    rules: Rules = STANDARD
    currency: str | None = None
    """The sign of a play currency to show amounts in, instead of chips."""
    aim: str = MAKE_CHIPS
    """What Master and the coach aim for: `COME_FIRST` or `MAKE_CHIPS`. Most chips wins anyway."""
    head_start: tuple[int, ...] = ()
    """What each seat has already won when the match begins, in tile prices. It adds up to 0."""
    open_table: bool = False
    """Whether the people see each other's hidden tiles. Computers still cannot see them."""

    def __post_init__(self) -> None:
        check_range(Message("the number of seats"), len(self.seats), SEATS)
        check_range("tile_price", self.tile_price, TILE_PRICES)
        check_range("starting_chips", self.starting_chips, STARTING_CHIPS)
        check_range("rotations", self.rotations, ROTATIONS)
        if self.head_start and (len(self.head_start) != len(self.seats) or sum(self.head_start)):
            raise InputError(unbalanced("head_start"))
        _check_choice("aim", self.aim, AIMS)
        if self.currency is not None:
            _check_choice("currency", self.currency, CURRENCIES)
        for number, seat in enumerate(self.seats, 1):
            if fault := name_fault(seat.name, self.names[: number - 1]):
                raise InputError(fault.message(number))
            _check_players(seat, number)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def human_seats(self) -> tuple[int, ...]:
        """The seats that belong to people, even if a computer is standing in."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.player == HUMAN)

    @property
    def active_human_seats(self) -> tuple[int, ...]:
        """The seats that people are playing now."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.playing == HUMAN)

    @property
    def solo_seat(self) -> int | None:
        """The seat of the only person at the table, or None unless there is exactly one."""
        return self.human_seats[0] if len(self.human_seats) == 1 else None

    @property
    def opening_chips(self) -> tuple[int, ...]:
        gains = self.head_start or (0,) * len(self.seats)
        return tuple(self.starting_chips + gain * self.tile_price for gain in gains)

    @property
    def rounds(self) -> int:
        return self.rotations * len(self.seats)

    def without_hand_overs(self) -> Self:
        seats = (
            replace(seat, stand_in=None, changed_hands=False, handed_over_at=None)
            for seat in self.seats
        )
        return replace(self, seats=tuple(seats))


def characters_of(seats: Iterable[Seat]) -> tuple[str | None, ...]:
    """The name of each seat's computer character, or an empty tuple if no seat has one."""
    characters = tuple(None if seat.player == HUMAN else seat.character for seat in seats)
    return characters if any(characters) else ()


def unbalanced(field: str) -> Message:
    return Message("{field} must have a sum for each seat, adding up to 0", field=field)


def usual_aim(currency: str | None) -> str:
    """A new match's default aim: to come first, or to make chips if it is for play money."""
    return MAKE_CHIPS if currency else COME_FIRST


def check_range(field: str | Message, value: int, allowed: range) -> None:
    if value not in allowed:
        raise InputError(
            Message(
                "{field} must be from {low} to {high}, not {value}",
                field=field,
                low=f"{allowed[0]:,}",
                high=f"{allowed[-1]:,}",
                value=f"{value:,}",
            )
        )


def _check_players(seat: Seat, number: int) -> None:
    def of_seat(field: str) -> Message:
        return Message("the {field} of seat {number}", field=field, number=number)

    _check_choice(of_seat("player"), seat.player, (HUMAN, *LEVELS))
    if seat.stand_in is not None:
        _check_choice(of_seat("stand_in"), seat.stand_in, LEVELS)
        if seat.player != HUMAN:
            raise InputError(
                Message("seat {number} is a computer's, so it has no stand_in", number=number)
            )


def _check_choice(field: str | Message, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise InputError(
            Message(
                "{field} must be one of {choices}, not {value}",
                field=field,
                choices=", ".join(allowed),
                value=repr(value[:40]),
            )
        )
