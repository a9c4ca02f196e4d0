"""Exact look-ahead over the tiles that one hand may yet draw."""

from typing import NamedTuple, Self

import numpy as np

from twentyone_qt.ai.hands import BUST, EMPTY, Array, Hands
from twentyone_qt.engine.rules import TARGET

STOPS = np.arange(15, TARGET + 1)
"""[stop] The totals at which a banker might decide to stand."""
_NEGLIGIBLE = 2e-5


class Pool(NamedTuple):
    """What a hand draws from, by kind."""

    supply: Array
    """[kind] The tiles not seen elsewhere. The hand's own are still counted."""
    weight: Array
    """[kind] How likely such a tile is to be in the boneyard, and not hidden in another hand."""

    @classmethod
    def whole_set(cls, hands: Hands) -> Self:
        return cls(hands.supply, np.ones(len(hands.supply)))

    def chances(self, hands: Hands, layer: Array) -> Array:
        """[n, kind] The chance of the next tile, for each hand of `layer` [n]."""
        left = (self.supply - hands.counts[layer]) * self.weight
        return np.asarray(left / np.maximum(left.sum(axis=1, keepdims=True), 1e-12))


def drawing_values(hands: Hands, start: int, pool: Pool, stand: Array, bust: Array) -> Array:
    """[hand] For `start` and each hand after it, the worth of one more tile and then best play.

    `stand` [hand] is the worth of standing, and `bust` [hand] that of going bust from there.
    """
    best = stand.copy()
    draw = np.full(len(hands), -np.inf)
    for layer in reversed(hands.onward(start, pool.supply)):
        children = hands.child[layer]
        after = np.where(children == BUST, bust[layer, None], best[children])  # [n, kind]
        draw[layer] = (pool.chances(hands, layer) * after).sum(axis=1)
        best[layer] = np.maximum(stand[layer], draw[layer])
    return draw


def bankers_totals(hands: Hands, pool: Pool) -> Array:
    """[stop, total] The chance of each final total. What is missing from 1 is a bust."""
    totals = np.zeros((TARGET + 1, len(STOPS)))  # [total, stop]
    layer = np.array([EMPTY])  # [n] The hands of one size that may still draw.
    reach = np.ones((1, len(STOPS)))  # [n, stop] The chance of coming to each.
    while len(layer):
        chances = pool.chances(hands, layer)
        children = hands.child[layer]
        rows, kinds = np.nonzero((children != BUST) & (chances > 0))
        layer, arrivals = np.unique(children[rows, kinds], return_inverse=True)
        reach = _summed(arrivals, reach[rows] * chances[rows, kinds, None], len(layer))
        stops = hands.total[layer, None] >= STOPS  # [n, stop] Whether the banker stands.
        totals += _summed(hands.total[layer], reach * stops, len(totals))
        reach *= ~stops
        going_on = reach[:, -1] > _NEGLIGIBLE
        layer, reach = layer[going_on], reach[going_on]
    return totals.T


def _summed(groups: Array, rows: Array, count: int) -> Array:
    """[count, stop] The sums of `rows` [n, stop], by their `groups` [n].

    np.add.at does the same several times more slowly.
    """
    width = rows.shape[1]
    cells = (groups[:, None] * width + np.arange(width)).ravel()
    return np.bincount(cells, rows.ravel(), count * width).reshape(count, width).astype(float)
