"""The rules of thumb that the two simple levels play by."""

from random import Random

from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.scoring import lowest, total
from twentyone_qt.engine.setup import BEGINNER, REGULAR
from twentyone_qt.engine.view import View

BEGINNERS_STOP = 17
"""The lowest total on which the Beginner level stands."""
USUAL_STOP = 18
"""The lowest total on which the Regular level stands, which the coach takes to be typical."""
STOPS = {BEGINNER: BEGINNERS_STOP, REGULAR: USUAL_STOP}
"""The levels that play by a rule of thumb, each with the lowest total on which it stands."""


def beginner(view: View, rng: Random) -> Action:
    return _draw_below(BEGINNERS_STOP, total(view.own.seen, view.rules), view, rng)


def regular(view: View, rng: Random) -> Action:
    count = total if view.banking else lowest
    return _draw_below(USUAL_STOP, count(view.own.seen, view.rules), view, rng)


def _draw_below(limit: int, count: int | None, view: View, rng: Random) -> Action:
    if view.shows:
        return rng.choice(view.legal)
    return DRAW if count is not None and count < limit and DRAW in view.legal else STAND
