"""The plans that a simulated player may follow in a round: for chips, or for a target result.

Working out the best play afresh for every score and every other seat would be too slow. Instead
there is a short list of plans, and a seat is taken to follow the one that suits its score best.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import SIZES, STRENGTHS, TOTALS, Array, Hands, hands_for
from twentyone_qt.ai.players.heuristics import STOPS
from twentyone_qt.ai.search.typical_play import typical_play
from twentyone_qt.engine.rules import HIDDEN_TILES, MOST_TILES, TARGET, Rules
from twentyone_qt.engine.setup import REGULAR

# These were chosen by judgement. tests/ai/test_future.py catches a bad value.
_WHIM = 0.01
"""The least chance that a simulated player makes either move, so that no play is impossible."""
_SLIP = 1e-6
"""The chance allowed that Beginner or Regular breaks its rule, as an edited match file may say."""
_SKILLED_SHARE = 0.7
"""The share of decisions in which a typical player follows their plan, and not Regular's rule."""
_DOUBT = 0.02
"""A simulated player wavers between moves that differ by this share of the chips at stake."""
_EAGERNESS = (1, 4, 1000)
"""The sizes of a plan's bonus for reaching its target, as multiples of the win that it needs."""
_SMALL_LOSSES = (-4, -3, -2)
"""The small losses, in tile prices, that a plan may aim to do no worse than."""
_WORTH_CHANGING = 0.01
"""A plan replaces playing for chips only if it gains this share of the chance to win or lose."""

BEATS = TOTALS[:, None] >= STRENGTHS
"""[total, strength] Whether a banker's total beats a player's hand of that strength."""


class Plan(NamedTuple):
    """One way to play a round as a player."""

    buys: Array
    """[hand] The chance that a typical player with this plan buys. They do not always follow it."""
    endings: Array
    """[size, strength] The chance of each final hand, for a typical player with this plan."""
    skilled_endings: Array
    """[size, strength] The chance of each final hand, for a player who follows the plan exactly."""
    results: Array
    """[result] Each result's chance, if the plan is followed against a banker who stands on 18."""
    is_for_chips: bool = False


@lru_cache(maxsize=2)
def for_chips(rules: Rules) -> Plan:
    return _plan(rules, hands_for(rules).nets)._replace(is_for_chips=True)


@lru_cache(maxsize=2)
def never_buying(rules: Rules) -> Plan:
    return _plan(rules, -1000.0 * np.tile(SIZES, 2))  # Any cost that dwarfs `_DOUBT` will do.


@lru_cache(maxsize=4)
def by_rule_of_thumb(rules: Rules, level: str) -> Plan:
    """The plan of a Beginner or a Regular, which always keeps to its rule whatever the score."""
    buys = _buys_by_rule_of_thumb(rules, level)
    return _plan_from(rules, np.clip(1.0 * buys, _SLIP, 1 - _SLIP), buys)


@cache
def results_by_plan(rules: Rules) -> Array:
    """[plan, result] Each plan's chance of each result. The plan for chips comes first."""
    aiming = (_aiming_at(rules, *goal).results for goal in _goals(rules))
    return np.array([for_chips(rules).results, *aiming])


def best_plan(rules: Rules, chances: Array) -> Plan:
    """The best plan for a player, given their chance [result] of winning the match after each."""
    expected = results_by_plan(rules) @ chances
    gain = expected.max() - expected[0]
    is_clear = gain > _WORTH_CHANGING * min(expected.max(), 1 - expected[0]) + 1e-9
    best = int(expected.argmax()) if is_clear else 0
    return _aiming_at(rules, *_goals(rules)[best - 1]) if best else for_chips(rules)


def _goals(rules: Rules) -> list[tuple[int, int]]:
    """The goals that a plan may have: pairs of a target gain and a bonus, in tile prices."""
    hands = hands_for(rules)
    wins = hands.pays_by_size[HIDDEN_TILES : len(hands.by_size)].tolist()
    targets = [*_SMALL_LOSSES, *wins]
    return [(one, eagerness * max(one, wins[0])) for one in targets for eagerness in _EAGERNESS]


@lru_cache(maxsize=12)  # Few plans are ever followed, and with half doubles each takes 0.3 MiB.
def _aiming_at(rules: Rules, target: int, bonus: int) -> Plan:
    nets = hands_for(rules).nets
    return _plan(rules, nets + bonus * (nets >= target))


def _plan(rules: Rules, worth: Array) -> Plan:
    """Work out the plan that plays best when each result of the round has this `worth` [result]."""
    hands, typical = hands_for(rules), typical_play(rules)
    held = typical.tree.held
    size = hands.size[held]
    won, lost = worth.reshape(2, len(SIZES))
    swing = won[size] - lost[size]
    stand = won[size] - swing * typical.beaten[held]
    draw = typical.tree.drawing(stand[None], lost[np.minimum(size + 1, MOST_TILES)])[0]
    skilled = (1 + np.tanh((draw - stand) / (2 * _DOUBT * np.maximum(swing, 1)))) / 2
    buys = _SKILLED_SHARE * skilled + (1 - _SKILLED_SHARE) * _buys_by_rule_of_thumb(rules, REGULAR)
    return _plan_from(rules, np.clip(buys, _WHIM, 1 - _WHIM), draw > stand)


def _buys_by_rule_of_thumb(rules: Rules, level: str) -> Array:
    """[node] Whether a simple level buys, for each hand of the typical round's tree."""
    hands = hands_for(rules)
    count = TARGET - hands.safe if level == REGULAR else hands.total  # Regular counts blanks low.
    return np.asarray(count[typical_play(rules).tree.held] < STOPS[level])


def _plan_from(rules: Rules, typically: Array, exactly: Array) -> Plan:
    """Build a plan from its chances [node] of buying, as typically and as exactly followed."""
    hands, typical = hands_for(rules), typical_play(rules)
    held = typical.tree.held
    size = hands.size[held]
    draws = np.array([typically, exactly])  # [case, node]
    draws[:, size < HIDDEN_TILES] = 1
    draws[:, size == MOST_TILES] = 0
    endings, skilled_endings = (
        _tally(hands, held, *one) for one in zip(*typical.tree.endings(draws), strict=True)
    )
    beaten = typical.bankers_totals @ BEATS  # [strength]
    results = np.concatenate([skilled_endings @ (1 - beaten), skilled_endings @ beaten])
    buys_by_hand = np.zeros(len(hands))
    buys_by_hand[held] = draws[0]
    return Plan(buys_by_hand, endings, skilled_endings, results)


def _tally(hands: Hands, held: Array, stood: Array, bust: Array) -> Array:
    """[size, strength] Each final hand's chance, from those of standing or busting on `held`."""
    endings = hands.tally(held, stood)
    endings[1:, 0] = np.maximum(np.bincount(hands.size[held], bust, len(SIZES))[:-1], 0)
    return endings
