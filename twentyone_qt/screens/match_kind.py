"""A kind of match, such as an ordinary one or a stop of the tour."""

from collections.abc import Callable
from dataclasses import dataclass

from twentyone_qt.engine.match import Match
from twentyone_qt.screens.result_screen import ResultScreen
from twentyone_qt.storage.summary import Summary


@dataclass(frozen=True)
class MatchKind:
    """All that differs between kinds of match. Its sentences are in English."""

    includes: Callable[[Match | Summary], bool]
    result_screen: Callable[[Match], ResultScreen]
    progress: str
    """What the lobby says of an unfinished one, with `{round}` and `{count}`."""
    history_label: str = ""
    """What the history puts round its `{result}`, or "" for nothing."""
    is_fixed: bool = False
    """The game chose its seats, length and tiles, so players can neither change nor repeat it."""
    corner: Callable[[Match], tuple[str, str]] | None = None
    """Gives a heading and a line for the corner of the table."""


KindOf = Callable[[Match | Summary], MatchKind]
