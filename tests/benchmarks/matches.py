"""How well Master plays to come first. Give `strength` or `calibration`, as in docs/master.md."""

import sys
from functools import lru_cache
from random import Random
from time import thread_time

import numpy as np

from twentyone_qt.ai import master
from twentyone_qt.ai.players.heuristics import regular
from twentyone_qt.analysis.arena import Mean
from twentyone_qt.analysis.story import chances_by_round
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PRESETS
from twentyone_qt.engine.setup import COME_FIRST, MASTER, REGULAR, Seat, Setup
from twentyone_qt.engine.standings import shares_of_first

advise = master.advise = lru_cache(maxsize=500)(master.advise)


def for_chips(view, rng):
    """The balances are blanked, so that the same position is worked out only once."""
    return master.choose(view._replace(rounds_left=None, levels=(), chips=()), rng)


def play(players, rules, rotations, number):
    levels = (REGULAR if player is regular else MASTER for player in players)
    seats = tuple(Seat(str(seat), level) for seat, level in enumerate(levels))
    setup = Setup(seats, rotations=rotations, rules=PRESETS[rules], aim=COME_FIRST)
    match = Match(setup, 0, deal=f"matches {number}")
    while not match.finished:
        if state := match.in_progress:
            rng = Random(f"{number} {state.number} {len(state.actions)}")
            match, _ = match.apply(players[state.turn](view_in(match, state, state.turn), rng))
        else:
            match, _ = match.next_round()
    return match


def strength(other, seats, rules, rotations, deals):
    """Master takes each seat in turn with the same tiles, which cancels much of the luck."""
    share = Mean()
    for number in range(deals):
        wins = 0
        for seat in range(seats):
            players = [master.choose if one == seat else other for one in range(seats)]
            wins += shares_of_first(play(players, rules, rotations, number).chips)[seat]
        share.add(wins / seats)
    table = f"{seats} seats, {rules}, {rotations} rotations, {deals * seats} matches"
    print(f"{table}, against {other.__name__}: {share.value:.1%} ± {share.ci95:.1%}", flush=True)


def calibration(seats, rules, rotations, count):
    """Masters play, and each chance that was given is set beside how the match then ended."""
    coach, chart, seconds = [], [], []

    def noting(view, rng):
        started = thread_time()
        advice = advise(view)
        seconds.append(thread_time() - started)
        action = master.choose(view, rng)
        given.append((view.viewer, advice.chances[action]))
        return action

    for number in range(count):
        given = []
        match = play([noting] * seats, rules, rotations, number)
        won = shares_of_first(match.chips)
        coach += [(chance, won[seat]) for seat, chance in given]
        for chances in chances_by_round(match)[:-1]:
            chart += zip(chances, won, strict=True)
    print(f"{seats} seats, {rules}, {rotations} rotations, {count} matches")
    for name, pairs in (("coach", coach), ("between rounds", chart)):
        given, won = np.array(pairs).T
        tenths = np.minimum(given * 10, 9).astype(int)
        off = [100 * (won - given)[tenths == tenth].mean() for tenth in np.unique(tenths)]
        print(f"  {name}, points off in each tenth:", *(f"{one:+.1f}" for one in off))
    print(f"  99% of decisions take under {1000 * np.quantile(seconds, 0.99):.0f} ms", flush=True)


if __name__ == "__main__" and sys.argv[1] == "strength":
    strength(regular, 2, "standard", 3, 2000)
    strength(for_chips, 2, "standard", 3, 2000)
    strength(for_chips, 2, "standard", 1, 1000)
    strength(for_chips, 2, "pagat", 3, 400)
    strength(for_chips, 3, "standard", 3, 800)
    strength(for_chips, 5, "standard", 1, 800)
elif __name__ == "__main__":
    calibration(2, "standard", 3, 4000)
    calibration(3, "standard", 2, 3000)
    calibration(5, "standard", 1, 2500)
