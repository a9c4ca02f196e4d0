"""The two-seat game under Standard rules, as arrays. Values are the player's, in tile prices.

A player's *state* is the tiles turned up and the whole hand. With two tiles hidden the choice is
to buy or stand; with three, which to turn up. The banker knows only the tiles turned up.

Beside the axes that `hands` defines, arrays here have:

    state    every state with two tiles hidden
    showing  every state with three
    option   the three hidden tiles, in the order of their kinds
    public   every set of tiles turned up
    banker   whichever of the banker's hands are being worked on
"""

from math import perm

import numpy as np

from twentyone_qt.ai.hands import BUST, Array, Hands, hands_for
from twentyone_qt.engine.rules import HIDDEN_TILES, STANDARD
from twentyone_qt.engine.tiles import TILES

_ORDERINGS = np.array(
    [[perm(n, k) for k in range(len(TILES))] for n in range(len(TILES) + 1)], float
)
"""A table whose entry [a, b] is the number of ways to draw b tiles in order from a tiles."""


def key(shown: Array | int, hand: Array | int) -> Array:
    """Encode face-up tiles and a whole hand as one number, which sorts by the face-up tiles."""
    return np.asarray(shown * len(hands_for(STANDARD)) + hand)


def meeting_chances(shown: int, held: Array, bankers: Array) -> Array:
    """[banker, n] The chance that the banker draws a hand's tiles in one given order.

    `bankers` [banker] are the banker's hands, and `held` [n] the player's, all showing `shown`.
    """
    hands = hands_for(STANDARD)
    left = hands.supply - hands.counts[shown]  # [kind]
    taken = hands.counts.take(bankers, axis=0).T.astype(int, order="C")  # [kind, banker]
    first, second = hidden_kinds(np.array([shown]), held, HIDDEN_TILES).T  # Each [n].
    same = first == second
    after = (left[:, None] - taken).astype(float)  # [kind, banker] What the banker leaves.
    # The ways to draw the banker's tiles, times the share of them that miss both hidden tiles.
    ways = _ORDERINGS.take(left[:, None] * len(TILES) + taken).prod(axis=0)
    ways /= _ORDERINGS[left.sum() - HIDDEN_TILES, hands.size[bankers]]
    chances = after[second].T - same
    chances *= (after * ways)[first].T
    chances /= left[first] * (left[second] - same)
    return np.asarray(chances)


def banker_wins(held: Array, bankers: Array) -> Array:
    """[banker, n] Whether each of `bankers` [banker] beats each of `held` [n]."""
    hands = hands_for(STANDARD)
    return np.asarray((hands.total[bankers, None] >= hands.total[held]) & ~hands.unbeatable[held])


def hidden_kinds(shown: Array, held: Array, count: int) -> Array:
    """[n, count] The kinds of the hidden tiles, ascending: those in `held` but not in `shown`."""
    hands = hands_for(STANDARD)
    hidden = hands.counts[held] - hands.counts[shown]
    kinds = np.tile(np.arange(hidden.shape[1]), len(held))
    return np.repeat(kinds, hidden.ravel()).reshape(-1, count)


def best_stopping(hands: Hands, bankers: Array, standing: Array) -> tuple[Array, Array]:
    """The banker's chances of a win with best play, and by drawing, given those by `standing`.

    `bankers` [banker] is ascending, and holds every hand that can follow from one in it.
    `standing` and both results are [banker, ...]: any further axes are carried along.
    """
    row = np.full(len(hands), BUST)  # [hand] Its place in `bankers`.
    row[bankers] = np.arange(len(bankers))
    best = np.zeros((len(bankers) + 1, *standing.shape[1:]))  # The spare row is for a bust.
    drawing = np.zeros_like(standing)
    for size in np.unique(hands.size[bankers])[::-1]:
        layer = np.flatnonzero(hands.size[bankers] == size)
        children = row.take(hands.child.take(bankers[layer], axis=0).T)  # [kind, n]
        # Heavy tiles bust every long hand, so their kinds need not be added up.
        drawing[layer] = best.take(children[(children != BUST).any(axis=1)], axis=0).sum(axis=0)
        best[layer] = np.maximum(standing[layer], drawing[layer])
    return best[:BUST], drawing
