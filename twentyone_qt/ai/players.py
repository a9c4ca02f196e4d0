"""How each computer level chooses its action."""

from collections.abc import Callable
from random import Random

from twentyone_qt.ai.thumb import beginner, regular
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.setup import BEGINNER, MASTER, REGULAR
from twentyone_qt.engine.view import View


def choose(level: str, view: View, rng: Random) -> Action:
    """The action that a level takes in the viewer's seat. `rng` never touches the shuffle."""
    return _LEVELS[level](view, rng)


def _master(view: View, rng: Random) -> Action:
    from twentyone_qt.ai import master  # It brings NumPy, which start-up must not wait for.

    return master.choose(view, rng)


_LEVELS: dict[str, Callable[[View, Random], Action]] = {
    BEGINNER: beginner,
    REGULAR: regular,
    MASTER: _master,
}
