"""Every hand that is not bust, numbered, so that NumPy can work on all of them at once.

Tiles that count alike are one kind, and a hand is how many it holds of each kind.

Throughout this package an array's shape is given in brackets, as in [hand, kind]. The axes are:

    hand      every numbered hand, and a spare last row for `BUST`
    kind      every kind of tile, lightest first
    total     a banker's final total, 0 to 21, where 0 stands for a bust
    strength  a player's final total, with 0 for a bust and 22 for the double-blank 21
    size      a hand's number of tiles, 0 to 9
    result    how a player's round ends: each size won, and then each size lost
    aim       what a value counts: chips, and in a match to come first, the chance of that too
    node      the hands of a `lookahead.Tree`
    case      the situations that are worked out side by side
    unseen    the tiles that the viewer cannot see, in the order of `View.unseen`
    n         whichever hands or states are being worked on

`solved.states` adds the axes of the two-seat game.
"""

from array import array
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from twentyone_qt.engine.rules import MOST_TILES, TARGET, Rules
from twentyone_qt.engine.scoring import is_double_blank_21, payout, safe_pips, tile_counts, total
from twentyone_qt.engine.tiles import TILES, Tile

Array = NDArray[Any]
EMPTY = 0
BUST = -1
"""The number of any bust or impossible hand. It indexes a spare last row of every array."""
SIZES = np.arange(MOST_TILES + 1)
TOTALS = np.arange(TARGET + 1)
STRENGTHS = np.arange(TARGET + 2)


class Hands:
    """Arrays of the size, total and payout of every possible hand, under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        numbering = _numbering(Rules(half_doubles=rules.half_doubles))
        kinds = numbering.kinds
        self.kind_of = {tile: kind for kind, tiles in enumerate(kinds) for tile in tiles}
        self.supply = np.array([len(tiles) for tiles in kinds])
        """[kind] How many tiles of each kind the full set has."""
        self.counts = numbering.counts
        """[hand, kind] How many tiles of each kind each hand holds."""
        self.child = numbering.child
        """[hand, kind] The number of the hand that results from adding a tile of that kind."""
        self.fits = self.child != BUST
        """[hand, kind] Whether the hand can take a tile of that kind without going bust."""
        self.size = self.counts.sum(axis=1)
        """[hand] Each hand's number of tiles, which is also its wager in tile prices."""
        self.total = numbering.total
        """[hand] Each hand's total: its highest count that is not over 21."""
        self.safe = numbering.safe
        """[hand] The most that one more tile may count without busting each hand."""
        self.unbeatable = np.zeros(len(self), bool)
        """[hand] Whether each hand is the double-blank 21, which no banker beats."""
        for tiles in combinations(TILES, 3):
            if is_double_blank_21(tiles, rules):
                self.unbeatable[self.find(tiles)] = True
        self.strength = self.total + self.unbeatable
        """[hand] The lowest total with which a banker beats each hand. A bust's is 0."""
        self.pays_by_size = np.array([payout(size, 1, rules) for size in SIZES.tolist()])
        """[size] What a win pays for each number of tiles, in tile prices."""
        self.pays = self.pays_by_size[self.size]
        """[hand] What a win with each hand pays, in tile prices."""
        self.swing = self.pays + self.size
        """[hand] The difference between winning and losing with each hand, in tile prices."""
        self.by_size = [np.flatnonzero(self.size[:BUST] == n) for n in range(self.size.max() + 1)]
        """For each number of tiles, the hands [n] that hold so many."""

    def __len__(self) -> int:
        return len(self.size)

    def is_bust(self, held: Array) -> Array:
        """[n] Whether each of the hand numbers in `held` [n] stands for a bust hand."""
        return np.asarray(held == BUST)

    def tally(self, held: Array, chances: Array) -> Array:
        """[size, strength] Sum the `chances` of the hands `held`, by their size and strength."""
        shape = len(SIZES), len(STRENGTHS)
        places = self.size[held] * len(STRENGTHS) + self.strength[held]
        return np.bincount(places.ravel(), chances.ravel(), shape[0] * shape[1]).reshape(shape)

    @property
    def nets(self) -> Array:
        """[result] The player's net gain for each way that a round can end, in tile prices."""
        return np.concatenate([self.pays_by_size, -SIZES])

    def find(self, tiles: Iterable[Tile]) -> int:
        return reduce(lambda hand, tile: int(self.child[hand, self.kind_of[tile]]), tiles, EMPTY)

    def onward(self, start: int, supply: Array) -> list[Array]:
        """The hands that `start` can grow into, as one array for each number of added tiles.

        The first array is `start` alone. `supply` [kind] is the most that a hand may hold.
        """
        layers = [np.array([start])]
        while True:
            children = self.child[layers[-1]]  # [n, kind]
            possible = (children != BUST) & (self.counts[layers[-1]] < supply)
            if not possible.any():
                return layers
            layers.append(np.unique(children[possible]))


@lru_cache(maxsize=2)  # An old match may be graded while one with other rules is played.
def hands_for(rules: Rules) -> Hands:
    return Hands(rules)


class _Numbering(NamedTuple):
    """The large arrays of `Hands`, cached apart because only half doubles change them."""

    kinds: list[list[Tile]]
    counts: Array
    child: Array
    total: Array
    safe: Array


@cache
def _numbering(rules: Rules) -> _Numbering:
    """Give every possible hand a number, breadth first, so that smaller hands have lower ones.

    Flat buffers convert to NumPy at once, where nested lists would freeze the window.
    """
    by_counts: dict[tuple[int, ...], list[Tile]] = {}
    for tile in TILES:
        by_counts.setdefault(tile_counts(tile, rules.half_doubles), []).append(tile)
    kinds = [by_counts[counts] for counts in sorted(by_counts, key=lambda c: (min(c), c))]
    weights = [min(tile_counts(tiles[0], rules.half_doubles)) for tiles in kinds]
    counts = [bytes(len(kinds))]
    examples: list[tuple[Tile, ...]] = [()]
    numbers = {counts[EMPTY]: EMPTY}
    child = array("i")
    for held, example in zip(counts, examples, strict=True):  # Both lists grow in this loop.
        children = [BUST] * len(kinds)
        safe = safe_pips(example, rules)
        for kind, tiles in enumerate(kinds):
            if weights[kind] > safe or len(example) == MOST_TILES:
                break
            if held[kind] < len(tiles):
                longer = held[:kind] + bytes([held[kind] + 1]) + held[kind + 1 :]
                if longer not in numbers:
                    numbers[longer] = len(counts)
                    counts.append(longer)
                    examples.append((*example, tiles[held[kind]]))
                children[kind] = numbers[longer]
        child.extend(children)
    return _Numbering(
        kinds,
        np.frombuffer(b"".join([*counts, counts[EMPTY]]), np.int8).reshape(-1, len(kinds)),
        np.append(child, np.full(len(kinds), BUST, np.int32)).reshape(-1, len(kinds)),
        np.array([*(total(tiles, rules) for tiles in examples), 0]),
        np.array([*(safe_pips(tiles, rules) for tiles in examples), 0]),
    )
