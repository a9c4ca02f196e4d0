"""From an error rate to a rating, and to the band that `twentyone review` prints.

An error rate is the chips given away, as a share of the chips that were at stake.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import log2
from typing import NamedTuple

from twentyone_qt.engine.setup import COME_FIRST, MAKE_CHIPS


class Band(StrEnum):
    """A named grade of skill, from the best down. The values are public, as JSON keys."""

    FLAWLESS = auto()
    SHARP = auto()
    SOLID = auto()
    SHAKY = auto()
    LOOSE = auto()


_UP_TO = {
    MAKE_CHIPS: {Band.FLAWLESS: 0.001, Band.SHARP: 0.007, Band.SOLID: 0.06, Band.SHAKY: 0.15},
    COME_FIRST: {Band.FLAWLESS: 0.001, Band.SHARP: 0.012, Band.SOLID: 0.1, Band.SHAKY: 0.18},
}
"""For each aim, the error rate below which a band is earned."""
SETTLED_DECISIONS = 100
"""There is no rating until it can rest on this many real decisions."""
RECENT_DECISIONS = 200
"""A rating rests on just enough of the latest matches to hold this many decisions."""


class DecisionTotals(NamedTuple):
    """The totals of one seat's real decisions in one match. Amounts are in tile prices."""

    decisions: int
    given_away: float
    at_stake: float


def band_of(error_rate: float, aim: str) -> Band:
    return next((band for band, most in _UP_TO[aim].items() if error_rate < most), Band.LOOSE)


def points_for(error_rate: float) -> int:
    """The points for an error rate: 2,000 for none, and about 250 fewer each time it doubles."""
    return round(2000 - 250 * log2(1 + 100 * error_rate))


def ratings(matches: Sequence[DecisionTotals]) -> list[int]:
    """The rating after each match that had a real decision, oldest first, once there is one."""
    recent: list[DecisionTotals] = []
    line = []
    for totals in filter(lambda one: one.decisions, matches):
        recent.append(totals)
        while sum(one.decisions for one in recent[1:]) >= RECENT_DECISIONS:
            del recent[0]
        decisions, given_away, at_stake = map(sum, zip(*recent, strict=True))
        if decisions >= SETTLED_DECISIONS:
            line.append(points_for(given_away / at_stake))
    return line
