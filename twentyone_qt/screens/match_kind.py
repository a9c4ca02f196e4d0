"""A kind of match, such as an ordinary one or a stop of the tour."""

from collections.abc import Callable
from dataclasses import dataclass

from twentyone_qt.engine.match import Match
from twentyone_qt.screens.result_screen import ResultScreen
from twentyone_qt.storage.summary import Summary


@dataclass(frozen=True)
class MatchKind:
    """What differs between an ordinary match and a tour stop. Its texts are in English."""

    includes: Callable[[Match | Summary], bool]
    result_screen: Callable[[Match], ResultScreen]
    progress: str
    """The lobby's text for an unfinished match, with `{round}` and `{count}` to fill in."""
    history_label: str = ""
    """The template in which the history shows a match's `{result}`, or "" to show it plain."""
    is_fixed: bool = False
    """Whether the game sets the seats, length and tiles, so that players cannot change them."""
    corner: Callable[[Match], tuple[str, str]] | None = None
    """A function that gives a match's heading and line of detail for the table's corner."""


KindOf = Callable[[Match | Summary], MatchKind]
