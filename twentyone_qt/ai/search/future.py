"""Each seat's chance of coming first, from the balances and the rounds that are left.

Amounts are in tile prices. For two seats, the rounds are worked through backwards. For more, there
are too many possible scores, so a fixed sample of how the rounds could go is used instead.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import sqrt
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import STRENGTHS, Array, hands_for
from twentyone_qt.ai.search.plans import for_chips, results_by_plan
from twentyone_qt.ai.search.typical_play import typical_play
from twentyone_qt.engine.rules import Rules

_SAMPLES = 2048
"""How many endings of the match are sampled. The noise is about 1%. Chosen by judgement."""
_ROUNDS_SAMPLED = 32 * _SAMPLES
"""How many rounds are simulated for the samples to draw on with few shared. Chosen by judgement."""
_WIDEST_LEAD = 5000
"""The largest two-seat lead, in tile prices: six standard deviations of the longest match."""
_LEADS = np.arange(-_WIDEST_LEAD, _WIDEST_LEAD + 1)
# These are in standard deviations of a player's gain in a round, and were fitted to Masters' play.
_BLUR, _WIDEST_BLUR = 0.3, 1.5
"""A lead's blur is the lesser of `_BLUR` × the rounds left and `_WIDEST_BLUR` × their root."""
_LAST_BANKERS_HANDICAP = 0.1
"""What the last round's banker loses because its players know just what they need to win."""


class Future(NamedTuple):
    """A model of how the match's remaining rounds may change the balances."""

    gains: Array
    """[seat, sample] Each seat's gain over the remaining rounds. With two seats it is zero."""
    chance: Callable[[int, Array], Array]
    """A function from a seat and its final leads (`gains` included) to its chance of winning."""


@lru_cache(maxsize=8)
def future_of(rules: Rules, seats: int, rounds_left: int, next_banker: int) -> Future:
    if seats == 2:
        table = _duel_chances(rules, rounds_left)
        return Future(np.zeros((2, 1), np.float32), partial(_look_up, table, next_banker))
    return sampled_future(rules, seats, rounds_left, next_banker)


def sampled_future(rules: Rules, seats: int, rounds_left: int, next_banker: int) -> Future:
    """Model the remaining rounds by a fixed sample, with each lead blurred to smooth the noise."""
    rounds = _sampled_rounds(rules, seats)
    rng = np.random.default_rng(rounds_left)
    gains = np.zeros((seats, _SAMPLES), np.float32)
    for banker in range(next_banker, next_banker + rounds_left):
        start = rng.integers(_ROUNDS_SAMPLED - _SAMPLES)
        gains += np.roll(rounds[:, start : start + _SAMPLES], banker, axis=0)
    spread = float(rounds[1].std())
    if rounds_left:
        gains[(next_banker + rounds_left - 1) % seats] -= _LAST_BANKERS_HANDICAP * spread
    width = max(spread * min(_BLUR * rounds_left, _WIDEST_BLUR * sqrt(rounds_left)), 1)
    return Future(gains, lambda _, lead: np.clip(lead * (1 / width) + 0.5, 0, 1))


def win_chances(
    rules: Rules, balances: Sequence[int], rounds_left: int, next_banker: int
) -> tuple[float, ...]:
    """Each seat's chance of coming first, between two rounds. It is only an estimate."""
    future = future_of(rules, len(balances), rounds_left, next_banker)
    final = np.array(balances)[:, None] + future.gains
    chances = [
        float(future.chance(seat, own - np.delete(final, seat, axis=0).max(axis=0)).mean())
        for seat, own in enumerate(final)
    ]
    return tuple(chance / sum(chances) for chance in chances)


def pick(chances: Array, uniform: Array) -> Array:
    """[sample] Draw indexes into the flattened `chances`, one for each `uniform` from 0 to 1."""
    cumulative = chances.ravel().cumsum()
    return np.asarray(cumulative.searchsorted(uniform * cumulative[-1], side="right"))


def players_gain(rules: Rules, ending: Array, bankers_total: Array) -> Array:
    """A player's net gain against a banker's total. `ending` is a flat [size, strength] index."""
    size, strength = np.divmod(ending, len(STRENGTHS))
    won = hands_for(rules).pays_by_size[size].astype(np.float32)
    return np.where(bankers_total >= strength, -size.astype(np.float32), won)


@lru_cache(maxsize=2)
def _sampled_rounds(rules: Rules, seats: int) -> Array:
    """[seat, n] The gains in many rounds that skilled players play for chips. Seat 0 banks."""
    uniform = np.random.default_rng(seats).random((seats, _ROUNDS_SAMPLED))
    totals = pick(typical_play(rules).bankers_totals, uniform[0])
    endings = for_chips(rules).skilled_endings
    gains = np.array([players_gain(rules, pick(endings, one), totals) for one in uniform[1:]])
    return np.vstack([-gains.sum(axis=0), gains])


@lru_cache(maxsize=2)
def _duel_tables(rules: Rules) -> dict[int, Array]:
    """The cache of the tables that `_duel_chances` has worked out, keyed by the rounds left."""
    return {0: (np.sign(_LEADS) + 1) / 2}


def _duel_chances(rules: Rules, rounds_left: int) -> Array:
    """[lead] With two seats, the next round's player's chance of coming first, for each lead."""
    tables = _duel_tables(rules)
    for rounds in range(len(tables), rounds_left + 1):
        # The player banks next. One's gain is the other's loss, so the lead moves twice as far.
        afterwards = _LEADS + 2 * hands_for(rules).nets[:, None]  # [result, lead]
        chances = _look_up(tables[rounds - 1], 0, 0, afterwards)
        # Without rounding, noise in the last digits would seem to be a chance worth playing for.
        tables[rounds] = (results_by_plan(rules) @ chances).max(axis=0).round(12)
    return tables[rounds_left]


def _look_up(table: Array, next_banker: int, seat: int, lead: Array) -> Array:
    if seat == next_banker:
        return 1 - _look_up(table, next_banker, 1 - seat, -lead)
    return np.asarray(table.take(lead.astype(int) + _WIDEST_LEAD, mode="clip"))
