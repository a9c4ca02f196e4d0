"""Checks every claim that a match is won or lost, in matches against weak and random play."""

from collections import Counter
from random import Random

from twentyone_qt.ai import master
from twentyone_qt.analysis.story import chances_by_round
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.standings import shares_of_first
from twentyone_qt.roster import choose

from endings import shares_after
from helpers import setup_for

MATCHES = 2000
TRIES = 20_000
"""The random endings in which an uncertain last round must show that it can go both ways."""


def check_last_round(view, action, chance, rng, counts):
    if chance in (0, 1):
        counts["contradicted"] += not set(shares_after(view, action, rng, 100)) <= {chance}
    elif min(chance, 1 - chance) < 1e-4:
        counts["all but certain in a last round"] += 1
        against = (share != round(chance) for share in shares_after(view, action, rng, TRIES))
        counts[f"no way out found, {len(view.hands)} seats"] += not any(against)


def play(number, counts):
    rng, seats = Random(number), 2 + number % 4
    players = [rng.choice(("beginner", "regular", "master", "random")) for _ in range(seats)]
    rules = PAGAT if number >= 0.9 * MATCHES else STANDARD
    terms = {"rotations": rng.choice((1, 2)), "tile_price": rng.choice((1, 5)), "rules": rules}
    match = Match.begin(setup_for("human " * seats, aim="match", **terms), str(number))
    claims = []
    while not match.finished:
        if not (state := match.in_progress):
            match, _ = match.next_round()
            continue
        view, player = view_in(match, state, state.turn), players[state.turn]
        action = rng.choice(view.legal) if player == "random" else choose(player, view, rng)
        if view.rounds_left < seats:
            chances = master.advise(view).chances
            claims.append((state.turn, chances[action]))
            for option in chances if not view.rounds_left else ():
                check_last_round(view, option, chances[option], rng, counts)
        match, _ = match.apply(action)
    claims += (claim for chances in chances_by_round(match)[:-1] for claim in enumerate(chances))
    for seat, chance in claims:
        if chance in (0, 1):
            counts["certain"] += 1
            counts["contradicted"] += shares_of_first(match.chips)[seat] != chance


if __name__ == "__main__":
    counts = Counter()
    for number in range(MATCHES):
        play(number, counts)
    print(dict(counts))
