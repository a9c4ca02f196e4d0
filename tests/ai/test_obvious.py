from random import Random

import pytest
from hypothesis import given

from twentyone_qt.ai import master
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.obvious import is_idle_show, is_real, obvious_move
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import PAGAT, Rules

from helpers import any_rules, any_seats, any_seed, buying, play, random_play, redeal


def move(*table, **stakes):
    state = play(*table, **stakes)
    return obvious_move(view_of(state, state.turn))


@pytest.mark.parametrize(
    ("bank", "obvious"),
    [
        ("4-5", DRAW),  # 9: no tile busts it or lowers it.
        ("4-6", None),  # 10: 6-6 busts it.
        ("0-6", DRAW),  # 6 or 13: 4-5 makes the least of it, which is 15.
        ("0-1 0-2", None),  # 3, 10 or 17: it cannot bust, but 2-3 makes it 15.
        ("6-6", None),
        ("5-5 5-6", STAND),
        ("0-3 0-4", STAND),
    ],
)
def test_a_banker_is_asked_only_when_there_is_something_to_lose(bank, obvious):
    assert move(f"1-1 1-2 {bank}", "stand" + ", draw" * bank.count(" ")) == obvious


def test_a_banker_who_would_lose_to_everybody_draws_unless_that_could_bust():
    """Bo shows 17, and so has 18 or more. Cy shows nothing, and may have anything."""
    shows = "draw, show 4-4, draw, show 4-5, stand"
    assert move("1-1 0-0 4-4 4-5 0-1 0-2", f"{shows}, draw") == DRAW
    assert move("1-1 0-0 4-4 4-5 5-5", shows) is None
    assert move("1-1 2-2 0-0 2-3 4-4 4-5 0-1 0-2", f"{shows}, stand, draw", "human " * 3) is None


def test_a_player_is_spared_only_the_stand_on_nine_tiles():
    assert [move("0-0 0-1"), move("5-5 5-6"), move("1-1 1-2 1-3", "draw")] == [None] * 3
    assert move(*buying("0-0 0-1 0-2 1-1 2-2 0-3 1-2 3-3 0-4"), rules=PAGAT) == STAND


@pytest.mark.parametrize(
    ("hand", "is_idle"),
    [
        ("2-3 1-4 1-2", True),
        ("0-1 1-1 1-2 1-3 2-3", True),
        ("1-1 4-6 1-2 2-3", False),
        ("0-1 1-1 1-2 0-2 0-3 2-2 0-0", False),  # Only 15, but it is long enough to stand on.
    ],
)
def test_turning_up_is_idle_where_the_coach_finds_every_tile_as_good(hand, is_idle):
    first_tiles, actions = buying(hand)
    state = play(first_tiles, actions.rpartition(",")[0], rules=Rules("price"), tile_price=5)
    advice = master.advise(view_of(state, 1))
    assert is_idle_show(advice.view) == is_idle
    assert (advice.as_good_as_best == list(advice.view.legal)) == is_idle


@pytest.mark.parametrize(("cost", "is_a_decision"), [(10, True), (15, False)])
def test_a_choice_that_both_levels_get_right_is_real_only_if_it_is_close(cost, is_a_decision):
    """The guide to the coach promises a quarter of what is at stake, which is 50 here."""
    state = play("5-5 1-1 4-6", "", "human " * 3, tile_price=5)
    advice = Advice(view_of(state, 1), {DRAW: 9 - cost, STAND: 9}, 1, estimated=True)
    assert is_real(advice) == is_a_decision


def test_there_is_no_move_out_of_turn():
    assert [obvious_move(view_of(play("1-1 1-2"), viewer)) for viewer in (0, None)] == [None] * 2


@given(any_seats, any_rules, any_seed)
def test_it_is_the_same_whatever_is_hidden_and_never_a_purchase(seats, rules, seed):
    rng = Random(seed)
    for match, _ in random_play(seats, rules, seed):
        if state := match.in_progress:
            obvious = obvious_move(view_of(state, state.turn))
            assert obvious == obvious_move(view_of(redeal(state, state.turn, rng), state.turn))
            assert obvious in (None, *state.legal_actions)
            assert obvious != DRAW or state.turn == state.banker


@given(any_seats, any_rules, any_seed)
def test_an_obvious_draw_never_leaves_the_banker_worse_off(seats, rules, seed):
    def standing(match):
        played = (match.apply(STAND)[0] if match.in_progress else match).rounds[-1]
        return played.outcome.net[played.banker]

    for match, _ in random_play(seats, rules, seed):
        if (state := match.in_progress) and obvious_move(view_of(state, state.turn)) == DRAW:
            assert standing(match.apply(DRAW)[0]) >= standing(match)
