"""Counts, from one seat's view, what the next tile could do and how many chips are at stake."""

from itertools import product
from typing import NamedTuple

from twentyone_qt.engine.rules import TARGET
from twentyone_qt.engine.scoring import payout, total
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import Status, View


class Finish(NamedTuple):
    """The viewer's chips at the end of a match, with the best other seat and its chips."""

    chips: int
    rival: int
    rivals_chips: int

    @property
    def lead(self) -> int:
        return self.chips - self.rivals_chips


def busting(view: View) -> list[Tile]:
    """The unseen tiles that would bust the viewer."""
    return _making(None, view)


def making_21(view: View) -> list[Tile]:
    return _making(TARGET, view)


def helping(view: View) -> list[Tile]:
    """The unseen tiles that would raise the viewer's total or, for a player, leave it the same."""
    least = (total(view.own.seen, view.rules) or 0) + view.banking
    return [t for t in view.unseen if (total((*view.own.seen, t), view.rules) or 0) >= least]


def lowering(view: View) -> list[Tile]:
    """The unseen tiles that would lower the total, by making a blank or a double count less."""
    now = total(view.own.seen, view.rules) or 0
    return [t for t in view.unseen if (total((*view.own.seen, t), view.rules) or now) < now]


def _making(count: int | None, view: View) -> list[Tile]:
    return [tile for tile in view.unseen if total((*view.own.seen, tile), view.rules) == count]


def at_stake(view: View) -> int:
    """The difference in chips between the viewer's winning and losing the round as it stands."""
    hands = view.hands if view.banking else [view.own]
    return sum(
        payout(hand.size, view.price, view.rules) + hand.wager for hand in hands if hand.wager
    )


def finish_after(view: View, tiles: int, *, wins: bool) -> Finish | None:
    """How the match ends if the viewer, as a player, wins or loses with so many tiles.

    It is None before the last round, and while the figures depend on another hand too.
    """
    seat = view.viewer
    if view.rounds_left != 0 or seat is None or view.banking:
        return None
    others = [one for one in view.players if one != seat and view.hands[one].wager]
    if any(view.hands[one].status is Status.IN_PLAY for one in others):
        return None
    sizes = {seat: tiles} | {one: view.hands[one].size for one in others}
    finishes = set()
    for others_win in product((True, False), repeat=len(others)):
        chips = view.chips_with_wagers
        for (player, size), won in zip(sizes.items(), (wins, *others_win), strict=True):
            net = payout(size, view.price, view.rules) if won else -size * view.price
            chips[player] += net
            chips[view.banker] -= net
        rival = max((one for one in range(len(chips)) if one != seat), key=chips.__getitem__)
        finishes.add(Finish(chips[seat], rival, chips[rival]))
    return finishes.pop() if len(finishes) == 1 else None
