"""Master, and the evaluation that the coach shares with it."""

from random import Random

from twentyone_qt.ai import search, solution
from twentyone_qt.ai.advice import Advice
from twentyone_qt.ai.beliefs import players_gain
from twentyone_qt.ai.odds import at_stake
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.rules import STANDARD, Rules
from twentyone_qt.engine.view import View

# Margins of error, as shares of what is at stake. docs/master.md says how they are measured.
SOLVED_MARGIN = 0.002
SEARCH_MARGIN = 0.03


def is_solved(seats: int, rules: Rules) -> bool:
    return seats == 2 and rules == STANDARD


def choose(view: View, rng: Random) -> Action:
    if is_solved(len(view.hands), view.rules):
        chances = solution.shipped().chances(view)
        return rng.choices(list(chances), list(chances.values()))[0]
    advice = advise(view)
    if not view.shows:
        return advice.best
    # Always turning up the tile that looks a shade better would tell the banker too much.
    return rng.choice(advice.as_good_as_best)


def advise(view: View) -> Advice:
    solved = is_solved(len(view.hands), view.rules)
    values = solution.shipped().values(view) if solved else search.values(view)
    margin = (SOLVED_MARGIN if solved else SEARCH_MARGIN) * at_stake(view)
    chips = {action: value * view.price for action, value in values.items()}
    return Advice(view, chips, margin, estimated=not solved)


def players_edge(seats: int, rules: Rules) -> float:
    """What a Master expects from a round against a Master's bank, in tile prices."""
    if is_solved(seats, rules):
        return float(solution.shipped().game_value)
    return players_gain(rules)
