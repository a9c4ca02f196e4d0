"""How each computer level chooses its action."""

from collections.abc import Callable
from random import Random

from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.scoring import lowest, total
from twentyone_qt.engine.setup import BEGINNER, MASTER, REGULAR
from twentyone_qt.engine.view import View


def choose(level: str, view: View, rng: Random) -> Action:
    """The action that a level takes in the viewer's seat. `rng` never touches the shuffle."""
    return _LEVELS[level](view, rng)


def _beginner(view: View, rng: Random) -> Action:
    return _draw_below(17, total(view.own.seen, view.rules), view, rng)


def _regular(view: View, rng: Random) -> Action:
    count = total if view.banking else lowest
    return _draw_below(18, count(view.own.seen, view.rules), view, rng)


def _master(view: View, rng: Random) -> Action:
    from twentyone_qt.ai import master  # It brings NumPy, which start-up must not wait for.

    return master.choose(view, rng)


def _draw_below(limit: int, count: int | None, view: View, rng: Random) -> Action:
    if view.shows:
        return rng.choice(view.legal)
    return DRAW if count is not None and count < limit and DRAW in view.legal else STAND


_LEVELS: dict[str, Callable[[View, Random], Action]] = {
    BEGINNER: _beginner,
    REGULAR: _regular,
    MASTER: _master,
}
