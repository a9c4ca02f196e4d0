"""The search and its margins, against the solved game and against itself with no short cuts."""

import tracemalloc
from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from generate.solver.packing import player_in

from twentyone_qt.ai import master
from twentyone_qt.ai.coach.odds import at_stake
from twentyone_qt.ai.search import evaluation
from twentyone_qt.ai.solved.solution import shipped
from twentyone_qt.engine import play as engine
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import STANDARD, Rules
from twentyone_qt.engine.shuffle import boneyard_for

from helpers import play

PRICE = 5
HALF_DOUBLES = Rules(half_doubles=True)


def at_three_seats(first_tiles, actions="", gains=(0, 0, 0), rounds_left=None, rules=STANDARD):
    state = play(first_tiles, actions, "human " * 3, tile_price=PRICE, rules=rules)
    view = view_of(state, state.turn)
    chips = tuple(own + PRICE * gain for own, gain in zip(view.chips, gains, strict=True))
    return view._replace(chips=chips, rounds_left=rounds_left)


def chips(view):
    """What drawing and standing are worth by the search, as shares of what is at stake."""
    values = evaluation.evaluate(view).chips
    return np.array([values[DRAW], values[STAND]]) * view.price / at_stake(view)


@pytest.fixture(scope="module")
def close_decisions():
    """By role, the views in which Masters meet a close decision at two seats, and the true gap."""
    rng, found = Random(1), {"banker": {}, "first": {}, "later": {}}
    for number in range(350):
        state, _ = engine.deal(boneyard_for("coach", number), STANDARD, PRICE, (0, 0), 0)
        while state.turn is not None:
            view = view_of(state, state.turn)
            role = "banker" if view.banking else "first" if view.own.size == 2 else "later"
            if not view.shows and len(found[role]) < 40:
                values = master.advise(view).values
                if abs(gap := (values[DRAW] - values[STAND]) / at_stake(view)) < 0.1:
                    found[role][view] = gap
            state, _ = engine.apply(state, master.choose(view, rng))
    return found


@pytest.mark.parametrize(
    ("role", "most", "covered"), [("banker", 0.024, 0.9), ("first", 0.03, 1), ("later", 0.003, 1)]
)
def test_a_margin_covers_the_searchs_errors_and_half_of_it_would_not(
    close_decisions, role, most, covered
):
    """The bound on the root mean square is a little over today's error."""
    gaps = close_decisions[role]
    errors = np.abs([np.subtract(*chips(view)) - gap for view, gap in gaps.items()])
    [margin] = {master.search_margin(view) for view in gaps}
    assert np.sqrt(np.mean(errors**2)) < most
    assert np.mean(errors <= margin / 2) < covered <= np.mean(errors <= margin)


def test_the_solved_margin_forgives_masters_own_choices_and_little_else(duel):
    state = play("5-5 4-6", tile_price=PRICE)
    advice = master.advise(view_of(state, 1))
    margin = advice.margin / at_stake(advice.view)
    gain = (shipped().buy_value - shipped().stand_value) / duel.hands.swing[duel.held]
    player = player_in(shipped())
    reach, takes_worse = duel.reach(player)[0], np.where(gain > 0, 1 - player.buy, player.buy)
    # Each is the number of such decisions in a round.
    faulted = (reach * takes_worse)[abs(gain) > margin].sum()
    wrongly_level = reach[(takes_worse == 0) & (abs(gain) <= margin)].sum()
    assert faulted < 1e-6
    assert wrongly_level < 0.02


@pytest.mark.parametrize(
    ("rules", "rounds_left", "errors", "work"),
    [
        (STANDARD, None, (0.05, 0.001), 3.2e6),
        (STANDARD, 4, (0.25, 0.005), 2e6),
        (HALF_DOUBLES, None, (0.35, 0.055), 8e6),
    ],
)
def test_leaving_out_rare_hands_saves_work_and_changes_little(rules, rounds_left, errors, work):
    """The work is each hand of the viewer's against each of the banker's that is looked at.

    The bounds on it, and on the errors of drawing and of standing, are a little over today's.
    """
    hands = ("2-3 1-1 3-4", "1-2 5-5 2-2") if rules.half_doubles else ("0-1 3-4 1-1", "0-0 2-2 0-1")
    views = [at_three_seats(one, rounds_left=rounds_left, rules=rules) for one in hands]
    search = evaluation._PlayersSearch
    with patch.object(search, "_likelier", autospec=True, side_effect=search._likelier) as spy:
        found = np.array(list(map(chips, views)))
    pairs = sum(len(call.args[0]._tree.held) * len(call.args[1]) for call in spy.call_args_list)
    with patch.multiple(
        evaluation,
        _RARE_FOR_VIEWER=4e-6,
        _RARE_FOR_BANKER=1e-6,
        _RARE_ENDING=0,
        _COARSER_FOR_HALF_DOUBLES=1,
        _COARSER_FOR_THE_SCORE=1,
    ):
        finer = np.array(list(map(chips, views)))
    assert pairs < work
    assert (abs(found - finer) < errors).all()


def test_the_largest_search_takes_little_memory():
    view = at_three_seats("0-0 1-1 0-1", rules=HALF_DOUBLES)
    chips(view)
    tracemalloc.start()
    chips(view)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 12 * 2**20


def test_a_banker_is_taken_to_play_for_chips_only_once_the_match_is_decided():
    decided = at_three_seats("4-4 1-1 3-5", gains=(-9000, 9000, 0), rounds_left=0)
    assert chips(decided) == pytest.approx(chips(decided._replace(rounds_left=None)), abs=0.01)
    open_match = at_three_seats("4-4 1-1 3-5", gains=(200, -200, 0), rounds_left=1)
    with patch.object(evaluation, "_CHIPS_AS_TIE_BREAK", 0):
        for_the_match_alone = chips(open_match)
    assert chips(open_match) == pytest.approx(for_the_match_alone, abs=1e-5)


@pytest.mark.parametrize("behind", [30, 60, 120])
def test_giving_up_a_match_that_needs_a_long_hand_costs_about_what_it_does_in_chips(behind):
    """Standing on five is wrong for either aim, and the two grades should be alike."""
    advice = master.advise(at_three_seats("1-1 3-4 1-2", gains=(behind, -behind, 0), rounds_left=0))
    assert 1 < advice.cost(STAND) / advice.chips_cost(STAND) < 3


def test_no_time_is_spent_on_proving_an_open_match():
    with patch.object(master, "certain_after") as proof:
        chances = master.advise(at_three_seats("5-5 1-1 4-6", rounds_left=1)).chances
    assert all(0.1 < chance < 0.9 for chance in chances.values())
    proof.assert_not_called()


def test_a_hand_that_matters_only_through_the_bankers_play_is_graded_much_as_for_chips():
    """Cy leads by 15, and Bo stood on four tiles. Only Bo's result can change who comes first."""
    table = "1-1 1-2 1-3 2-2 0-1 2-3", "draw, show 0-1, draw, show 2-3, stand"
    advice = master.advise(at_three_seats(*table, gains=(-300, 0, 15), rounds_left=0))
    assert 1 < advice.cost(STAND) / advice.chips_cost(STAND) < 2
