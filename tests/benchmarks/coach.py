"""How far off the coach is. Give `exact`, `tables` or `playouts`; docs/master.md explains each.

Luck would drown these figures, so the swing of every tile is taken out. That adds no bias.
"""

import sys
from collections import defaultdict
from functools import cache, lru_cache
from itertools import count, islice
from random import Random
from time import thread_time

import numpy as np

from twentyone_qt.ai import master
from twentyone_qt.ai.coach import odds
from twentyone_qt.ai.search import beliefs, evaluation
from twentyone_qt.ai.search.plans import for_chips
from twentyone_qt.ai.solved import solution
from twentyone_qt.analysis.arena import Mean
from twentyone_qt.analysis.luck import luck_of
from twentyone_qt.engine import play
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import PRESETS, STANDARD
from twentyone_qt.engine.shuffle import boneyard_for
from twentyone_qt.engine.view import Status

TABLES = [(3, "standard", 1500), (5, "standard", 1500), (2, "pagat", 500), (5, "pagat", 200)]
ADVISE = master.advise
CLOSE = 0.1
"""A decision is close if its choices differ by less than this share of what is at stake."""


def rms(values):
    return np.sqrt(np.mean(np.square(values)))


def decisions(seats, rounds):
    """Each state at which a table of Masters has to choose."""
    rng = Random(1)
    for number in rounds:
        state, _ = play.deal(boneyard_for("coach", number), STANDARD, 1, [0] * seats, 0)
        while state.turn is not None:
            view = view_of(state, state.turn)
            yield state, view
            state, _ = play.apply(state, master.choose(view, rng))


def exact():
    """The search, forced at two seats, against the solution."""
    found = defaultdict(list)
    for _, view in decisions(2, range(3000)):
        true, guessed = solution.shipped().values(view), evaluation.evaluate(view).chips
        one, other = sorted(true, key=true.get)[::2] if view.shows else (DRAW, STAND)
        gap = (true[one] - true[other]) / odds.at_stake(view)
        error = (guessed[one] - guessed[other]) / odds.at_stake(view) - gap
        margin = master.search_margin(view)
        role = "banker" if view.banking else f"player, {min(view.own.size, 4)} tiles"
        for kind in ["turn-up"] if view.shows else [role, "all but turn-ups"]:
            found[kind].append((gap, error, margin))
    for kind, rows in sorted(found.items()):
        gaps, errors, margins = np.array(rows).T
        close = abs(gaps) < CLOSE
        covered = np.mean(abs(errors[close]) <= margins[close])
        print(f"{kind}: {len(rows)} decisions, off by {rms(errors):.1%}; ", end="")
        print(f"the margin covers {covered:.1%} of the {close.sum()} close ones")


def redealt(state, view, rng):
    """The same round, with the hidden tiles drawn from what the coach believes of them."""
    unseen = view.unseen
    others = [seat for seat, hand in enumerate(view.hands) if None in hand.hidden]
    while True:
        pairs = []
        for seat in others:
            if view.hands[seat].status is Status.IN_PLAY:
                pairs.append(rng.sample(range(len(unseen)), 2))
            else:
                [cell] = rng.choices(range(len(unseen) ** 2), cum_weights=belief(view, seat))
                pairs.append(divmod(cell, len(unseen)))
        if len(taken := {place for pair in pairs for place in pair}) == 2 * len(pairs):
            break
    hands = list(state.hands)
    for seat, pair in zip(others, pairs, strict=True):
        hands[seat] = hands[seat]._replace(hidden=tuple(unseen[place] for place in pair))
    rest = [tile for place, tile in enumerate(unseen) if place not in taken]
    drawn = [tile for hand in hands for tile in hand.tiles]
    return state._replace(hands=tuple(hands), boneyard=(*drawn, *rng.sample(rest, len(rest))))


@cache
def belief(view, seat):
    guess = beliefs.guess(view.hands[seat], view.unseen, view.rules, for_chips(view.rules))
    return guess.chance.cumsum().tolist()


def played_out(state, action, seed):
    seat, rng, luck = state.turn, Random(seed), 0
    while True:
        state, steps = play.apply(state, action)
        luck += luck_of(steps)[seat]
        if state.turn is None:
            return state.outcome.net[seat] - luck
        action = master.choose(view_of(state, state.turn), rng)


def playouts():
    """Close decisions at larger tables, each played out both ways by Masters."""
    master.advise = cache(master.advise)
    rng = Random(1)

    def gap(view):
        values = master.advise(view).values
        return (values[DRAW] - values[STAND]) / odds.at_stake(view)

    for seats in (3, 5):
        for role, positions, times in (("banker", 20, 3000), ("player", 12, 500)):
            met = decisions(seats, count())
            own = (one for one in met if one[1].banking == (role == "banker") and not one[1].shows)
            errors, noise = [], []
            for state, view in islice((one for one in own if abs(gap(one[1])) < CLOSE), positions):
                true = Mean()
                for seed in range(times):
                    dealt = redealt(state, view, rng)
                    difference = played_out(dealt, DRAW, seed) - played_out(dealt, STAND, seed)
                    true.add(difference / odds.at_stake(view))
                errors.append(gap(view) - true.value)
                noise.append(true.ci95 / 1.96)
            print(
                f"{seats} seats, {role}: off by {rms(errors):.1%}, "
                f"at most {max(map(abs, errors)):.1%}; "
                f"sampling noise alone gives {rms(noise):.1%}",
                flush=True,
            )


def tables():
    """The coach's value of each choice that Masters made, against what the round then paid."""
    for table in TABLES:
        measure(*table)


def measure(seats, rules, rounds):
    master.advise = lru_cache(maxsize=1)(ADVISE)  # Choosing asks the same question again.
    rng, times, losses = Random(1), [], []
    errors, stakes = defaultdict(Mean), defaultdict(Mean)
    gains, last_over_first = defaultdict(Mean), Mean()
    for number in range(rounds):
        state, steps = play.deal(boneyard_for("coach", number), PRESETS[rules], 1, [0] * seats, 0)
        luck, foretold = np.array(luck_of(steps)), []
        while state.turn is not None:
            view, start = view_of(state, state.turn), thread_time()
            advice = master.advise(view)
            times.append(thread_time() - start)
            action = master.choose(view, rng)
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


{"exact": exact, "tables": tables, "playouts": playouts}[sys.argv[1]]()
