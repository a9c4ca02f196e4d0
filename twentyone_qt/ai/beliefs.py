"""What the other players are likely to be hiding, given how they played."""

from functools import cache
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import BUST, EMPTY, Array, Hands, hands_for
from twentyone_qt.ai.lookahead import STOPS, Pool, bankers_totals, drawing_values
from twentyone_qt.engine.rules import HIDDEN_TILES, MOST_TILES, TARGET, Rules
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import HandView, Status, View

_USUAL_STOP = 18
_WHIM = 0.02
"""How often anyone may do the unexpected, so that no way of playing is impossible."""
_SKILLED_SHARE = 0.7
"""The rest are taken to buy while `_SAFE_ENOUGH` pips are safe, whatever a win pays."""
_SAFE_ENOUGH = 4
_DOUBT = 0.02
"""A skilled player is unsure of a difference of this share of the hand's swing."""


class Habits(NamedTuple):
    """A typical player under some rules."""

    buys: Array
    """[hand] The chance of buying."""
    beaten: Array
    """[total] The swing that a banker's total wins from such a player, on average."""


def losing_chances(hands: Hands, totals: Array) -> Array:
    """[hand] The chance of being beaten, given the chances of the banker's `totals` [total]."""
    at_least = totals[::-1].cumsum()[::-1]
    return np.asarray(at_least[hands.total] * ~hands.unbeatable)


def beaten_swing(hands: Hands, held: Array, chances: Array) -> Array:
    """[total] The swing that a banker's total wins from a player, on average.

    The player has the hands in `held` with these `chances`. The two have any one shape.
    """
    stakes = chances * hands.swing[held] * ~hands.unbeatable[held]
    return np.bincount(hands.total[held].ravel(), stakes.ravel(), TARGET + 1).cumsum()


def _against_a_fixed_stop(hands: Hands, stop: int) -> tuple[Array, Array]:
    """The worth of standing [hand] and of buying [hand], with the whole set to draw from."""
    pool = Pool.whole_set(hands)
    totals = bankers_totals(hands, pool)[STOPS.tolist().index(stop)]
    stand = hands.pays - hands.swing * losing_chances(hands, totals)
    may_stand = np.where(hands.size < HIDDEN_TILES, -np.inf, stand)
    return stand, drawing_values(hands, EMPTY, pool, may_stand, -1.0 - hands.size)


@cache
def players_gain(rules: Rules) -> float:
    """Roughly what a skilled player gains in a round, against the banker's best fixed stop."""
    hands = hands_for(rules)
    return min(float(_against_a_fixed_stop(hands, stop)[1][EMPTY]) for stop in STOPS.tolist())


@cache
def habits(rules: Rules) -> Habits:
    hands = hands_for(rules)
    pool = Pool.whole_set(hands)
    dealing = hands.size < HIDDEN_TILES
    stand, draw = _against_a_fixed_stop(hands, _USUAL_STOP)
    # [hand] How often a skilled player buys.
    skilled = (1 + np.tanh((draw - stand) / (2 * _DOUBT * np.maximum(hands.swing, 1)))) / 2
    buys = _SKILLED_SHARE * skilled + (1 - _SKILLED_SHARE) * (hands.safe >= _SAFE_ENOUGH)
    buys = np.clip(buys, _WHIM, 1 - _WHIM)
    buys[dealing] = 1
    buys[hands.size == MOST_TILES] = 0
    buys[BUST] = 0
    reach = np.zeros(len(hands))  # [hand] The chance of coming to it.
    reach[EMPTY] = 1
    for layer in hands.by_size:
        flow = (reach[layer] * buys[layer])[:, None] * pool.chances(hands, layer)  # [n, kind]
        np.add.at(reach, hands.child[layer], flow)
    standing = (reach * (1 - buys))[:BUST]
    return Habits(buys, beaten_swing(hands, np.arange(len(standing)), standing))


class Guess(NamedTuple):
    """What one player's hidden pair may be."""

    held: Array
    """[unseen, unseen] The whole hand, if these two are its hidden tiles."""
    chance: Array
    """[unseen, unseen] How likely that is. It sums to 1, so a pair has half in each order."""


def guess(hand: HandView, unseen: tuple[Tile, ...], rules: Rules) -> Guess:
    """Weigh every way in which a typical player could have come to show this hand."""
    hands = hands_for(rules)
    buys = habits(rules).buys
    # [tile] The kind of each. Here the axis `tile` is the unseen tiles and then the shown ones.
    kinds = np.array([hands.kind_of[tile] for tile in (*unseen, *hand.shown)])

    def with_each_pair(shown: int) -> Array:
        """[tile, tile] The hand that each pair makes with the tiles shown so far."""
        return np.asarray(hands.child[hands.child[shown, kinds]][:, kinds])

    shown = EMPTY
    chance = 1 - np.eye(len(kinds))  # [tile, tile] The weight of each pair being the hidden one.
    busted_by = hand.shown[-1:] if hand.status is Status.BUST else ()
    for place in range(len(unseen), len(kinds) - len(busted_by)):
        # The tile turned up was the new one, or else either of the pair had just been bought.
        bought = chance * buys[with_each_pair(shown)]
        chance = (bought + bought[place] + bought[:, place, None]) * (1 - np.eye(len(kinds)))
        chance[place] = chance[:, place] = 0
        shown = int(hands.child[shown, kinds[place]])
    held = with_each_pair(shown)
    if busted_by:
        chance *= buys[held] * (hands.child[held, kinds[-1]] == BUST)
    elif hand.status is Status.BUST:
        chance *= held == BUST
    elif hand.status is Status.STOOD:
        chance *= (1 - buys[held]) * (held != BUST)
    count = len(unseen)
    return Guess(held[:count, :count], chance[:count, :count] / chance[:count, :count].sum())


def beliefs(view: View) -> tuple[dict[int, Guess], Array]:
    """A guess for each player who has played, and [unseen] each tile's chance of being free."""
    unseen = view.unseen
    alone = {
        seat: guess(hand, unseen, view.rules)
        for seat, hand in enumerate(view.hands)
        if hand.status is not Status.IN_PLAY and None in hand.hidden
    }
    guesses = dict(alone)
    # For each seat, [unseen] the chance that it does not hide the tile.
    free = {seat: np.ones(len(unseen)) for seat in alone}
    # Two hands cannot hide the same tile. A few sweeps let the guesses make room for each other.
    for seat in [*alone] * 3:
        others = np.prod([np.ones(len(unseen)), *(free[s] for s in alone if s != seat)], axis=0)
        chance = alone[seat].chance * others * others[:, None]
        guesses[seat] = Guess(alone[seat].held, chance / chance.sum())
        free[seat] = np.maximum(1 - 2 * guesses[seat].chance.sum(axis=0), 1e-6)
    taken = sum((1 - one for one in free.values()), np.zeros(len(unseen)))
    return guesses, np.maximum(1 - taken, 1e-6)
