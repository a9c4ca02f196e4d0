"""Look-ahead over the tiles that one hand may yet draw."""

from typing import NamedTuple, Self

import numpy as np

from twentyone_qt.ai.hands import Array, Hands


class Pool(NamedTuple):
    """The tiles that a hand may draw from, counted by kind."""

    supply: Array
    """[kind] How many tiles of each kind are not seen elsewhere, the hand's own included."""
    weight: Array
    """[kind] How likely a tile of each kind is to be in the boneyard, and not in another hand."""

    @classmethod
    def whole_set(cls, hands: Hands) -> Self:
        return cls(hands.supply, np.ones(len(hands.supply)))

    def chances(self, hands: Hands, layer: Array) -> Array:
        """[n, kind] The chance of the next tile, for each hand of `layer` [n]."""
        left = self.supply.astype(float) - hands.counts.take(layer, axis=0)
        return np.asarray(left * self.weight / np.maximum(left @ self.weight, 1e-12)[:, None])


class Edges(NamedTuple):
    """The edges that leave one layer of a `Tree`: each is a hand and a tile that it can take.

    Most tiles bust a long hand, so a list of the others is far quicker than a table of them all.
    """

    parent: Array
    """[edge] The index, in its layer, of the hand that each edge starts from."""
    kind: Array
    """[edge] The kind of tile that each edge adds to its hand."""
    chance: Array
    """[edge] The chance of drawing each edge's tile."""

    def where(self, chosen: Array) -> "Edges":
        return Edges(*(values.take(chosen) for values in self))

    def with_chances(self, chances: Array) -> "Edges":
        """A copy of the edges, with their chances taken from `chances` [n, kind]."""
        return self._replace(chance=chances.take(self.parent * chances.shape[1] + self.kind))


class Layer(NamedTuple):
    """The hands of a `Tree` that hold one number of tiles."""

    nodes: slice
    size: int
    onward: Edges
    child: Array
    """[edge] The index, in the next layer, of the hand that each `onward` edge leads to."""
    left_out: Edges
    """The edges to hands too rare to search. Such a hand is valued the same as its parent."""

    def total(self, edges: Edges, values: Array | float = 1) -> Array:
        """[n] For each hand of the layer, the sum over its edges of chance times `values`."""
        return np.bincount(edges.parent, edges.chance * values, self.size)


class Tree:
    """The tree of all hands that one hand (node 0) can grow into, with a layer per added tile.

    Hands that are rarer than `least`, even for one who never stands, are left out.
    """

    def __init__(self, hands: Hands, start: int, pool: Pool, least: float = 0) -> None:
        self.layers: list[Layer] = []
        self.held: Array = np.array([], int)
        """[node] The number of the hand at each node of the tree."""
        held: Array = np.array([start])
        reach: Array = np.ones(1)  # [n] The chance of coming to each hand of the layer.
        while len(held):
            edges = _edges_from(hands, held, pool)
            child = hands.child.take(held[edges.parent] * len(pool.supply) + edges.kind)
            reach = np.bincount(child, reach[edges.parent] * edges.chance)
            is_kept = reach > least
            leads_on = is_kept.take(child)
            onward, left_out = np.flatnonzero(leads_on), np.flatnonzero(~leads_on)
            nodes = slice(len(self.held), len(self.held) + len(held))
            self.held = np.concatenate([self.held, held])
            kept = np.flatnonzero(is_kept)
            place = np.empty(len(reach), int)
            place[kept] = np.arange(len(kept))
            children = place.take(child.take(onward))
            self.layers.append(
                Layer(nodes, len(held), edges.where(onward), children, edges.where(left_out))
            )
            held, reach = kept, reach[kept]

    def drawing(self, stand: Array, bust: Array | float, chances: Array | None = None) -> Array:
        """[case, node] The worth of drawing one more tile at each node, and then playing best.

        `stand` [case, node] is the worth of standing, and `bust` that of going bust from there.
        `chances` [node, kind] replaces the tree's own.
        """
        bust = np.broadcast_to(bust, stand.shape)
        draw = np.empty(stand.shape)
        best = np.empty((len(stand), 0))  # [case, n] The worth of each hand of the next layer.
        for layer in reversed(self.layers):
            nodes, onward, left_out = layer.nodes, layer.onward, layer.left_out
            if chances is not None:
                onward = onward.with_chances(chances[nodes])
                left_out = left_out.with_chances(chances[nodes])
            stays = layer.total(left_out)
            busts = 1 - stays - layer.total(onward)
            draw[:, nodes] = stays * stand[:, nodes] + busts * bust[:, nodes]
            draw[:, nodes] += [layer.total(onward, worth.take(layer.child)) for worth in best]
            best = np.maximum(stand[:, nodes], draw[:, nodes])
        return draw

    def endings(self, draws: Array) -> tuple[Array, Array]:
        """The chances [case, node] that a turn ends by standing at each node, and by busting there.

        `draws` [case, node] is the chance of drawing at each node.
        """
        stood, bust = np.empty(draws.shape), np.empty(draws.shape)
        reach = np.ones((len(draws), 1))  # [case, n]
        for layer in self.layers:
            onward, stays = layer.onward, layer.total(layer.left_out)
            going = reach * draws[:, layer.nodes]
            stood[:, layer.nodes] = reach - going * (1 - stays)
            bust[:, layer.nodes] = going * (1 - stays - layer.total(onward))
            reach = np.array(
                [np.bincount(layer.child, one.take(onward.parent) * onward.chance) for one in going]
            )
        return stood, bust


def _edges_from(hands: Hands, held: Array, pool: Pool) -> Edges:
    """An edge for each hand of `held` [n] and each kind of tile that fits, even if none is left."""
    left = pool.supply.astype(np.int8) - hands.counts.take(held, axis=0)  # [n, kind]
    places = np.flatnonzero(hands.fits.take(held, axis=0))
    parent = places // len(pool.supply)
    kind = places - parent * len(pool.supply)
    in_all = left @ pool.weight
    return Edges(parent, kind, left.take(places) * pool.weight.take(kind) / in_all.take(parent))
