"""Exact best replies in the two-seat game: the measure of how good a strategy is."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from generate.solver.duel import Duel, Policy
from twentyone_qt.ai.hands import BUST, EMPTY, Array
from twentyone_qt.ai.solved.states import best_stopping


def losing_chances(duel: Duel, draw: Array) -> Array:
    """[state] The chance of losing by standing, to a banker who draws by `draw` [hand, public].

    For a banker who ignores the tiles that are turned up, `draw` may be [hand, 1].
    """
    stands = (duel.bankers_reach(draw) * (1 - draw)).T  # [public, hand]
    stands = np.broadcast_to(stands, (len(duel.publics), len(duel.hands)))
    losing = []
    for public in range(len(duel.publics)):
        bankers, wins = duel.showdown(public, among=stands[public] > 0)
        losing.append(stands[public, bankers] @ wins)
    return np.concatenate(losing)


def conceded_by_banker(duel: Duel, draw: Array) -> float:
    """The most that any player can gain a round against `draw` [hand, public]."""
    return duel.values(losing_chances(duel, draw)).game


def guaranteed_to_player(duel: Duel, policy: Policy) -> float:
    """The least that a player gains a round, even if the banker remembers the order of shows."""
    hands = duel.hands
    gain = duel.values(np.zeros(len(duel.keys)), policy).game
    # [order, n] The chance of coming to each of a public's states, by each order of turning up.
    orders: dict[int, list[Array]] = defaultdict(list, {EMPTY: [duel.dealt[None]]})
    for public, (shown, states) in enumerate(zip(duel.publics, duel.states_of, strict=True)):
        if shown not in orders:
            continue
        reach = _merged(np.concatenate(orders.pop(shown)))  # [order, n]
        standing = _merged(reach * (1 - policy.buy[states]))
        if len(standing):
            bankers, wins = duel.showdown(public)
            # [banker, order] The chance of a win from each hand, at the banker's best.
            saved = best_stopping(hands, bankers, wins @ standing.T)[0]
            gain -= hands.swing[duel.held[states][0]] * saved[hands.size[bankers] == 1].sum()
        for longer, step in _steps(duel, policy, public):
            orders[longer].append(reach @ step)
    return float(gain)


def _merged(reach: Array) -> Array:
    """`reach` [order, n], with the orders that tell the banker the same thing added together."""
    alike: dict[bytes, Array] = {}
    for order in reach[reach.any(axis=1)]:
        belief = (order / order.sum()).round(12).tobytes()
        alike[belief] = alike.get(belief, 0) + order
    return np.array(list(alike.values())).reshape(-1, reach.shape[1])


def _steps(duel: Duel, policy: Policy, public: int) -> Iterator[tuple[int, Array]]:
    """Each set of shown tiles that may come next, with the chances of getting to its states.

    The chances are [n, n]: from this public's states to that one's.
    """
    states = duel.states_of[public]
    # One entry for each purchase that does not bust: from which state, and of which kind.
    source, kind = np.nonzero(duel.after_buying[states] != BUST)
    shows = duel.after_buying[states][source, kind]
    buying = policy.buy[states][source] * duel.chance[states][source, kind]
    chances = buying[:, None] * policy.show[shows]  # [purchase, option]
    targets = duel.after_showing[shows]  # [purchase, option] The state that follows.
    for longer in np.unique(duel.shown[targets[chances > 0]]):
        following = duel.states_of[duel.publics.searchsorted(longer)]
        step = np.zeros((states.stop - states.start, following.stop - following.start))
        rows, options = np.nonzero(duel.shown[targets] == longer)
        np.add.at(
            step, (source[rows], targets[rows, options] - following.start), chances[rows, options]
        )
        yield longer, step
