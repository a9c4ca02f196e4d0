"""Solves the two-seat game by discounted counterfactual regret minimisation (DCFR)."""

import numpy as np

from twentyone_qt.ai.duel import Duel, Policy
from twentyone_qt.ai.hands import BUST, Array

_USUAL_STAND = 18
_UNVISITED = 1e-9
"""Added to every reach, so that a state that play never comes to still gets a sound average."""


class _Learner:
    """Regret matching for many choices at once. The first axis is the option."""

    def __init__(self, fallback: Array) -> None:
        self.current = self._fallback = fallback
        self._regret = np.zeros_like(fallback)
        self._sum = np.zeros_like(fallback)

    @property
    def average(self) -> Array:
        return np.asarray(self._sum / self._sum.sum(axis=0))

    def learn(self, values: Array, iteration: int) -> None:
        self._regret += values - (self.current * values).sum(axis=0)
        kept = np.float32(iteration**1.5 / (iteration**1.5 + 1))
        self._regret *= np.where(self._regret > 0, kept, np.float32(0.5))
        liked = np.maximum(self._regret, 0)
        weight = liked.sum(axis=0)
        self.current = np.divide(liked, weight, out=self._fallback.copy(), where=weight > 0)

    def remember(self, reach: Array, iteration: int) -> None:
        self._sum += iteration**2 * (reach + _UNVISITED) * self.current


class Solver:
    def __init__(self, duel: Duel) -> None:
        self._duel, self._iteration = duel, 0
        self._showdowns = [
            (bankers, wins.astype(np.float32))
            for bankers, wins in map(duel.showdown, range(len(duel.publics)))
        ]
        self._buying = _Learner(np.full((2, len(duel.keys)), 1 / 2))
        self._showing = _Learner(np.full((3, len(duel.show_keys)), 1 / 3))
        draws = np.repeat(duel.hands.total[:, None] < _USUAL_STAND, len(duel.publics), axis=1)
        self._drawing = _Learner(np.array([draws, ~draws], np.float32))

    @property
    def player(self) -> Policy:
        return Policy(self._buying.average[0], self._showing.average.T)

    @property
    def banker(self) -> Array:
        """The chance of drawing, by the banker's hand and the tiles turned up."""
        return np.asarray(self._drawing.average[0])

    def iterate(self) -> None:
        self._iteration += 1
        self._teach_banker()
        self._teach_player()

    @property
    def _policy(self) -> Policy:
        return Policy(self._buying.current[0], self._showing.current.T)

    def _teach_banker(self) -> None:
        duel, hands = self._duel, self._duel.hands
        two, three = duel.reach(self._policy)
        self._buying.remember(two, self._iteration)
        self._showing.remember(three, self._iteration)
        standing = (two * self._buying.current[1]).astype(np.float32)
        by_public = np.zeros((len(duel.publics), len(hands)), np.float32)
        for public, (bankers, wins) in enumerate(self._showdowns):
            by_public[public, bankers] = wins @ standing[duel.states_of[public]]
        values = np.array([np.zeros_like(by_public.T), by_public.T], order="C")
        worth = np.zeros_like(values[0])
        for layer in reversed(hands.by_size[1:]):
            for children in hands.child[layer].T:
                values[0, layer[children != BUST]] += worth[children[children != BUST]]
            worth[layer] = (values[:, layer] * self._drawing.current[:, layer]).sum(axis=0)
        self._drawing.learn(values, self._iteration)

    def _teach_player(self) -> None:
        draw, stand = self._drawing.current
        reach = self._duel.bankers_reach(draw)
        self._drawing.remember(reach, self._iteration)
        stands = np.ascontiguousarray((reach * stand).T)
        losing = [stands[n, bankers] @ wins for n, (bankers, wins) in enumerate(self._showdowns)]
        values = self._duel.values(np.concatenate(losing), self._policy)
        self._buying.learn(np.array([values.buy, values.stand]), self._iteration)
        self._showing.learn(values.show.T, self._iteration)
