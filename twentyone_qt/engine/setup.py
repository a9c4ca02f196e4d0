"""What is agreed before a match: who plays, for how much and for how long."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Self

from twentyone_qt.engine.rules import STANDARD, Rules

HUMAN = "human"
BEGINNER = "beginner"
REGULAR = "regular"
MASTER = "master"
LEVELS = (BEGINNER, REGULAR, MASTER)
SEATS = range(2, 6)
TILE_PRICES = range(1, 1_000_001)
STARTING_CHIPS = range(1_000_000_001)
ROTATIONS = range(1, 101)
LONGEST_NAME = 24
CURRENCIES = ("$", "€", "£", "¥", "¢", "p")


class NameFault(Enum):
    """Why a name cannot be used, worded to follow "the name of seat 2"."""

    EMPTY = "is empty"
    TOO_LONG = f"is longer than {LONGEST_NAME} characters"
    UNPRINTABLE = "has a line break or another control character"
    TAKEN = "is already taken by another seat"


def name_key(name: str) -> str:
    """Names that differ only in letter case or spacing are the same name."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def name_fault(name: str, others: Iterable[str]) -> NameFault | None:
    kinds = {unicodedata.category(character) for character in name}
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        return NameFault.UNPRINTABLE
    if kinds <= {"Zs", "Cf"}:
        return NameFault.EMPTY
    if len(unicodedata.normalize("NFC", name)) > LONGEST_NAME:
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
    """Which saved person this is, whatever they are called later."""
    colour: str | None = None
    emblem: str | None = None

    @property
    def playing(self) -> str:
        return self.stand_in or self.player


@dataclass(frozen=True, slots=True)
class Setup:
    """A match's seats, stakes, length and rules. An invalid one cannot be made."""

    seats: tuple[Seat, ...]
    tile_price: int = 1
    starting_chips: int = 500
    rotations: int = 3
    rules: Rules = STANDARD
    currency: str | None = None
    """The sign of a play currency to show amounts in, instead of chips."""

    def __post_init__(self) -> None:
        _check_range("the number of seats", len(self.seats), SEATS)
        _check_range("tile_price", self.tile_price, TILE_PRICES)
        _check_range("starting_chips", self.starting_chips, STARTING_CHIPS)
        _check_range("rotations", self.rotations, ROTATIONS)
        if self.currency is not None:
            _check_choice("currency", self.currency, CURRENCIES)
        for index, seat in enumerate(self.seats):
            if fault := name_fault(seat.name, self.names[:index]):
                raise ValueError(f"the name of seat {index + 1} {fault.value}")
            _check_choice(f"the player of seat {index + 1}", seat.player, (HUMAN, *LEVELS))
            if seat.stand_in is not None:
                _check_choice(f"the stand_in of seat {index + 1}", seat.stand_in, LEVELS)
                if seat.player != HUMAN:
                    raise ValueError(f"seat {index + 1} is a computer's, so it has no stand_in")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def owners(self) -> tuple[int, ...]:
        """The seats that belong to people, even if a computer is standing in."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.player == HUMAN)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people are playing now."""
        return tuple(index for index, seat in enumerate(self.seats) if seat.playing == HUMAN)

    @property
    def alone(self) -> int | None:
        """The seat of the only person at the table."""
        return self.owners[0] if len(self.owners) == 1 else None

    @property
    def rounds(self) -> int:
        return self.rotations * len(self.seats)

    def without_hand_overs(self) -> Self:
        seats = (replace(seat, stand_in=None, changed_hands=False) for seat in self.seats)
        return replace(self, seats=tuple(seats))


def _check_range(what: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise ValueError(f"{what} must be from {allowed[0]:,} to {allowed[-1]:,}, not {value:,}")


def _check_choice(what: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise ValueError(f"{what} must be one of {', '.join(allowed)}, not {value[:40]!r}")
