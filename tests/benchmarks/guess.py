"""What Master's guess at hidden tiles costs it as the banker of a duel, with other values tried.

Each kind of player here buys by a known rule and turns up any tile, so the true chance of each
hidden pair can be counted. A move's cost is the chance of coming first that it loses by that count.
"""

from random import Random
from unittest.mock import patch

import numpy as np

from twentyone_qt.ai import master
from twentyone_qt.ai.coach.obvious import obvious_move
from twentyone_qt.ai.hands import hands_for
from twentyone_qt.ai.players.heuristics import BEGINNERS_STOP, USUAL_STOP, regular
from twentyone_qt.ai.search import beliefs, evaluation, future, plans, score
from twentyone_qt.analysis.arena import Mean
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import STANDARD, TARGET
from twentyone_qt.engine.setup import COME_FIRST, Seat, Setup

MATCHES = 600
HANDS = hands_for(STANDARD)
TRIALS = [(plans, "_SKILLED_SHARE", share) for share in (0.5, 0.85, 1)]
TRIALS += [(beliefs, "_SOLVED_SHARE", share) for share in (0.35, 1)]
PLAYERS = {
    "Beginner": lambda plan: HANDS.total < BEGINNERS_STOP,
    "Regular": lambda plan: TARGET - HANDS.safe < USUAL_STOP,
    "One who keeps to the plan": lambda plan: plan.buys > 0.5,
}
"""For each kind of player, [hand] whether they buy, given the plan that suits their score."""


def bankers_views(buys, number):
    """Seat 0's decisions at the bank in one match. As a player it is Regular, which is quicker."""
    setup = Setup((Seat("Master"), Seat("Other")), aim=COME_FIRST)
    match, rng = Match(setup, number % 2, deal=f"guess {number}"), Random(number)
    while not match.finished:
        if not (state := match.in_progress):
            match, _ = match.next_round()
            continue
        view = view_in(match, state, state.turn)
        action = regular(view, rng)
        if view.viewer == 0 and view.banking:
            action = master.choose(view, rng)
            if not obvious_move(view):
                yield view
        elif view.banker == 0 and not view.shows and DRAW in view.legal:
            plan = score.score_in(view).plans[1]
            action = DRAW if buys(plan)[HANDS.find(view.own.seen)] else STAND
        match, _ = match.apply(action)


def true_chances(buys, view):
    def counted(hand, unseen, rules, plan):
        return beliefs._typical_guess(hand, unseen, rules, 1.0 * buys(plan))

    with patch.object(beliefs, "guess", counted):
        return evaluation.evaluate(view).chances


def forget_plans():
    for cached in (plans.for_chips, plans._aiming_at, future.future_of, score._cached_score):
        cached.cache_clear()


def losses(matches):
    """[match] The points of chance that Master's moves lose."""
    forget_plans()
    return 100 * np.array(
        [
            sum(max(true.values()) - true[master.advise(view).best] for view, true in decisions)
            for decisions in matches
        ]
    )


def summary(values):
    mean = Mean()
    for value in values:
        mean.add(value)
    return f"{mean.value:+.2f} ± {mean.ci95:.2f}"


for name, buys in PLAYERS.items():
    forget_plans()
    matches = [
        [(view, true_chances(buys, view)) for view in bankers_views(buys, number)]
        for number in range(MATCHES)
    ]
    as_shipped = losses(matches)
    print(f"{name}: Master loses {summary(as_shipped)} points a match")
    for module, constant, value in TRIALS:
        with patch.object(module, constant, value):
            print(f"  with {constant} = {value}:", summary(losses(matches) - as_shipped), "more")
