"""Solves the two-seat game by discounted counterfactual regret minimisation (DCFR)."""

import numpy as np

from generate.solver.duel import Duel, Policy
from twentyone_qt.ai.hands import BUST, Array

_USUAL_STAND = 18
_UNVISITED = 1e-9
"""Added to every reach, so that a state that play never comes to still gets a sound average."""


class _RegretMatcher:
    """Learns one side's strategy for the solver, by the algorithm called regret matching.

    An action is played more often the better it would have done in earlier iterations. The arrays
    are [action, ...], where the further axes number the positions of the game.
    """

    def __init__(self, fallback: Array) -> None:
        self.current = self._fallback = fallback
        """The chance of each action now. The fallback is for a choice with no positive regret."""
        self._regret = np.zeros_like(fallback)
        """How much better each action would have done, with old iterations discounted."""
        self._sum = np.zeros_like(fallback)
        """The strategies so far, weighted by their reach and towards the later ones."""

    @property
    def average(self) -> Array:
        """[action, ...] The strategy that converges, which `current` need not."""
        return np.asarray(self._sum / self._sum.sum(axis=0))

    def learn(self, values: Array, iteration: int) -> None:
        """Move towards the actions whose `values` [action, ...] beat the current mix."""
        self._regret += values - (self.current * values).sum(axis=0)
        kept = np.float32(iteration**1.5 / (iteration**1.5 + 1))
        self._regret *= np.where(self._regret > 0, kept, np.float32(0.5))
        liked = np.maximum(self._regret, 0)
        weight = liked.sum(axis=0)
        self.current = np.divide(liked, weight, out=self._fallback.copy(), where=weight > 0)

    def remember(self, reach: Array, iteration: int) -> None:
        """Add the current strategy to the average. `reach` [...] is each choice's weight."""
        self._sum += iteration**2 * (reach + _UNVISITED) * self.current


class Solver:
    """Improves the player's and the banker's strategies against each other, in turn."""

    def __init__(self, duel: Duel) -> None:
        self._duel = duel
        self._iteration = 0
        self._showdowns = [
            (bankers, wins.astype(np.float32))
            for bankers, wins in map(duel.showdown, range(len(duel.publics)))
        ]
        """`Duel.showdown` of each public, kept because every iteration needs it twice."""
        self._buying = _RegretMatcher(np.full((2, len(duel.keys)), 1 / 2))
        """[2, state] Buy, or stand."""
        self._showing = _RegretMatcher(np.full((3, len(duel.show_keys)), 1 / 3))
        """[option, showing] Which tile to turn up."""
        draws = np.repeat(duel.hands.total[:, None] < _USUAL_STAND, len(duel.publics), axis=1)
        self._drawing = _RegretMatcher(np.array([draws, ~draws], np.float32))
        """[2, hand, public] Draw, or stand."""

    @property
    def player(self) -> Policy:
        return Policy(self._buying.average[0], self._showing.average.T)

    @property
    def banker(self) -> Array:
        """[hand, public] The chance of drawing."""
        return np.asarray(self._drawing.average[0])

    def iterate(self) -> None:
        self._iteration += 1
        self._teach_banker()
        self._teach_player()

    @property
    def _policy(self) -> Policy:
        return Policy(self._buying.current[0], self._showing.current.T)

    def _teach_banker(self) -> None:
        duel = self._duel
        hands = self._duel.hands
        two, three = duel.reach(self._policy)
        self._buying.remember(two, self._iteration)
        self._showing.remember(three, self._iteration)
        standing = (two * self._buying.current[1]).astype(np.float32)  # [state]
        # [public, hand] The chance of meeting such a player and winning by standing.
        by_public = np.zeros((len(duel.publics), len(hands)), np.float32)
        for public, (bankers, wins) in enumerate(self._showdowns):
            by_public[public, bankers] = wins @ standing[duel.states_of[public]]
        # [2, hand, public] The same for drawing, which the loop fills in, and for standing.
        values = np.array([np.zeros_like(by_public.T), by_public.T], order="C")
        worth = np.zeros_like(values[0])  # [hand, public] The same for the current mix of the two.
        for layer in reversed(hands.by_size[1:]):
            for children in hands.child[layer].T:
                values[0, layer[children != BUST]] += worth[children[children != BUST]]
            worth[layer] = (values[:, layer] * self._drawing.current[:, layer]).sum(axis=0)
        self._drawing.learn(values, self._iteration)

    def _teach_player(self) -> None:
        draw, stand = self._drawing.current  # Each [hand, public].
        reach = self._duel.bankers_reach(draw)
        self._drawing.remember(reach, self._iteration)
        stands = np.ascontiguousarray((reach * stand).T)  # [public, hand]
        losing = [stands[n, bankers] @ wins for n, (bankers, wins) in enumerate(self._showdowns)]
        values = self._duel.values(np.concatenate(losing), self._policy)
        self._buying.learn(np.array([values.buy, values.stand]), self._iteration)
        self._showing.learn(values.show.T, self._iteration)
