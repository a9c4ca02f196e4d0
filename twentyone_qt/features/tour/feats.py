"""The feats that earn the tour's third stars. Each is judged for the first seat of a match."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.scoring import counted_as, is_double_blank_21
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.language import tr, tr_noop, translated


class Feat(NamedTuple):
    """A goal that earns a tour stop's third star. Its sentence is in English."""

    sentence: str
    is_done: Callable[[Match], bool]
    needs_a_player: bool = True
    """Whether the feat must be done as a player, so that a win at the bank does not count."""
    is_judged_at_the_end: bool = False
    """Whether the feat counts only once the match is over, since it could still be undone."""

    @property
    def text(self) -> str:
        goal = translated(self.sentence)
        return tr("{goal}, as a player").format(goal=goal) if self.needs_a_player else goal


class _Win(NamedTuple):
    """A hand with which the first seat beat the banker."""

    tiles: tuple[Tile, ...]
    total: int
    bankers_total: int
    """The banker's final total, or 0 if the banker was bust."""


def _wins(match: Match) -> Iterator[_Win]:
    for played in match.rounds:
        if played.banker != 0 and (outcome := played.outcome) and outcome.net[0] > 0:
            totals = [total or 0 for total in outcome.totals]
            yield _Win(played.hands[0].tiles, totals[0], totals[played.banker])


def _wins_with(tiles: int, match: Match) -> int:
    return sum(len(win.tiles) >= tiles for win in _wins(match))


def _wins_at_the_bank(match: Match) -> int:
    outcomes = (played.outcome for played in match.rounds if played.banker == 0)
    return sum(outcome.net[0] > 0 for outcome in outcomes if outcome)


def _lead(chips: tuple[int, ...]) -> int:
    return chips[0] - max(chips[1:])


def _won_by_halving(match: Match) -> bool:
    return any(
        count < tile.pips
        for win in _wins(match)
        for tile, count in zip(win.tiles, counted_as(win.tiles, match.setup.rules), strict=True)
    )


FINISH = Feat(tr_noop("Reach the end"), lambda match: match.finished, needs_a_player=False)
BLANK = Feat(
    tr_noop("Win a hand that holds a blank"),
    lambda match: any(tile.blanks for win in _wins(match) for tile in win.tiles),
)
BANK = Feat(
    tr_noop("Win three rounds at the bank"),
    lambda match: _wins_at_the_bank(match) >= 3,
    needs_a_player=False,
)
FOUR_TILES = Feat(tr_noop("Win with four tiles or more"), lambda match: _wins_with(4, match) > 0)
FIVE_TILES = Feat(tr_noop("Win with five tiles or more"), lambda match: _wins_with(5, match) > 0)
TWO_LONG_HANDS = Feat(
    tr_noop("Win twice with four tiles or more"), lambda match: _wins_with(4, match) > 1
)
DOUBLE_BLANK_21 = Feat(
    tr_noop("Win with the double-blank 21"),
    lambda match: any(is_double_blank_21(win.tiles, match.setup.rules) for win in _wins(match)),
)
LOW_HAND = Feat(
    tr_noop("Win a hand of 16 or less"), lambda match: any(win.total <= 16 for win in _wins(match))
)
BLUFF = Feat(
    tr_noop("Beat a banker who stands under 17"),
    lambda match: any(0 < win.bankers_total < 17 for win in _wins(match)),
)
KEEP_THE_LEAD = Feat(
    tr_noop("Never lose the lead"),
    lambda match: all(_lead(played.chips) > 0 for played in match.rounds),
    needs_a_player=False,
    is_judged_at_the_end=True,
)
HALF_DOUBLE = Feat(tr_noop("Win a hand in which a double counts half"), _won_by_halving)
WIDE_MARGIN = Feat(
    tr_noop("Finish 50 chips ahead"),
    lambda match: _lead(match.chips) >= 50,
    needs_a_player=False,
    is_judged_at_the_end=True,
)
