"""How a typical round goes under some rules, before any tile has been seen."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import BUST, EMPTY, TOTALS, Array, Hands, hands_for
from twentyone_qt.ai.players.heuristics import USUAL_STOP
from twentyone_qt.ai.search.lookahead import Pool, Tree
from twentyone_qt.engine.rules import Rules


class TypicalPlay(NamedTuple):
    """Tables for a round against a banker who stands on 18, with the whole set to draw from."""

    tree: Tree
    """The tree of every hand that a player can reach from no tiles."""
    reaches: Array
    """[hand, total] The chance that a banker with each hand ends on at least each total."""
    beaten: Array
    """[hand] The chance that the banker beats a player who stands on each hand."""
    worth: Array
    """[hand] Each hand's expected gain for a skilled player, in tile prices."""

    @property
    def bankers_totals(self) -> Array:
        """[total] The chance that the banker ends on each total, where 0 is a bust."""
        return -np.diff(np.concatenate([[1], self.reaches[EMPTY, 1:], [0]]))


@lru_cache(maxsize=2)
def typical_play(rules: Rules) -> TypicalPlay:
    hands = hands_for(rules)
    tree, reaches = _tree_and_reaches(Rules(half_doubles=rules.half_doubles))
    beaten = reaches[EMPTY, hands.total].astype(float) * ~hands.unbeatable
    worth = hands.pays - hands.swing * beaten
    draw = tree.drawing(worth[None, tree.held], -1.0 - hands.size[tree.held])[0]
    worth[tree.held] = np.maximum(worth[tree.held], draw)
    return TypicalPlay(tree, reaches, beaten, worth)


@cache
def _tree_and_reaches(rules: Rules) -> tuple[Tree, Array]:
    """Build the large tables of `TypicalPlay`, cached apart as only half doubles change them."""
    hands = Hands(rules)
    pool = Pool.whole_set(hands)
    reaches = (hands.total[:, None] >= TOTALS).astype(np.float32)
    reaches[BUST] = 0
    for layer in reversed(hands.by_size):
        drawing = layer[hands.total[layer] < USUAL_STOP]
        chances = pool.chances(hands, drawing)[:, None]
        reaches[drawing] = (chances @ reaches[hands.child[drawing]])[:, 0]
    return Tree(hands, EMPTY, pool), reaches
