"""Turning the solver's strategies into the `Solution` that is shipped, and back."""

import numpy as np

from generate.solver.best_reply import losing_chances
from generate.solver.duel import Duel, Policy
from twentyone_qt.ai.hands import Array, hands_for
from twentyone_qt.ai.solved.solution import CERTAIN, Solution
from twentyone_qt.engine.rules import STANDARD

_NOISE = 0.01
"""A chance below this is left over from the solver's early guesses."""
_SLIP = 1e-5
"""How often a player is taken to do anything at all, so that no table is impossible."""


def solution_of(game: Duel, player: Policy, banker: Array) -> Solution:
    """Round strategies for storing, and value every state against the rounded banker.

    `banker` [hand, public] is the chance of drawing.
    """
    draw = _rounded(banker.T).ravel()  # [public, hand], flattened.
    mixed = np.flatnonzero((draw > 0) & (draw < CERTAIN))
    values = game.values(losing_chances(game, draw.reshape(banker.T.shape).T / CERTAIN))
    buy = _rounded(player.buy)
    show = _rounded(player.show)
    buys, shows = _policy(buy, show)
    slipping = Policy(np.clip(buys, _SLIP, 1 - _SLIP), np.maximum(shows, _SLIP))
    return Solution(
        game.keys.astype(np.int32),
        game.show_keys.astype(np.int32),
        buy,
        show,
        values.stand.astype(np.float32),
        values.buy.astype(np.float32),
        game.standing(slipping).astype(np.float32),
        game.publics,
        np.packbits(draw == CERTAIN),
        mixed.astype(np.int32),
        draw[mixed],
    )


def player_in(solution: Solution) -> Policy:
    return _policy(solution.buy, solution.show)


def banker_in(solution: Solution) -> Array:
    """[hand, public] The chance of drawing."""
    shape = len(solution.publics), len(hands_for(STANDARD))
    draw = np.unpackbits(solution.draws, count=shape[0] * shape[1]).astype(np.float32)
    draw[solution.mixed] = solution.mixed_draw / CERTAIN
    return draw.reshape(shape).T


def _rounded(chances: Array) -> Array:
    """Chances of any shape in 255ths, with the solver's noise taken out."""
    pure = np.where(chances < _NOISE, 0, np.where(chances > 1 - _NOISE, 1, chances))
    return np.round(pure * CERTAIN).astype(np.uint8)


def _policy(buy: Array, show: Array) -> Policy:
    """From the stored `buy` [state] and `show` [showing, option]."""
    return Policy(buy / CERTAIN, show / show.sum(axis=1, keepdims=True))
