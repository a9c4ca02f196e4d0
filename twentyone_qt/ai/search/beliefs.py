"""What the other players are likely to be hiding, given how they played."""

from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import BUST, EMPTY, Array, hands_for
from twentyone_qt.ai.search.plans import Plan
from twentyone_qt.ai.solved import solution
from twentyone_qt.engine.rules import STANDARD, Rules
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import HandView, Status, View

_SOLVED_SHARE = 0.7
"""The assumed chance that a player for chips follows the solved game. Chosen by judgement."""
_SWEEPS = 3
"""The passes that adjust the guesses so that no two hands hide one tile. More change little."""


class Guess(NamedTuple):
    """The chance of each pair of tiles being the two that one player is hiding."""

    held: Array
    """[unseen, unseen] The number of the player's whole hand, for each pair it may be hiding."""
    chance: Array
    """[unseen, unseen] The chance of each hidden pair, split between its two orders."""


def guess(hand: HandView, unseen: tuple[Tile, ...], rules: Rules, plan: Plan) -> Guess:
    typical = _typical_guess(hand, unseen, rules, plan.buys)
    if rules != STANDARD or hand.status is not Status.STOOD or not plan.is_for_chips:
        return typical
    solved = solution.shipped().hidden_pairs(hand.shown, unseen)
    return Guess(typical.held, _SOLVED_SHARE * solved + (1 - _SOLVED_SHARE) * typical.chance)


def _typical_guess(hand: HandView, unseen: tuple[Tile, ...], rules: Rules, buys: Array) -> Guess:
    """Guess a hand's hidden tiles, given the chance `buys` [hand] that its player buys on each."""
    hands = hands_for(rules)
    # [tile] The kind of each. Here the axis `tile` is the unseen tiles and then the shown ones.
    kinds = np.array([hands.kind_of[tile] for tile in (*unseen, *hand.shown)])

    def with_each_pair(shown: int) -> Array:
        """[tile, tile] The hand that each pair makes with the tiles shown so far."""
        return np.asarray(hands.child[hands.child[shown, kinds]][:, kinds])

    shown = EMPTY
    chance = 1 - np.eye(len(kinds))  # [tile, tile] The weight of each pair being the hidden one.
    busted_by = hand.shown[-1:] if hand.status is Status.BUST else ()
    for place in range(len(unseen), len(kinds) - len(busted_by)):
        # The tile turned up was the new one, or else either of the pair had just been bought.
        bought = chance * buys[with_each_pair(shown)]
        chance = (bought + bought[place] + bought[:, place, None]) * (1 - np.eye(len(kinds)))
        chance[place] = chance[:, place] = 0
        shown = int(hands.child[shown, kinds[place]])
    held = with_each_pair(shown)
    if busted_by:
        chance *= buys[held] * (hands.child[held, kinds[-1]] == BUST)
    elif hand.status is Status.BUST:
        chance *= held == BUST
    elif hand.status is Status.STOOD:
        chance *= (1 - buys[held]) * (held != BUST)
    count = len(unseen)
    return Guess(held[:count, :count], chance[:count, :count] / chance[:count, :count].sum())


def beliefs(view: View, plans: dict[int, Plan]) -> tuple[dict[int, Guess], Array]:
    """Guess each played hand's hidden tiles, and each unseen tile's chance of being undrawn."""
    unseen = view.unseen
    alone = {
        seat: guess(hand, unseen, view.rules, plans[seat])
        for seat, hand in enumerate(view.hands)
        if hand.status is not Status.IN_PLAY and None in hand.hidden
    }
    guesses = dict(alone)
    # For each seat, [unseen] the chance that it does not hide the tile.
    free = {seat: np.ones(len(unseen)) for seat in alone}
    # Two hands cannot hide the same tile.
    for seat in [*alone] * _SWEEPS:
        others = np.prod([np.ones(len(unseen)), *(free[s] for s in alone if s != seat)], axis=0)
        chance = alone[seat].chance * others * others[:, None]
        guesses[seat] = Guess(alone[seat].held, chance / chance.sum())
        free[seat] = np.maximum(1 - 2 * guesses[seat].chance.sum(axis=0), 1e-6)
    taken = sum((1 - one for one in free.values()), np.zeros(len(unseen)))
    return guesses, np.maximum(1 - taken, 1e-6)
