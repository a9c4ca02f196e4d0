"""The two-seat game under Standard rules, as arrays. Values are the player's, in tile prices.

A player's *state* is the tiles turned up and the whole hand. With two tiles hidden the choice is
to buy or stand; with three, which to turn up. The banker knows only the tiles turned up.
"""

from math import perm
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import BUST, EMPTY, Array, hands_for
from twentyone_qt.engine.rules import HIDDEN_TILES, STANDARD
from twentyone_qt.engine.tiles import TILES

_ORDERINGS = np.array(
    [[perm(n, k) for k in range(len(TILES))] for n in range(len(TILES) + 1)], float
)


class Policy(NamedTuple):
    """How a player plays."""

    buy: Array
    """The chance of buying, in each state with two tiles hidden."""
    show: Array
    """The chance of turning up each of three hidden tiles, in the order of their kinds."""


class Values(NamedTuple):
    stand: Array
    buy: Array
    show: Array
    game: float


def key(shown: Array | int, hand: Array | int) -> Array:
    """One number for a state. States with the same tiles turned up sort together."""
    return np.asarray(shown * len(hands_for(STANDARD)) + hand)


def meeting_chances(shown: int, held: Array, bankers: Array) -> Array:
    """For each banker's hand and each player's, the chance of drawing it in one given order."""
    hands = hands_for(STANDARD)
    left, taken = hands.supply - hands.counts[shown], hands.counts[bankers]
    first, second = hidden_kinds(np.array([shown]), held, HIDDEN_TILES).T
    same, after = first == second, (left - taken).astype(float)
    # The ways to draw the banker's tiles, times the share of them that miss both hidden tiles.
    ways = _ORDERINGS[left, taken].prod(axis=1)
    ways /= _ORDERINGS[left.sum() - HIDDEN_TILES, hands.size[bankers]]
    miss = after[:, first] * (after[:, second] - same) / (left[first] * (left[second] - same))
    return np.asarray(ways[:, None] * miss)


def banker_wins(held: Array, bankers: Array) -> Array:
    hands = hands_for(STANDARD)
    return np.asarray((hands.total[bankers, None] >= hands.total[held]) & ~hands.unbeatable[held])


def hidden_kinds(shown: Array, held: Array, count: int) -> Array:
    hands = hands_for(STANDARD)
    hidden = hands.counts[held] - hands.counts[shown]
    kinds = np.tile(np.arange(hidden.shape[1]), len(held))
    return np.repeat(kinds, hidden.ravel()).reshape(-1, count)


class Duel:
    def __init__(self) -> None:
        hands = self.hands = hands_for(STANDARD)
        with_two_more = hands.child[hands.child[:BUST]]
        shown = np.nonzero(with_two_more != BUST)[0]
        self.keys = np.unique(key(shown, with_two_more[with_two_more != BUST]))
        self.shown, self.held = np.divmod(self.keys, len(hands))
        self.publics, starts = np.unique(self.shown, return_index=True)
        self.states_of = list(map(slice, starts, [*starts[1:], len(self.keys)]))
        """For each set of tiles turned up, the states that look like it to the banker."""

        left = hands.supply - hands.counts[self.held]
        self.chance = left / left.sum(axis=1, keepdims=True)
        bought = hands.child[self.held]
        show_keys = key(self.shown[:, None], bought)
        self.show_keys = np.unique(show_keys[bought != BUST])
        self.after_buying = np.where(bought == BUST, BUST, self.show_keys.searchsorted(show_keys))
        shown, held = np.divmod(self.show_keys, len(hands))
        self.show_kinds = hidden_kinds(shown, held, HIDDEN_TILES + 1)
        turned_up = hands.child[shown[:, None], self.show_kinds]
        self.after_showing = self.keys.searchsorted(key(turned_up, held[:, None]))
        self._layers = [
            (np.flatnonzero(hands.size[self.shown] == n), np.flatnonzero(hands.size[shown] == n))
            for n in range(hands.size[self.shown].max() + 1)
        ]

        first, second = hidden_kinds(np.array([EMPTY]), self.held[self.states_of[0]], 2).T
        pairs = hands.supply[first] * (hands.supply[second] - (first == second))
        self.dealt = pairs * np.where(first == second, 1, 2) / perm(len(TILES), HIDDEN_TILES)

    def showdown(self, public: int) -> tuple[Array, Array]:
        """The banker's possible hands, and the chance that each comes and beats each state."""
        hands, shown, held = self.hands, self.publics[public], self.held[self.states_of[public]]
        possible = (hands.counts <= hands.supply - hands.counts[shown]).all(axis=1)
        bankers = np.flatnonzero(possible & (hands.size > 0))
        return bankers, meeting_chances(shown, held, bankers) * banker_wins(held, bankers)

    def standing(self, policy: Policy) -> Array:
        """The chance that a round ends with the player standing in each state."""
        return np.asarray(self.reach(policy)[0] * (1 - policy.buy))

    def reach(self, policy: Policy) -> tuple[Array, Array]:
        """The chance of coming to each state with two tiles hidden, and each with three."""
        two, three = np.zeros(len(self.keys)), np.zeros(len(self.show_keys) + 1)
        two[self.states_of[0]] = self.dealt
        for states, shows in self._layers:
            buying = (two[states] * policy.buy[states])[:, None] * self.chance[states]
            np.add.at(three, self.after_buying[states], buying)
            np.add.at(two, self.after_showing[shows], three[shows, None] * policy.show[shows])
        return two, three[:BUST]

    def values(self, losing: Array, policy: Policy | None = None) -> Values:
        """Given the chance of losing by standing in each state. With no policy, play is best."""
        stand = self.hands.pays[self.held] - losing * self.hands.swing[self.held]
        buy, two = np.zeros_like(stand), np.zeros_like(stand)
        show, three = np.zeros(self.after_showing.shape), np.zeros(len(self.show_keys))
        for states, shows in reversed(self._layers):
            show[shows] = options = two[self.after_showing[shows]]
            three[shows] = (options * policy.show[shows]).sum(1) if policy else options.max(1)
            lost = -(self.hands.size[self.held[states], None] + 1)
            after = self.after_buying[states]
            buy[states] = (self.chance[states] * np.where(after == BUST, lost, three[after])).sum(1)
            buys = policy.buy[states] if policy else buy[states] > stand[states]
            two[states] = stand[states] + buys * (buy[states] - stand[states])
        bust_on_the_deal = -HIDDEN_TILES * (1 - self.dealt.sum())
        return Values(stand, buy, show, self.dealt @ two[self.states_of[0]] + bust_on_the_deal)

    def bankers_reach(self, draw: Array) -> Array:
        """In how many orders the banker's choices lead to each hand. Both are hand by public."""
        reach = np.zeros(draw.shape, np.float32)
        reach[self.hands.by_size[1]] = 1
        for layer in self.hands.by_size[1:]:
            drawing = reach[layer] * draw[layer]
            for children in self.hands.child[layer].T:
                reach[children[children != BUST]] += drawing[children != BUST]
        return reach
