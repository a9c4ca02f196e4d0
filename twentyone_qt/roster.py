"""Who can sit at the table: the computer opponents and their levels, and the looks for people."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from twentyone_qt.ai import deferred
from twentyone_qt.ai.players import habits, heuristics
from twentyone_qt.characters import CHARACTERS
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.setup import BEGINNER, HUMAN, MASTER, REGULAR, Seat
from twentyone_qt.engine.view import View
from twentyone_qt.language import tr_noop


class Strategy(NamedTuple):
    """How a computer chooses its moves."""

    choose: Callable[[View, Random], Action]
    is_slow: bool = False
    """Whether the strategy must run on a background thread, so as not to freeze the window."""


class Level(NamedTuple):
    """One level of computer player. Its name and description are in English."""

    name: str
    description: str
    animal: str
    """The animal whose face the level's opponents have, as `art.faces` knows it."""
    strategy: Strategy
    error_rate: float
    """The level's mean error rate when playing to come first. docs/master.md gives the method."""


class Opponent(NamedTuple):
    """One named computer player."""

    name: str
    level: str
    accessory: int
    """The number of the accessory that the opponent's face wears, from 0 for none to 4."""

    @property
    def seat(self) -> Seat:
        character = self.name if self.name in CHARACTERS else None
        return Seat(self.name, self.level, character=character)


LEVEL_DETAILS = {
    BEGINNER: Level(
        name=tr_noop("Beginner"),
        description=tr_noop("Plays it like blackjack: always stops at 17 or more."),
        animal="rabbit",
        strategy=Strategy(heuristics.beginner),
        error_rate=0.3,
    ),
    REGULAR: Level(
        name=tr_noop("Regular"),
        description=tr_noop("Knows that more tiles pay more, and buys while it is fairly safe."),
        animal="fox",
        strategy=Strategy(heuristics.regular),
        error_rate=0.04,
    ),
    MASTER: Level(
        name=tr_noop("Master"),
        description=tr_noop("Counts the tiles, reads your play and knows the score."),
        animal="owl",
        strategy=Strategy(deferred.master_move, is_slow=True),
        error_rate=0,
    ),
}

OPPONENTS = (
    Opponent("Pip", BEGINNER, 0),
    Opponent("Dot", BEGINNER, 1),
    Opponent("Button", BEGINNER, 2),
    Opponent("Pebble", BEGINNER, 3),
    Opponent("Sprout", BEGINNER, 4),
    Opponent("Ivory", REGULAR, 0),
    Opponent("Ebony", REGULAR, 1),
    Opponent("Bones", REGULAR, 2),
    Opponent("Spinner", REGULAR, 3),
    Opponent("Rusty", REGULAR, 4),
    Opponent("Duchess", MASTER, 0),
    Opponent("Baron", MASTER, 1),
    Opponent("Sphinx", MASTER, 2),
    Opponent("Maestro", MASTER, 3),
    Opponent("Oracle", MASTER, 4),
)
"""The named computer players, in the order they are seated. Each level can fill a table."""

COLOURS = ("sky", "coral", "mint", "violet", "orange", "pink", "teal", "lime")
PEOPLES_ANIMALS = ("cat", "bear", "frog", "panda")
OFFERED_FACES = ("heart", "moon", "bolt", "clover", "diamond", "sun", "drop", *PEOPLES_ANIMALS)
FACES = (*OFFERED_FACES, "star")
"""What a person may have as a face. The match file calls each of them an emblem.

A star now means the tour, so only those who chose one earlier have it.
"""


def opponent_at(seat: Seat) -> Opponent | None:
    """The named opponent in a seat, or None for a person or a name that is not in `OPPONENTS`."""
    name = seat.character or seat.name
    return next((one for one in OPPONENTS if (one.name, one.level) == (name, seat.player)), None)


def strategy_at(seat: Seat) -> Strategy:
    """How the computer that is playing a seat chooses, whether it owns the seat or stands in."""
    usual = LEVEL_DETAILS[seat.playing].strategy
    if seat.player != HUMAN and (habit := habits.HABITS.get(seat.character or "")):
        return usual._replace(choose=partial(habits.choose, habit, usual.choose))
    return usual


def choose(level: str, view: View, rng: Random) -> Action:
    """The action that a level takes in the viewer's seat. `rng` never touches the shuffle."""
    return LEVEL_DETAILS[level].strategy.choose(view, rng)
