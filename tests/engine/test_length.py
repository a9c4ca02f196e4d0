"""How many rounds were thought to be left, in a match that was cut short or played on."""

import pytest

from twentyone_qt.engine.actions import STAND
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import retrace

from helpers import match_with, then

TWO_STANDS = "5-5 4-6 6-6", "stand, stand"
DEALT_BUST = "6-6 5-6"


def cut_after(moves):
    """Six rounds were agreed. The first takes two moves, and the second takes none."""
    match = match_with(TWO_STANDS[0], "stand," * moves, rotations=3).cut_short()
    while match.in_progress:
        match, _ = match.apply(STAND)
    return then(match, DEALT_BUST)


@pytest.mark.parametrize(("moves", "left"), [(0, [1, 1]), (1, [5, 1]), (2, [5, 5])])
def test_a_move_knows_of_a_cut_only_if_the_cut_came_first(moves, left):
    match = cut_after(moves)
    *decisions, _ = (state for state, _ in retrace(match.rounds[0]))
    assert [match.rounds_left_at(state) for state in decisions] == left


def test_a_round_ends_knowing_of_a_cut_that_came_before_it_was_paid():
    def left(match):
        return [match.rounds_left_after(number) for number in (0, 1, 2)]

    whole = then(match_with(*TWO_STANDS, rotations=3), DEALT_BUST)
    assert left(whole) == [6, 5, 4]
    assert Match(whole.setup, 0).rounds_left_after(0) == 6
    assert left(cut_after(1)) == [6, 1, 0]
    assert left(cut_after(2)) == left(whole.cut_short()) == [6, 5, 0]


def test_taking_back_an_added_rotation_leaves_the_first_cut_where_it_was():
    again = cut_after(1).one_more_rotation().cut_short()
    assert (again.cut_at, again.setup.rotations, again.agreed_setup.rotations) == ((1, 1), 1, 3)


@pytest.mark.parametrize(("aim", "left"), [("match", [2, 1, 0, None]), ("chips", [None] * 4)])
def test_a_view_counts_the_rounds_left_only_while_first_place_is_played_for(aim, left):
    both_bust = "6-6 5-5 5-6 4-6 4-5", "draw"
    match = match_with(*both_bust, "human " * 3, rotations=1, aim=aim)
    match = then(then(match, *both_bust), *both_bust)
    match = then(match.one_more_rotation(), *both_bust)
    assert [view_in(match, state, 0).rounds_left for state in match.rounds] == left
    assert (match.rounds_left_after(4), match.agreed_setup.rotations) == (2, 1)
