"""Every state of the two-seat game. `twentyone_qt.ai.solved.states` names the arrays' axes."""

from math import perm
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import BUST, EMPTY, Array, hands_for
from twentyone_qt.ai.solved.states import banker_wins, hidden_kinds, key, meeting_chances
from twentyone_qt.engine.rules import HIDDEN_TILES, STANDARD
from twentyone_qt.engine.tiles import TILES


class Policy(NamedTuple):
    """A player's strategy in the two-seat game: the chance of each choice in each state."""

    buy: Array
    """[state] The chance of buying."""
    show: Array
    """[showing, option] The chance of turning that tile up."""


class Values(NamedTuple):
    """What each of the player's options is worth, against one banker."""

    stand: Array
    """[state] The worth of standing."""
    buy: Array
    """[state] The worth of buying."""
    show: Array
    """[showing, option] The worth of turning that tile up."""
    game: float
    """The worth of a whole round, before the deal."""


class Duel:
    """Numbers every state of the game, and carries chances forwards and values backwards."""

    def __init__(self) -> None:
        hands = self.hands = hands_for(STANDARD)
        # [hand, kind, kind], without the spare row.
        with_two_more = hands.child[hands.child[:BUST]]
        shown = np.nonzero(with_two_more != BUST)[0]
        self.keys = np.unique(key(shown, with_two_more[with_two_more != BUST]))
        """[state] Its `key`, ascending."""
        self.shown, self.held = np.divmod(self.keys, len(hands))
        """Each [state]: the hand that its turned-up tiles make, and the whole hand."""
        self.publics, starts = np.unique(self.shown, return_index=True)
        """[public] The hand that those tiles make, ascending."""
        self.states_of = list(map(slice, starts, [*starts[1:], len(self.keys)]))
        """For each public, the slice of the states that look like it to the banker."""

        left = hands.supply - hands.counts[self.held]
        self.chance = left / left.sum(axis=1, keepdims=True)
        """[state, kind] The chance of buying such a tile."""
        bought = hands.child[self.held]  # [state, kind]
        show_keys = key(self.shown[:, None], bought)
        self.show_keys = np.unique(show_keys[bought != BUST])
        """[showing] Its `key`, ascending."""
        self.after_buying = np.where(bought == BUST, BUST, self.show_keys.searchsorted(show_keys))
        """[state, kind] The showing that such a tile leads to, or `BUST`."""
        shown, held = np.divmod(self.show_keys, len(hands))
        self.show_kinds = hidden_kinds(shown, held, HIDDEN_TILES + 1)
        """[showing, option] The tile's kind."""
        turned_up = hands.child[shown[:, None], self.show_kinds]  # [showing, option]
        self.after_showing = self.keys.searchsorted(key(turned_up, held[:, None]))
        """[showing, option] The state that turning the tile up leads to."""
        self._layers = [
            (np.flatnonzero(hands.size[self.shown] == n), np.flatnonzero(hands.size[shown] == n))
            for n in range(hands.size[self.shown].max() + 1)
        ]
        """For each number of tiles turned up, its states [n] and its showings [n]."""

        first, second = hidden_kinds(np.array([EMPTY]), self.held[self.states_of[0]], 2).T
        pairs = hands.supply[first] * (hands.supply[second] - (first == second))
        self.dealt = pairs * np.where(first == second, 1, 2) / perm(len(TILES), HIDDEN_TILES)
        """[n] The chance of being dealt each state of the first public, which shows nothing."""

    def showdown(self, public: int, among: Array | bool = True) -> tuple[Array, Array]:
        """The banker's possible hands [banker], and the chance of each coming and winning.

        The chance is [banker, n], against each of the public's states, for one order of drawing.
        `among` [hand] says which hands are of interest; leaving out the rest saves time.
        """
        hands = self.hands
        shown = self.publics[public]
        held = self.held[self.states_of[public]]
        possible = (hands.size > 0) & among  # [hand]
        for kind in np.flatnonzero(hands.counts[shown]):
            possible &= hands.counts[:, kind] <= hands.supply[kind] - hands.counts[shown, kind]
        bankers = np.flatnonzero(possible)
        return bankers, meeting_chances(shown, held, bankers) * banker_wins(held, bankers)

    def standing(self, policy: Policy) -> Array:
        """[state] The chance that a round ends with the player standing there."""
        return np.asarray(self.reach(policy)[0] * (1 - policy.buy))

    def reach(self, policy: Policy) -> tuple[Array, Array]:
        """The chance of coming to each [state], and to each [showing]."""
        two = np.zeros(len(self.keys))
        three = np.zeros(len(self.show_keys) + 1)  # The spare place collects the busts.
        two[self.states_of[0]] = self.dealt
        for states, shows in self._layers:
            buying = (two[states] * policy.buy[states])[:, None] * self.chance[states]
            np.add.at(three, self.after_buying[states], buying)
            np.add.at(two, self.after_showing[shows], three[shows, None] * policy.show[shows])
        return two, three[:BUST]

    def values(self, losing: Array, policy: Policy | None = None) -> Values:
        """From `losing` [state], the chance of losing by standing. With no policy, play is best."""
        stand = self.hands.pays[self.held] - losing * self.hands.swing[self.held]
        buy = np.zeros_like(stand)
        two = np.zeros_like(stand)  # [state] Its worth.
        show = np.zeros(self.after_showing.shape)
        three = np.zeros(len(self.show_keys))  # [showing] Its worth.
        for states, shows in reversed(self._layers):
            show[shows] = options = two[self.after_showing[shows]]
            three[shows] = (options * policy.show[shows]).sum(1) if policy else options.max(1)
            # [n, 1] The wager that a bust costs.
            lost = -(self.hands.size[self.held[states], None] + 1)
            after = self.after_buying[states]
            buy[states] = (self.chance[states] * np.where(after == BUST, lost, three[after])).sum(1)
            buys = policy.buy[states] if policy else buy[states] > stand[states]
            two[states] = stand[states] + buys * (buy[states] - stand[states])
        bust_on_the_deal = -HIDDEN_TILES * (1 - self.dealt.sum())
        return Values(stand, buy, show, self.dealt @ two[self.states_of[0]] + bust_on_the_deal)

    def bankers_reach(self, draw: Array) -> Array:
        """[hand, public] In how many orders the banker's choices lead to a hand.

        `draw` [hand, public] is the banker's chance of drawing.
        """
        reach = np.zeros(draw.shape, np.float32)
        reach[self.hands.by_size[1]] = 1
        for layer in self.hands.by_size[1:]:
            drawing = reach[layer] * draw[layer]
            for children in self.hands.child[layer].T:
                reach[children[children != BUST]] += drawing[children != BUST]
        return reach
