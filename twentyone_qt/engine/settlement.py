"""Who wins at the showdown, and how much."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.scoring import is_double_blank_21, payout, total
from twentyone_qt.engine.tiles import Tile


class Verdict(Enum):
    """Why a player won or lost."""

    BUST = auto()
    LOWER = auto()
    TIE = auto()
    HIGHER = auto()
    BANKER_BUST = auto()
    DOUBLE_BLANK = auto()

    @property
    def wins(self) -> bool:
        return self in (Verdict.HIGHER, Verdict.BANKER_BUST, Verdict.DOUBLE_BLANK)


class Outcome(NamedTuple):
    """The result of a finished round: each seat's total, verdict and net chips."""

    totals: tuple[int | None, ...]
    """Each seat's total: None if it is bust, and 0 for a banker who never drew."""
    verdicts: tuple[Verdict | None, ...]
    """Why each player won or lost. The banker's entry is None."""
    net: tuple[int, ...]


def judge(tiles: Sequence[Tile], bankers_total: int | None, rules: Rules) -> Verdict:
    players_total = total(tiles, rules)
    if players_total is None:
        return Verdict.BUST
    if is_double_blank_21(tiles, rules):
        return Verdict.DOUBLE_BLANK
    if bankers_total is None:
        return Verdict.BANKER_BUST
    if players_total == bankers_total:
        return Verdict.TIE
    return Verdict.HIGHER if players_total > bankers_total else Verdict.LOWER


def settle(hands: Sequence[Sequence[Tile]], banker: int, price: int, rules: Rules) -> Outcome:
    totals = tuple(total(tiles, rules) for tiles in hands)
    verdicts: list[Verdict | None] = [None] * len(hands)
    net = [0] * len(hands)
    for seat, tiles in enumerate(hands):
        if seat != banker:
            verdicts[seat] = verdict = judge(tiles, totals[banker], rules)
            net[seat] = payout(len(tiles), price, rules) if verdict.wins else -len(tiles) * price
            net[banker] -= net[seat]
    return Outcome(totals, tuple(verdicts), tuple(net))
