"""Converts an error rate to a rating, and to the skill band that `twentyone review` prints.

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
"""For each aim, the error rate that a seat must stay below to earn each skill band."""
SETTLED_DECISIONS = 100
"""A person has no rating until they have made this many decisions that measure skill."""
RECENT_DECISIONS = 200
"""How many of a person's latest decisions a rating is based on, rounded up to whole matches."""


class DecisionTotals(NamedTuple):
    """One seat's totals over the decisions that tested skill in a match, in tile prices."""

    decisions: int
    given_away: float
    at_stake: float


def band_of(error_rate: float, aim: str) -> Band:
    return next((band for band, most in _UP_TO[aim].items() if error_rate < most), Band.LOOSE)


def points_for(error_rate: float) -> int:
    """The rating for an error rate: 2,000 for none, and about 250 less each time it doubles."""
    return round(2000 - 250 * log2(1 + 100 * error_rate))


def ratings(matches: Sequence[DecisionTotals]) -> list[int]:
    """A person's rating after each match, oldest first, from when there are enough decisions."""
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
