"""Master, and the evaluation that the coach shares with it."""

from random import Random

from twentyone_qt.ai import search, solution
from twentyone_qt.ai.advice import Advice
from twentyone_qt.ai.obvious import obvious_move
from twentyone_qt.ai.odds import at_stake
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.rules import HIDDEN_TILES, STANDARD, Rules
from twentyone_qt.engine.view import View

# Margins of error, as shares of what is at stake. docs/master.md says how they are measured.
_SOLVED_MARGIN = 0.002
_BANKERS_MARGIN = 0.04
_FIRST_MARGIN = 0.035
"""For a player's first decision, where the banker's reply is the hardest to foresee."""
_LATER_MARGIN = 0.02


def is_solved(seats: int, rules: Rules) -> bool:
    return seats == 2 and rules == STANDARD


def choose(view: View, rng: Random) -> Action:
    if is_solved(len(view.hands), view.rules):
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
    solved = is_solved(len(view.hands), view.rules)
    values = solution.shipped().values(view) if solved else search.values(view)
    share = _SOLVED_MARGIN if solved else search_margin(view)
    chips = {action: value * view.price for action, value in values.items()}
    return Advice(view, chips, share * at_stake(view), estimated=not solved)
