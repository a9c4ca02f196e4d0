"""The game's fixed numbers and its four house rules."""

from dataclasses import dataclass, fields
from typing import Literal

from twentyone_qt.engine.errors import InputError, Message

TARGET = 21
BLANK_HIGH = 7
HIDDEN_TILES = 2
MOST_TILES = 9


@dataclass(frozen=True, slots=True)
class Rules:
    """The four rules that a match may vary. The defaults are the preset called Standard."""

    payout: Literal["wager", "price"] = "wager"
    """Whether a win pays the wager or the tile price, times the square of the number of tiles."""
    half_doubles: bool = False
    """Whether a double from 1-1 to 6-6 may count half its pips."""
    show_busts: bool = False
    """Whether a bust hand's hidden tiles are turned up at once, and not at the showdown."""
    printed_special: bool = False
    """Whether the unbeatable three-tile 21 with 0-0 needs printed pips that add up to 21."""

    def __post_init__(self) -> None:
        if self.payout not in ("wager", "price"):
            raise InputError(
                Message("payout is 'wager' or 'price', not {value}", value=repr(self.payout))
            )
        for rule in fields(self):
            value = getattr(self, rule.name)
            if rule.type is bool and not isinstance(value, bool):
                raise InputError(
                    Message(
                        "{field} is true or false, not {value}", field=rule.name, value=repr(value)
                    )
                )


STANDARD = Rules()
PAGAT = Rules(payout="price", half_doubles=True, show_busts=True, printed_special=True)
PRESETS = {"standard": STANDARD, "pagat": PAGAT}
