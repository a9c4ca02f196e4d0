"""The solved two-seat game, as it is shipped and as Master looks things up in it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from twentyone_qt.ai import duel
from twentyone_qt.ai.best_reply import best_stopping, losing_chances
from twentyone_qt.ai.duel import Duel, Policy
from twentyone_qt.ai.hands import Array, hands_for
from twentyone_qt.assets import resource
from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.rules import STANDARD
from twentyone_qt.engine.view import View

FILE = "two-seats.npz"
_CERTAIN = 255
"""Chances are stored in 255ths."""
_NOISE = 0.01
"""A chance below this is left over from the solver's early guesses."""
_SLIP = 1e-5
"""How often a player is taken to do anything at all, so that no table is impossible."""


@dataclass(frozen=True)
class Solution:
    """The arrays follow the numbering of `Duel`."""

    keys: Array
    show_keys: Array
    buy: Array
    show: Array
    stand_value: Array
    buy_value: Array
    standing: Array
    """How likely the player is to stand in each state: what the banker reasons from."""
    publics: Array
    draws: Array
    """A bit for each public state and banker's hand: whether the banker always draws."""
    mixed: Array
    """The places in `draws` where the banker sometimes draws instead."""
    mixed_draw: Array
    game_value: Array

    @classmethod
    def of(cls, game: Duel, player: Policy, banker: Array) -> Self:
        """Round strategies for storing, and value every state against the rounded banker."""
        draw = _rounded(banker.T).ravel()
        mixed = np.flatnonzero((draw > 0) & (draw < _CERTAIN))
        values = game.values(losing_chances(game, draw.reshape(banker.T.shape).T / _CERTAIN))
        buy, show = _rounded(player.buy), _rounded(player.show)
        buys, shows = _policy(buy, show)
        slipping = Policy(np.clip(buys, _SLIP, 1 - _SLIP), np.maximum(shows, _SLIP))
        return cls(
            game.keys.astype(np.int32),
            game.show_keys.astype(np.int32),
            buy,
            show,
            values.stand.astype(np.float32),
            values.buy.astype(np.float32),
            game.standing(slipping).astype(np.float32),
            game.publics,
            np.packbits(draw == _CERTAIN),
            mixed.astype(np.int32),
            draw[mixed],
            np.array(values.game),
        )

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **vars(self))

    @property
    def player(self) -> Policy:
        return _policy(self.buy, self.show)

    @property
    def banker(self) -> Array:
        """The chance of drawing, by the banker's hand and the tiles turned up."""
        shape = len(self.publics), len(hands_for(STANDARD))
        draw = np.unpackbits(self.draws, count=shape[0] * shape[1]).astype(np.float32)
        draw[self.mixed] = self.mixed_draw / _CERTAIN
        return draw.reshape(shape).T

    def chances(self, view: View) -> dict[Action, float]:
        """How often Master takes each legal action."""
        hands = hands_for(STANDARD)
        held = hands.find(view.own.seen)
        if view.banking:
            public = _place(self.publics, hands.find(view.hands[1 - view.banker].shown))
            draw = self._draw(public * len(hands) + held)
        elif not view.shows:
            draw = (
                self.buy[_place(self.keys, duel.key(hands.find(view.own.shown), held))] / _CERTAIN
            )
        else:
            weights = self.show[_place(self.show_keys, duel.key(hands.find(view.own.shown), held))]
            shows = sorted(view.shows, key=lambda show: hands.kind_of[show.tile])
            return dict(zip(shows, weights / weights.sum(), strict=True))
        return {DRAW: draw, STAND: 1 - draw}

    def values(self, view: View) -> dict[Action, float]:
        """Each action's worth to the viewer, against Master and with best play after it."""
        if view.banking:
            return self._bankers_values(view)
        hands = hands_for(STANDARD)
        shown, held = hands.find(view.own.shown), hands.find(view.own.seen)

        def options(shown: int) -> dict[Action, float]:
            state = _place(self.keys, duel.key(shown, held))
            return {DRAW: float(self.buy_value[state]), STAND: float(self.stand_value[state])}

        if not view.shows:
            return options(shown)
        return {
            show: max(options(hands.find((*view.own.shown, show.tile))).values())
            for show in view.shows
        }

    def _draw(self, place: int) -> float:
        index = _place(self.mixed, place)
        if index < len(self.mixed) and self.mixed[index] == place:
            return float(self.mixed_draw[index] / _CERTAIN)
        return float(self.draws[place // 8] >> (7 - place % 8) & 1)

    def _bankers_values(self, view: View) -> dict[Action, float]:
        hands = hands_for(STANDARD)
        shown, own = hands.find(view.hands[1 - view.banker].shown), hands.find(view.own.seen)
        states = slice(*(_place(self.keys, duel.key(n, 0)) for n in (shown, shown + 1)))
        held, likely = self.keys[states] % len(hands), self.standing[states].astype(float)
        bankers = np.concatenate(hands.onward(own, hands.supply - hands.counts[shown]))
        meeting = duel.meeting_chances(shown, held, bankers)
        standing = (meeting * duel.banker_wins(held, bankers)) @ likely
        drawing = best_stopping(hands, bankers, standing)[1]
        wins = np.array([drawing[0], standing[0]]) / (meeting[0] @ likely)
        draw, stand = wins * hands.swing[held[0]] - hands.pays[held[0]]
        return {DRAW: float(draw), STAND: float(stand)}


@cache
def shipped() -> Solution:
    with np.load(resource(FILE)) as arrays:
        return Solution(**arrays)


def _place(ordered: Array, value: Array | int) -> int:
    # In the array's own type, or NumPy would convert the whole array for each search.
    return int(ordered.searchsorted(ordered.dtype.type(value)))


def _rounded(chances: Array) -> Array:
    pure = np.where(chances < _NOISE, 0, np.where(chances > 1 - _NOISE, 1, chances))
    return np.round(pure * _CERTAIN).astype(np.uint8)


def _policy(buy: Array, show: Array) -> Policy:
    return Policy(buy / _CERTAIN, show / show.sum(axis=1, keepdims=True))
