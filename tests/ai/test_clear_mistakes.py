"""Which mistakes are clear, and which are close calls. Seat 0 banks."""

import pytest
from benchmarks.counters import COUNTERS

from twentyone_qt.ai import master
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.odds import at_stake
from twentyone_qt.ai.coach.reasons import (
    Reason,
    is_clear,
    is_clear_mistake,
    plain_reason,
    reason_for,
)
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_in, view_of

from helpers import match_with, play, then


def view_at(*table, price=1, **changes):
    state = play(*table, tile_price=price)
    return view_of(state, state.turn)._replace(**changes)


@pytest.mark.parametrize("price", [1, 25])
@pytest.mark.parametrize("rounds_left", [None, 5])
@pytest.mark.parametrize(
    ("table", "wrong", "why"),
    [
        (["1-1 2-3"], STAND, Reason.NO_RISK),
        (["3-3 2-4"], STAND, Reason.FEW_BUST),
        (["5-5 4-6"], DRAW, Reason.MOST_HURT),
        (["0-0 3-4 2-5", "draw, show 2-5"], DRAW, Reason.UNBEATABLE),
        (["5-5 4-6 6-6", "stand"], STAND, Reason.TOTAL_IS_LOW),
        (["5-5 4-6 6-6 4-4", "stand, draw"], DRAW, Reason.MOST_HURT),
        (["1-1 1-3 3-3 2-4", "", "human " * 3], STAND, Reason.NO_RISK),
    ],
)
def test_a_blunder_is_clear_with_a_reason_on_the_table(table, wrong, why, rounds_left, price):
    advice = master.advise(view_at(*table, price=price, rounds_left=rounds_left))
    assert reason_for(advice) is why
    assert [is_clear_mistake(advice, move) for move in (wrong, advice.best)] == [True, False]


def test_a_small_loss_of_chance_is_close_even_where_a_chip_is_worth_little():
    """A star was once lost to 45.8% against 46.5%."""

    def advice(standing):
        chances = {DRAW: 0.465, STAND: standing}
        return Advice(view_at("4-4 3-4"), {DRAW: 4, STAND: 2}, 0.35, True, chances, 0.001, 0.0025)

    assert advice(0.458).cost(STAND) > 0
    assert not is_clear_mistake(advice(0.458), STAND)
    assert is_clear_mistake(advice(0.43), STAND)


def test_a_mistake_is_clear_from_three_times_the_coachs_widest_margin():
    view = view_at("4-4 1-1 3-4", "", "human " * 3, price=25)
    widest = view_at("4-4 1-1 3-4 1-2", "stand, stand", "human " * 3)
    margin = master.search_margin(widest) * at_stake(view)
    near, far = (Advice(view, {DRAW: n * margin, STAND: 0}, margin, True) for n in (2.9, 3.1))
    assert (is_clear(near), is_clear(far)) == (False, True)


@pytest.mark.parametrize(
    ("chance", "chips", "clear"),
    [(0.015, 100, False), (0.025, 100, True), (0.015, 150, True)],
)
def test_to_come_first_a_clear_mistake_loses_two_points_or_half_the_stake(chance, chips, clear):
    """Those are the figures in the guide to the coach. Here 250 chips are at stake."""
    view = view_at("4-4 1-1 3-4", "", "human " * 3, price=25)
    chances = {DRAW: 0.3 + chance, STAND: 0.3}
    assert is_clear(Advice(view, {DRAW: chips, STAND: 0}, 9, True, chances, 0.001, 0.0001)) == clear


@pytest.mark.parametrize(("hand", "is_a_counter"), [("3-3 1-1 3-4", False), ("3-3 1-1 4-4", True)])
def test_standing_against_a_habit_is_excused_from_the_lowest_counter_on(hand, is_a_counter):
    view = view_at(hand, "", "human " * 3, price=25, characters=("Pebble", None, None))
    assert any(counter(view, None) == STAND for counter in COUNTERS.values()) == is_a_counter
    assert is_clear_mistake(Advice(view, {DRAW: 200, STAND: 0}, 9, True), STAND) != is_a_counter


def test_a_large_loss_that_only_the_coach_can_see_is_close():
    assert not is_clear_mistake(Advice(view_at("4-4 4-6"), {DRAW: 9, STAND: 1}, 0.35, True), STAND)


def test_which_tile_to_turn_up_is_never_a_clear_mistake():
    view = view_at("1-2 2-3 3-4", "draw")
    advice = Advice(view, dict(zip(view.legal, (1, 20, 20), strict=True)), 0.5, True)
    assert not is_clear_mistake(advice, view.legal[0])


def test_a_habit_makes_a_puzzle_but_no_clear_mistake_in_a_match_which_does_not_show_it():
    table = "1-3 2-3 1-2 1-4", "draw, show 1-2, draw, show 1-4"
    advice = master.advise(view_at(*table, characters=("Rusty", None)))
    assert (advice.best, reason_for(advice), is_clear(advice)) == (STAND, Reason.HABIT, True)
    assert not is_clear_mistake(advice, DRAW)


def test_a_decided_match_has_no_reason_about_the_score():
    advice = master.advise(view_at("5-5 4-6", chips=(2000, 0), rounds_left=0))
    assert reason_for(advice) is Reason.MOST_HURT
    assert not is_clear_mistake(advice, DRAW)


def test_a_blunder_that_gives_up_the_match_for_certain_is_clear_too():
    """Bo is 4 behind in the last round, and stands at the bank on 2."""
    match = match_with("1-2 2-3 6-6", "stand, stand", rotations=1, aim="match")
    match = then(match, "5-5 4-6 1-1", "stand")
    advice = master.advise(view_in(match, match.rounds[-1], 1))
    assert reason_for(advice) is Reason.STANDING_CANNOT_WIN
    assert is_clear_mistake(advice, STAND)


@pytest.mark.parametrize(
    ("hand", "character", "is_counted"),
    [
        ("0-4 4-6", None, False),  # On 21, nearly every tile would bust or lower it.
        ("0-3 0-4", None, True),  # That is 21 too, but no tile can bust it.
        ("0-3 2-3", "Rusty", False),  # His counter is to stand on 15.
        ("0-3 2-3", None, True),
        ("1-1 2-3", "Rusty", True),
    ],
)
def test_standing_as_the_game_teaches_is_at_worst_a_close_call(hand, character, is_counted):
    view = view_at(hand, characters=(character, None) if character else ())
    advice = Advice(view, {DRAW: 15, STAND: 2}, 0.35, True)
    assert is_clear(advice)
    assert is_clear_mistake(advice, STAND) == is_counted


@pytest.mark.parametrize(
    ("hand", "lead", "move", "why"),
    [
        # In the last round at a price of 5, a win on two tiles moves the gap by 80, a loss by 20.
        ("5-5 4-6", -81, DRAW, Reason.WIN_IS_TOO_SMALL),
        ("5-5 4-6", -80, DRAW, None),
        ("1-1 1-2", -80, DRAW, Reason.NO_RISK),
        ("1-1 1-2", -79, DRAW, Reason.TOTAL_IS_LOW),
        ("5-5 4-6", -80, STAND, Reason.MOST_HURT),
        ("5-5 4-6", -79, STAND, Reason.WIN_IS_ENOUGH),
        ("1-1 1-2", -79, STAND, None),
        ("5-5 4-6", 20, STAND, Reason.WIN_IS_ENOUGH),
        ("5-5 4-6", 21, STAND, Reason.LOSS_IS_SAFE),
    ],
)
def test_a_level_finish_is_neither_enough_nor_too_small(hand, lead, move, why):
    view = view_at(hand, price=5, rounds_left=0)._replace(chips=(500, 490 + lead))
    assert plain_reason(view, move) is why
