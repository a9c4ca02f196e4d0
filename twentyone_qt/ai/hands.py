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

`duel` adds the axes of the two-seat game.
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
"""Also any hand that the set cannot make. It indexes a spare last row of every array."""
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
        """[kind] How many tiles the set has."""
        self.counts = numbering.counts
        """[hand, kind] How many tiles the hand holds."""
        self.child = numbering.child
        """[hand, kind] The hand that one more tile makes."""
        self.fits = self.child != BUST
        """[hand, kind] Whether one more tile leaves it short of bust."""
        self.size = self.counts.sum(axis=1)
        """[hand] Its number of tiles, which is also its wager in tile prices."""
        self.total = numbering.total
        """[hand] Its best count."""
        self.safe = numbering.safe
        """[hand] The most that one more tile may count without busting it."""
        self.unbeatable = np.zeros(len(self), bool)
        """[hand] Whether it is the double-blank 21, which no banker beats."""
        for tiles in combinations(TILES, 3):
            if is_double_blank_21(tiles, rules):
                self.unbeatable[self.find(tiles)] = True
        self.strength = self.total + self.unbeatable
        """[hand] The lowest total with which a banker beats it. A bust's is 0."""
        self.pays_by_size = np.array([payout(size, 1, rules) for size in SIZES.tolist()])
        """[size] What a win pays, in tile prices."""
        self.pays = self.pays_by_size[self.size]
        """[hand] What a win pays, in tile prices."""
        self.swing = self.pays + self.size
        """[hand] What lies between winning and losing, in tile prices."""
        self.by_size = [np.flatnonzero(self.size[:BUST] == n) for n in range(self.size.max() + 1)]
        """For each number of tiles, the hands [n] that hold so many."""

    def __len__(self) -> int:
        return len(self.size)

    def is_bust(self, held: Array) -> Array:
        """[n] Whether each of `held` [n] is bust."""
        return np.asarray(held == BUST)

    def tally(self, held: Array, chances: Array) -> Array:
        """[size, strength] The `chances` of the hands `held`, added up. The two have one shape."""
        shape = len(SIZES), len(STRENGTHS)
        places = self.size[held] * len(STRENGTHS) + self.strength[held]
        return np.bincount(places.ravel(), chances.ravel(), shape[0] * shape[1]).reshape(shape)

    @property
    def nets(self) -> Array:
        """[result] The player's gain, in tile prices."""
        return np.concatenate([self.pays_by_size, -SIZES])

    def find(self, tiles: Iterable[Tile]) -> int:
        return reduce(lambda hand, tile: int(self.child[hand, self.kind_of[tile]]), tiles, EMPTY)

    def onward(self, start: int, supply: Array) -> list[Array]:
        """A hand, the hands that one more tile makes, those of two, and so on: each [n].

        `supply` [kind] is the most that a hand may hold.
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
    """The large parts of `Hands`, which no house rule but half doubles changes."""

    kinds: list[list[Tile]]
    counts: Array
    child: Array
    total: Array
    safe: Array


@cache
def _numbering(rules: Rules) -> _Numbering:
    """Number the hands breadth first, so that smaller hands have lower numbers.

    Flat buffers pass to NumPy at once, where nested lists would hold up the window.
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
    for held, example in zip(counts, examples, strict=True):  # Both grow as they are read.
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
