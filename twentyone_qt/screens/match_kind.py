"""The kinds of match that are saved, and all that differs between them."""

from dataclasses import dataclass

from twentyone_qt.engine.match import Match
from twentyone_qt.features.tour.stops import STOPS
from twentyone_qt.language import tr_noop
from twentyone_qt.storage.summary import Summary


@dataclass(frozen=True)
class MatchKind:
    """One kind of match. Its sentences are in English, and are translated where they are shown."""

    progress: str
    """What the lobby says of an unfinished one, with `{round}` and `{count}`."""
    history_label: str
    """What the history puts round its `{result}`, or "" for nothing."""
    is_fixed: bool
    """The game chose its seats, length and tiles, so players can neither change nor repeat it."""
    is_side_match: bool
    """Once it has ended, the lobby offers to continue the match that was played before it."""


ORDINARY = MatchKind(
    progress=tr_noop("Round {round} of {count}"),
    history_label="",
    is_fixed=False,
    is_side_match=False,
)
TOUR = MatchKind(
    progress=tr_noop("The tour, round {round}"),
    history_label=tr_noop("{result} (the tour)"),
    is_fixed=True,
    is_side_match=True,
)


def kind_of(match: Match | Summary) -> MatchKind:
    """A match from a later release's tour may be of an unknown stop. It is shown as ordinary."""
    return TOUR if match.tour in STOPS and not match.stopped else ORDINARY
