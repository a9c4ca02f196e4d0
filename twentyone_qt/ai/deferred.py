"""Wrappers that import the modules which need NumPy only when they are first called.

Importing NumPy would slow every start of the game, so other packages call these functions
instead of importing those modules.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.view import View

if TYPE_CHECKING:
    from twentyone_qt.ai.hands import Hands
    from twentyone_qt.ai.search.typical_play import TypicalPlay


def master_move(view: View, rng: Random) -> Action:
    from twentyone_qt.ai import master

    return master.choose(view, rng)


def advise(view: View) -> Advice:
    from twentyone_qt.ai import master

    return master.advise(view)


def win_chances(
    rules: Rules, balances: Sequence[int], rounds_left: int, next_banker: int
) -> tuple[float, ...]:
    from twentyone_qt.ai.search import future

    return future.win_chances(rules, balances, rounds_left, next_banker)


def tables_for(rules: Rules) -> "tuple[Hands, TypicalPlay]":
    """Every hand that these rules allow, and how a typical round goes under them."""
    from twentyone_qt.ai.hands import hands_for
    from twentyone_qt.ai.search.typical_play import typical_play

    return hands_for(rules), typical_play(rules)
