"""How Master, the strongest computer level, chooses its moves. The coach's advice is the same."""

from dataclasses import replace
from random import Random

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.certainty import LEAST_CHANCE, LOST, WON, as_estimate, certain_after
from twentyone_qt.ai.coach.obvious import obvious_move
from twentyone_qt.ai.coach.odds import at_stake
from twentyone_qt.ai.search import evaluation
from twentyone_qt.ai.solved import solution
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.rules import HIDDEN_TILES, STANDARD
from twentyone_qt.engine.view import View

# Each margin of error is a share of what is at stake.
_SOLVED_MARGIN = 0.002
"""The margin of error of the solved two-seat game's values. It covers their rounding."""
_BANKERS_MARGIN, _FIRST_MARGIN, _LATER_MARGIN = 0.04, 0.035, 0.02
"""The search's margins of error for a banker, a player's first decision and later ones.

They cover the errors that `tests/benchmarks/coach.py exact` measures.
"""
_WORTH_PROVING = 0.05
"""Only a chance this near to 0 or 1 is checked for certainty, to save time. Chosen by judgement."""


def is_solved(view: View) -> bool:
    is_plain = view.rounds_left is None and not (view.characters or view.open_hands)
    return len(view.hands) == 2 and view.rules == STANDARD and is_plain


def choose(view: View, rng: Random) -> Action:
    if is_solved(view):
        chances = solution.shipped().chances(view)
        return rng.choices(list(chances), list(chances.values()))[0]
    if move := obvious_move(view):
        return move
    advice = advise(view)
    if not view.shows:
        return advice.best
    # Always turning up the tile that looks a shade better would tell the banker too much.
    good = advice.as_good_as_best
    if view.rules == STANDARD:
        chances = solution.shipped().chances(view)
        if any(weights := [chances[show] for show in good]):
            return rng.choices(good, weights)[0]
    return rng.choice(good)


def search_margin(view: View) -> float:
    if view.banking:
        return _BANKERS_MARGIN
    return _FIRST_MARGIN if view.own.size == HIDDEN_TILES else _LATER_MARGIN


def advise(view: View) -> Advice:
    if is_solved(view):
        chips = _at_price(solution.shipped().values(view), view)
        return Advice(view, chips, _SOLVED_MARGIN * at_stake(view), estimated=False)
    values, chances, per_tile_price = evaluation.evaluate(view)
    share = search_margin(view)
    advice = Advice(view, _at_price(values, view), share * at_stake(view), estimated=True)
    if chances is None:
        return advice
    chances = {action: _proved_or_estimated(view, action, one) for action, one in chances.items()}
    return _with_chances(advice, chances, per_tile_price / view.price)


def _proved_or_estimated(view: View, action: Action, estimate: float) -> float:
    is_lopsided = min(estimate, 1 - estimate) < _WORTH_PROVING
    certain = certain_after(view, action) if is_lopsided else None
    return as_estimate(estimate) if certain is None else certain


def _with_chances(advice: Advice, chances: dict[Action, float], per_chip: float) -> Advice:
    """Add each action's chance of coming first to the advice. One chip adds `per_chip` to it."""
    view, highest, lowest = advice.view, max(chances.values()), min(chances.values())
    if per_chip > 0 and highest > LEAST_CHANCE and lowest < 1 - LEAST_CHANCE:
        # Near 0 and near 1 a small chance is still worth having, such as the only try at a match.
        margin = search_margin(view) * min(per_chip * at_stake(view), highest, 1 - lowest)
    elif lowest == LOST:
        # However small the last chance is, giving it up loses all that is at stake.
        margin, per_chip = 0, max(highest, LEAST_CHANCE) / at_stake(view)
    elif highest == WON:
        margin, per_chip = 1, 1
    else:
        # The search cannot tell the chances apart, but nothing is decided, so chips are the guide.
        return replace(advice, chances=chances)
    return replace(advice, chances=chances, chance_margin=margin, chance_per_chip=per_chip)


def _at_price(values: dict[Action, float], view: View) -> dict[Action, float]:
    return {action: value * view.price for action, value in values.items()}
