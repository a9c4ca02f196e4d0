"""At tables of Masters: how far off the coach is, how long it takes, and what each seat gains.

Luck would drown these figures, so it is taken out. For every tile drawn, a rough value of the
result is compared with its mean over the whole boneyard. That difference averages exactly zero
however rough the value is, so subtracting it adds no bias.
"""

from collections import defaultdict
from functools import cache
from random import Random
from time import perf_counter

import numpy as np

from twentyone_qt.ai import master, odds
from twentyone_qt.ai.hands import BUST, EMPTY, hands_for
from twentyone_qt.ai.lookahead import Pool, drawing_values
from twentyone_qt.analysis.arena import Mean
from twentyone_qt.engine import events, play
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import PRESETS
from twentyone_qt.engine.shuffle import boneyard_for
from twentyone_qt.engine.view import Status

TABLES = [(2, "standard", 4000), (3, "standard", 1500), (5, "standard", 6000)]
TABLES += [(2, "pagat", 1500), (5, "pagat", 800)]


@cache
def rough_values(rules):
    """A player's worth by hand, and by banker's hand the chance of reaching each total."""
    hands = hands_for(rules)
    pool = Pool.whole_set(hands)
    reaches = (hands.total[:, None] >= np.arange(22)) * 1.0
    reaches[BUST] = 0
    for layer in reversed(hands.by_size):
        layer = layer[hands.total[layer] < 18]
        reaches[layer] = (pool.chances(hands, layer)[..., None] * reaches[hands.child[layer]]).sum(
            1
        )
    stand = hands.pays - hands.swing * reaches[EMPTY, hands.total] * ~hands.unbeatable
    draw = drawing_values(hands, EMPTY, pool, stand, -1.0 - hands.size)
    return np.maximum(stand, draw), reaches


def luck_of(steps):
    luck = np.zeros(len(steps[0].round.hands))
    for event, state in steps:
        if not isinstance(event, events.Dealt | events.Bought | events.BankerDrew):
            continue
        hands, (worth, reaches) = hands_for(state.rules), rough_values(state.rules)
        held = state.hands[event.seat].tiles
        before = hands.find(tile for tile in held if tile != event.tile)
        after = hands.child[before, [hands.kind_of[t] for t in state.boneyard[state.drawn - 1 :]]]
        if event.seat != state.banker:
            values = np.where(after == BUST, -len(held), worth[after])
            luck[event.seat] += values[0] - values.mean()
            continue
        for seat, hand in enumerate(state.hands):
            own = hands.find(hand.tiles)
            if hand.status is Status.STOOD and not hands.unbeatable[own]:
                values = -hands.swing[own] * reaches[after, hands.total[own]]
                luck[seat] += values[0] - values.mean()
                luck[state.banker] -= values[0] - values.mean()
    return luck


def measure(seats, rules, rounds):
    rng, times, losses = Random(1), [], []
    errors, stakes = defaultdict(Mean), defaultdict(Mean)
    gains, last_over_first = defaultdict(Mean), Mean()
    for number in range(rounds):
        state, steps = play.deal(boneyard_for("coach", number), PRESETS[rules], 1, [0] * seats, 0)
        luck, foretold = luck_of(steps), []
        while state.turn is not None:
            view, start = view_of(state, state.turn), perf_counter()
            action = master.choose(view, rng)
            times.append(perf_counter() - start)
            advice = master.advise(view)
            losses.append(advice.cost(action) > 0)
            foretold.append((view, action, advice.values[action] - luck[view.viewer]))
            state, steps = play.apply(state, action)
            luck = luck + luck_of(steps)
        net = state.chips - luck
        for view, action, value in foretold:
            kind = "banker" if view.banking else "player", str(action).split()[0]
            errors[kind].add(net[view.viewer] - value)
            stakes[kind].add(odds.at_stake(view))
        for seat in range(1, seats):
            gains[seat].add(net[seat])
        last_over_first.add(net[-1] - net[1])
    shares = {kind: error.value / stakes[kind].value for kind, error in sorted(errors.items())}
    print(f"{seats} seats, {rules}, {rounds:,} rounds")
    print(
        "  off by:", ", ".join(f"{' '.join(kind)} {share:+.1%}" for kind, share in shares.items())
    )
    print(f"  root mean square: {np.sqrt(np.mean(np.square(list(shares.values())))):.1%}")
    print(f"  Master's own choices that the coach faults: {np.mean(losses):.2%}")
    print(f"  99% of decisions take under {np.percentile(times, 99) * 1000:.1f} ms")
    print("  gain by seat:", ", ".join(f"{m.value:.2f} ± {m.ci95:.2f}" for m in gains.values()))
    print(
        f"  last over first: {last_over_first.value:+.2f} ± {last_over_first.ci95:.2f}", flush=True
    )


for table in TABLES:
    measure(*table)
