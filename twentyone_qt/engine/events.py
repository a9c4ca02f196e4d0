"""The events that happen in a round. A tile in one is None if the viewer may not see it."""

from dataclasses import dataclass

from twentyone_qt.engine.settlement import Outcome, Verdict
from twentyone_qt.engine.tiles import Tile


@dataclass(frozen=True, slots=True)
class DrewForBank:
    """Every seat drew one tile to find the first banker."""

    tiles: tuple[Tile, ...]
    banker: int


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """The tiles were shuffled for a new round, with this seat as banker."""

    number: int
    banker: int


@dataclass(frozen=True, slots=True)
class Dealt:
    """A player was dealt one of their first two tiles."""

    seat: int
    tile: Tile | None


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """The event that a seat's turn has begun."""

    seat: int


@dataclass(frozen=True, slots=True)
class Bought:
    """A player bought a further tile. It comes face up only when it busts the hand."""

    seat: int
    tile: Tile | None
    face_up: bool


@dataclass(frozen=True, slots=True)
class Showed:
    """A player turned up a tile. The event never says whether it is the one just bought."""

    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class BankerDrew:
    """The banker drew a tile. All of the banker's tiles come face up."""

    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Stood:
    """A seat ended its turn without going bust."""

    seat: int


@dataclass(frozen=True, slots=True)
class Busted:
    """A hand went over 21."""

    seat: int
    wager: int
    """The wager that the banker took from the bust player, or 0 if the banker is bust."""


@dataclass(frozen=True, slots=True)
class TurnedUp:
    """A hand's hidden tiles were turned over."""

    seat: int
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Judged:
    """The event that a player's hand was compared with the banker's, and paid or collected."""

    seat: int
    verdict: Verdict
    net: int


@dataclass(frozen=True, slots=True)
class Settled:
    """The round is over, and every wager has been paid or taken."""

    outcome: Outcome


SeatEvent = Dealt | TurnBegan | Bought | Showed | BankerDrew | Stood | Busted | TurnedUp
Event = DrewForBank | RoundBegan | SeatEvent | Judged | Settled
