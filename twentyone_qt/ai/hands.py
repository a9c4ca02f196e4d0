"""Every hand that is not bust, numbered, so that NumPy can work on all of them at once.

Tiles that count alike are one kind, and a hand is how many it holds of each kind.
"""

from array import array
from collections.abc import Iterable
from functools import cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twentyone_qt.engine.rules import MOST_TILES, Rules
from twentyone_qt.engine.scoring import is_double_blank_21, payout, safe_pips, tile_counts, total
from twentyone_qt.engine.tiles import TILES, Tile

Array = NDArray[Any]
EMPTY = 0
BUST = -1
"""Also any hand that the set cannot make. It indexes a spare last row of every array."""


class Hands:
    def __init__(self, rules: Rules) -> None:
        by_counts: dict[tuple[int, ...], list[Tile]] = {}
        for tile in TILES:
            by_counts.setdefault(tile_counts(tile, rules.half_doubles), []).append(tile)
        kinds = [by_counts[counts] for counts in sorted(by_counts, key=lambda c: (min(c), c))]
        self.kind_of = {tile: kind for kind, tiles in enumerate(kinds) for tile in tiles}
        self.supply = np.array([len(tiles) for tiles in kinds])
        counts, examples, child = _enumerate(kinds, rules)
        shape = len(counts) + 1, len(kinds)
        self.counts = np.frombuffer(b"".join([*counts, counts[EMPTY]]), np.int8).reshape(shape)
        self.child = np.append(child, np.full(len(kinds), BUST, np.int32)).reshape(shape)
        """The hand that one more tile of each kind makes."""
        self.size = self.counts.sum(axis=1)
        self.total = np.array([*(total(tiles, rules) for tiles in examples), 0])
        self.safe = np.array([*(safe_pips(tiles, rules) for tiles in examples), 0])
        self.unbeatable = np.array([*(is_double_blank_21(t, rules) for t in examples), False])
        self.pays = np.array([payout(size, 1, rules) for size in range(MOST_TILES + 1)])[self.size]
        self.swing = self.pays + self.size
        """What lies between winning with a hand and losing with it, in tile prices."""
        self.by_size = [np.flatnonzero(self.size[:BUST] == n) for n in range(self.size.max() + 1)]

    def __len__(self) -> int:
        return len(self.size)

    def find(self, tiles: Iterable[Tile]) -> int:
        return reduce(lambda hand, tile: int(self.child[hand, self.kind_of[tile]]), tiles, EMPTY)

    def onward(self, start: int, supply: Array) -> list[Array]:
        """A hand, the hands that one more tile from a supply makes, those of two, and so on."""
        layers = [np.array([start])]
        while True:
            children = self.child[layers[-1]]
            possible = (children != BUST) & (self.counts[layers[-1]] < supply)
            if not possible.any():
                return layers
            layers.append(np.unique(children[possible]))


@cache
def hands_for(rules: Rules) -> Hands:
    return Hands(rules)


def _enumerate(
    kinds: list[list[Tile]], rules: Rules
) -> tuple[list[bytes], list[tuple[Tile, ...]], "array[int]"]:
    """Each hand's counts, an example of it, and its children. Kinds come lightest first.

    Breadth first, so that smaller hands have lower numbers. Flat buffers pass to NumPy at once,
    where nested lists would hold up the window.
    """
    weights = [min(tile_counts(tiles[0], rules.half_doubles)) for tiles in kinds]
    counts = [bytes(len(kinds))]
    examples: list[tuple[Tile, ...]] = [()]
    numbers, child = {counts[EMPTY]: EMPTY}, array("i")
    for held, example in zip(counts, examples, strict=True):  # Both grow as they are read.
        children, safe = [BUST] * len(kinds), safe_pips(example, rules)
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
    return counts, examples, child
