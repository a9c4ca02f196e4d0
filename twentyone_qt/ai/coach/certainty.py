"""Works out when the rules alone make a seat certain to win or to lose the match.

A result is certain only if it holds whatever tiles come and however anybody plays, the seat itself
included. Each hand is looked at apart from the others, as if no two could need the same tile. That
can miss a certainty, but can never claim a false one. Amounts are in chips.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.rules import MOST_TILES, TARGET, Rules
from twentyone_qt.engine.scoring import longest_win, payout, tile_counts, total, totals
from twentyone_qt.engine.settlement import judge
from twentyone_qt.engine.tiles import DOUBLE_BLANK, Tile
from twentyone_qt.engine.view import Status, View

WON, LOST = 1.0, 0.0
"""The chances of a sure win (coming first alone) and a sure loss (no share of first place)."""

LEAST_CHANCE = 1e-6
"""An estimated chance stays this far from 0 and 1, so as not to seem sure. Chosen by judgement."""

_Nets = dict[int, set[int]]
"""Maps each player of a round to every net gain or loss that they could still end it with."""


def as_estimate(chance: float) -> float:
    return min(max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE)


def certain_between_rounds(
    seat: int, chips: Sequence[int], price: int, rules: Rules, rounds_left: int, next_banker: int
) -> float | None:
    """`WON` or `LOST` if the seat's result in the match is already certain, and otherwise None."""
    swings = _Swings(len(chips), price, rules, rounds_left, next_banker)
    return _certain(seat, chips, next_banker, [{}], swings)


@lru_cache(maxsize=16)
def certain_after(view: View, action: Action) -> float | None:
    """`WON` or `LOST` if the action makes the viewer's result in the match certain, else None."""
    assert view.viewer is not None and view.rounds_left is not None
    swings = _Swings(len(view.hands), view.price, view.rules, view.rounds_left, view.next_banker)
    return _certain(view.viewer, view.opening_chips, view.banker, _endings(view, action), swings)


class _Swings:
    """The most that one seat could gain on another in the rounds that are left."""

    def __init__(
        self, seats: int, price: int, rules: Rules, rounds_left: int, next_banker: int
    ) -> None:
        self._seats = seats
        self._bankers = [(next_banker + later) % seats for later in range(rounds_left)]
        self._biggest_win = payout(longest_win(rules), price, rules)
        self._biggest_loss = MOST_TILES * price

    def most(self, gainer: int, loser: int) -> int:
        """The most chips that `gainer` could gain on `loser` in the rounds that are left.

        A banker wins or loses against every player at once, so those rounds count for each seat.
        """
        collecting, paying = self._bankers.count(gainer), self._bankers.count(loser)
        both_playing = len(self._bankers) - collecting - paying
        return (
            collecting * self._seats * self._biggest_loss
            + paying * self._seats * self._biggest_win
            + both_playing * (self._biggest_win + self._biggest_loss)
        )


def _certain(
    seat: int, chips: Sequence[int], banker: int, endings: Iterable[_Nets], swings: _Swings
) -> float | None:
    rivals = [other for other in range(len(chips)) if other != seat]
    could_win = could_fall_short = False
    for nets in endings:
        best = _after(chips, banker, _best_for(seat, chips, nets, swings))
        could_win |= all(best[seat] + swings.most(seat, one) >= best[one] for one in rivals)
        for rival in rivals:
            worst = _after(chips, banker, _worst_for(seat, rival, banker, nets))
            could_fall_short |= worst[rival] + swings.most(rival, seat) >= worst[seat]
        if could_win and could_fall_short:
            return None
    return WON if could_win else LOST


def _best_for(seat: int, chips: Sequence[int], nets: _Nets, swings: _Swings) -> dict[int, int]:
    """Each player's net chips in the ending of the round that best helps `seat` to come first.

    A banker wants every player to lose all they can. A player wants the others to take all they can
    from the banker, short of getting too far ahead.
    """
    if seat not in nets:
        return {player: min(possible) for player, possible in nets.items()}
    own = chips[seat] + max(nets[seat])
    return {
        player: max(
            (net for net in possible if chips[player] + net <= own + swings.most(seat, player)),
            default=min(possible),
        )
        for player, possible in nets.items()
    }


def _worst_for(seat: int, rival: int, banker: int, nets: _Nets) -> dict[int, int]:
    """Each player's net chips in the ending of the round that puts `rival` furthest past `seat`."""
    return {
        player: max(possible) if player == rival or seat == banker else min(possible)
        for player, possible in nets.items()
    }


def _after(chips: Sequence[int], banker: int, nets: dict[int, int]) -> list[int]:
    after = [own + nets.get(seat, 0) for seat, own in enumerate(chips)]
    after[banker] -= sum(nets.values())
    return after


def _endings(view: View, action: Action) -> Iterator[_Nets]:
    """Yield each player's possible net chips, for each total that the banker could end on."""
    added = _counts_added(view.unseen, view.rules)
    stood = {seat: _hands_behind(view, seat) for seat in view.players}
    if view.viewer in stood and action == STAND:
        stood[view.viewer] = [view.own.seen]

    def counts_by_size(seat: int) -> dict[int, set[int]]:
        """The counts up to 21 that a hand still in play could end on, by its number of tiles."""
        hand = view.hands[seat]
        must_draw = not hand.size or (seat == view.viewer and action == DRAW)
        counts = totals(hand.seen, view.rules)
        return {
            size: {a + b for a in counts for b in added[size - len(hand.seen)] if a + b <= TARGET}
            for size in range(hand.size + must_draw, MOST_TILES + 1)
        }

    def nets(seat: int, bankers_total: int | None) -> set[int]:
        if view.hands[seat].status is Status.BUST:
            return {-view.hands[seat].size * view.price}
        if seat in in_play:
            return _nets_in_play(view, seat, in_play[seat], bankers_total)
        wins = {judge(tiles, bankers_total, view.rules).wins for tiles in stood[seat]}
        size = view.hands[seat].size
        return {payout(size, view.price, view.rules) if won else -size * view.price for won in wins}

    in_play = {seat: counts_by_size(seat) for seat in view.players if not stood[seat]}
    bankers_totals = [None, *set().union(*counts_by_size(view.banker).values())]
    if view.banking and action == STAND:
        bankers_totals = [total(view.own.seen, view.rules)]
    for bankers_total in bankers_totals:
        yield {seat: nets(seat, bankers_total) for seat in view.players}


def _hands_behind(view: View, seat: int) -> list[tuple[Tile, ...]]:
    """The hands that a player who stood may hold: one for each way that it could be judged."""
    hand = view.hands[seat]
    if hand.status is not Status.STOOD:
        return []
    whole = ((*hand.seen, *rest) for rest in combinations(view.unseen, hand.hidden.count(None)))
    kinds = {(total(tiles, view.rules), judge(tiles, TARGET, view.rules)): tiles for tiles in whole}
    return [tiles for (count, _), tiles in kinds.items() if count is not None]


def _nets_in_play(
    view: View, seat: int, counts_by_size: dict[int, set[int]], bankers_total: int | None
) -> set[int]:
    """The possible net chips of a player who may still buy tiles, against one banker's total."""
    may_hold_the_double_blank = DOUBLE_BLANK in (*view.unseen, *view.hands[seat].seen)
    nets = set()
    for size, counts in counts_by_size.items():
        nets.add(-size * view.price)
        if not counts:
            break  # Every hand of this size is bust.
        is_unbeatable = size == 3 and TARGET in counts and may_hold_the_double_blank
        if bankers_total is None or max(counts) > bankers_total or is_unbeatable:
            nets.add(payout(size, view.price, view.rules))
    return nets


def _counts_added(tiles: Sequence[Tile], rules: Rules) -> list[set[int]]:
    """For each n from 0, the counts up to 21 that any n of the tiles can add up to."""
    added: list[set[int]] = [{0}, *(set() for _ in range(MOST_TILES))]
    for tile in tiles:
        counts = tile_counts(tile, rules.half_doubles)
        for size in range(MOST_TILES, 0, -1):
            added[size] |= {a + b for a in added[size - 1] for b in counts if a + b <= TARGET}
    return added
