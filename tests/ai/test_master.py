from math import isfinite
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twentyone_qt.ai import master
from twentyone_qt.ai.coach import odds
from twentyone_qt.ai.search.beliefs import beliefs
from twentyone_qt.ai.search.plans import for_chips
from twentyone_qt.engine import Tile
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_in, view_of
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.setup import AIMS, MAKE_CHIPS

from helpers import any_rules, any_seats, any_seed, play, random_play, redeal

THREE = "human human human"


def view_at(*table, **stakes):
    state = play(*table, **stakes)
    return view_of(state, state.turn)


def assert_blind_and_sound(seats, rules, seed, aim):
    """Random play is also play that Master's model of people thinks all but impossible."""
    rng = Random(seed)
    for match, _ in random_play(seats, rules, seed, aim=aim):
        if not (state := match.in_progress):
            continue
        view = view_in(match, state, state.turn)
        twin = view_in(match, redeal(state, state.turn, rng), state.turn)
        advice = master.advise(view)
        assert advice == master.advise(twin)
        with patch.object(master, "advise", return_value=advice):  # It is slow, and the same.
            assert master.choose(view, Random(seed)) == master.choose(twin, Random(seed))
        assert tuple(advice.values) == view.legal
        assert all(map(isfinite, advice.values.values()))
        assert all(0 <= chance <= 1 for chance in (advice.chances or {}).values())


@settings(max_examples=15)
@given(any_seats, any_rules, any_seed, st.sampled_from(AIMS))
def test_hidden_tiles_and_the_boneyard_change_neither_choice_nor_advice(seats, rules, seed, aim):
    assert_blind_and_sound(seats, rules, seed, aim)


@given(any_seed)
def test_nor_do_they_in_the_solved_game(seed):
    assert_blind_and_sound(2, STANDARD, seed, MAKE_CHIPS)


@pytest.mark.parametrize("players", ["human human", THREE])
def test_master_buys_on_a_soft_21_and_stands_on_a_hard_20(players):
    def best(first, second):
        between = " 1-1" * (players == THREE)
        return master.advise(view_at(f"{first}{between} {second}", "", players)).best

    assert best("0-3", "0-4") == DRAW
    assert best("5-5", "4-6") == STAND


def test_with_nine_tiles_master_stands():
    shows = "0-0 0-1 0-2 1-1 2-2 0-3 1-2"
    actions = ",".join(f"draw, show {tile}" for tile in shows.split())
    view = view_at(f"{shows} 3-3 0-4", actions, rules=PAGAT)
    assert master.choose(view, Random(1)) == STAND
    assert tuple(master.advise(view).values) == (STAND,)


def test_a_player_who_stands_on_two_tiles_is_taken_to_hide_heavy_ones():
    view = view_at("5-5 0-1 4-5 0-2", "stand", THREE)
    free = dict(zip(view.unseen, beliefs(view, {1: for_chips(STANDARD)})[1], strict=True))
    assert free[Tile(5, 6)] < 0.85 < 0.98 < free[Tile(1, 1)]


def test_a_bankers_value_counts_the_wagers_already_won_and_the_price():
    advice = master.advise(
        view_at("6-6 5-5 5-6 4-5 4-6 3-6 1-1", "stand, draw, draw", THREE, tile_price=7)
    )
    assert advice.values[STAND] == pytest.approx(28, abs=0.5)


def test_the_odds_count_only_what_the_seat_cannot_see():
    view = view_at("5-5 1-2 4-5 4-6", "", THREE)
    assert len(view.unseen) == 26
    assert len(odds.busting(view)) == 22
    assert [str(tile) for tile in odds.making_21(view)] == ["0-2", "1-1"]
