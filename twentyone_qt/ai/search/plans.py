"""The ways in which a player may go about a round: for chips, or for a result that the score needs.

Working out the best play afresh for every score and every other seat would be too slow. Instead
there is a short list of plans, and a seat is taken to follow the one that suits its score best.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import SIZES, STRENGTHS, TOTALS, Array, Hands, hands_for
from twentyone_qt.ai.players.heuristics import USUAL_STOP
from twentyone_qt.ai.search.typical_play import typical_play
from twentyone_qt.engine.rules import HIDDEN_TILES, MOST_TILES, TARGET, Rules

# These were chosen by judgement. docs/master.md says which tests hold them.
_WHIM = 0.01
"""A player does the unexpected with this chance, so that no way of playing is impossible."""
_SKILLED_SHARE = 0.7
"""A typical player follows their plan in this share of decisions, and else plays as Regular."""
_DOUBT = 0.02
"""A skilled player is unsure of a difference of this share of the hand's swing."""
_EAGERNESS = (1, 4, 1000)
"""A plan's bonus for reaching its target is one of these multiples of the win that it needs."""
_SMALL_LOSSES = (-4, -3, -2)
"""Besides each win, a plan's target may be one of these gains, in tile prices."""
_WORTH_CHANGING = 0.01
"""A plan must beat playing for chips by this share of the chance of winning, or of losing."""

BEATS = TOTALS[:, None] >= STRENGTHS
"""[total, strength] Whether the banker wins."""


class Plan(NamedTuple):
    """One way to play a round as a player."""

    buys: Array
    """[hand] The chance that a typical player with this plan buys. They do not always follow it."""
    endings: Array
    """[size, strength] The chance that such a player ends so."""
    skilled_endings: Array
    """[size, strength] The same, for a player who follows it exactly."""
    results: Array
    """[result] The chances for that skilled player, against a banker who stands on 18."""
    is_for_chips: bool = False


@lru_cache(maxsize=2)
def for_chips(rules: Rules) -> Plan:
    return _plan(rules, hands_for(rules).nets)._replace(is_for_chips=True)


@lru_cache(maxsize=2)
def never_buying(rules: Rules) -> Plan:
    return _plan(rules, -1000.0 * np.tile(SIZES, 2))  # Any cost that dwarfs `_DOUBT` will do.


@cache
def results_by_plan(rules: Rules) -> Array:
    """[plan, result] The `results` of the plan for chips, and then of one for each of `_goals`."""
    aiming = (_aiming_at(rules, *goal).results for goal in _goals(rules))
    return np.array([for_chips(rules).results, *aiming])


def best_plan(rules: Rules, chances: Array) -> Plan:
    """The plan for a player who has these `chances` [result] of winning the match."""
    expected = results_by_plan(rules) @ chances
    gain = expected.max() - expected[0]
    is_clear = gain > _WORTH_CHANGING * min(expected.max(), 1 - expected[0]) + 1e-9
    best = int(expected.argmax()) if is_clear else 0
    return _aiming_at(rules, *_goals(rules)[best - 1]) if best else for_chips(rules)


def _goals(rules: Rules) -> list[tuple[int, int]]:
    """Each least gain that a plan may aim at, with each bonus for reaching it, in tile prices."""
    hands = hands_for(rules)
    wins = hands.pays_by_size[HIDDEN_TILES : len(hands.by_size)].tolist()
    targets = [*_SMALL_LOSSES, *wins]
    return [(one, eagerness * max(one, wins[0])) for one in targets for eagerness in _EAGERNESS]


@lru_cache(maxsize=12)  # Few plans are ever followed, and with half doubles each takes 0.3 MiB.
def _aiming_at(rules: Rules, target: int, bonus: int) -> Plan:
    nets = hands_for(rules).nets
    return _plan(rules, nets + bonus * (nets >= target))


def _plan(rules: Rules, worth: Array) -> Plan:
    """The plan of a player to whom each result has this `worth` [result]."""
    hands, typical = hands_for(rules), typical_play(rules)
    held = typical.tree.held
    size = hands.size[held]
    won, lost = worth.reshape(2, len(SIZES))
    swing = won[size] - lost[size]
    stand = won[size] - swing * typical.beaten[held]
    draw = typical.tree.drawing(stand[None], lost[np.minimum(size + 1, MOST_TILES)])[0]
    skilled = (1 + np.tanh((draw - stand) / (2 * _DOUBT * np.maximum(swing, 1)))) / 2
    regular = TARGET - hands.safe[held] < USUAL_STOP
    buys = _SKILLED_SHARE * skilled + (1 - _SKILLED_SHARE) * regular
    draws = np.array([np.clip(buys, _WHIM, 1 - _WHIM), draw > stand])  # [case, node]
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
    """[size, strength] From the chances of standing on each of `held`, and of busting from it."""
    endings = hands.tally(held, stood)
    endings[1:, 0] = np.maximum(np.bincount(hands.size[held], bust, len(SIZES))[:-1], 0)
    return endings
