"""The three things that a seat can choose to do."""

from dataclasses import dataclass

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.engine.tiles import Tile


@dataclass(frozen=True, slots=True)
class Draw:
    """The action of taking a tile: a player's purchase, or the banker's draw."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Stand:
    """The action of taking no more tiles, which ends the seat's turn."""

    def __str__(self) -> str:
        return "stand"


@dataclass(frozen=True, slots=True)
class Show:
    """The action of turning up one of three face-down tiles."""

    tile: Tile

    def __str__(self) -> str:
        return f"show {self.tile}"


Action = Draw | Stand | Show
DRAW = Draw()
STAND = Stand()


class IllegalAction(InputError):
    """Raised for an action that the rules do not allow now. The message says why."""


def parse_action(text: str) -> Action:
    """Read ``draw``, ``stand`` or ``show 2-5``, in any letter case and spacing."""
    word = text.strip().lower()
    if word == "draw":
        return DRAW
    if word == "stand":
        return STAND
    if word.startswith("show"):
        return Show(Tile.parse(word.removeprefix("show").strip()))
    raise InputError(
        Message("{value} is not an action; use draw, stand or show 2-5", value=repr(text[:40]))
    )
