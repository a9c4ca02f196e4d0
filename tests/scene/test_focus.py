"""Ana banks, and a tile costs 1."""

import pytest

from twentyone_qt.engine.hiding import frame_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.view import Frame
from twentyone_qt.scene import timing
from twentyone_qt.scene.focus import WinSize, in_focus, is_celebrated, main_figure, size_of_win

from helpers import buying, match_with, play, setup_for

# Ana stands on 12. Bo has 5, Cy is dealt bust, and Di has 20.
MIXED = "1-1 6-6 5-5 1-2 5-6 4-6 0-5", "stand, stand, stand", "human " * 4


def frames(*table):
    return [frame_of(step, None) for step in steps_of(play(*table))]


def verdict(hand):
    """The moment at which Bo's hand is set against a bank of 4."""
    tiles, actions = buying(hand)
    return frames(f"{tiles} 2-2", f"{actions},stand,stand")[-2]


def test_the_focus_follows_the_turn_and_then_each_hand_that_stood():
    focus, story = None, []
    for frame in frames(*MIXED):
        focus = in_focus(frame, setup_for(MIXED[-1]), focus)
        story.append(focus)
    dealing, turns = [None] * 7, [1, 1, 2, 2, 3, 3, 0, 0, 0]
    assert story == [*dealing, *turns, *(1, 1), *(1, 1), *(3, 3), 3]


@pytest.mark.parametrize("players", ["human human master", "human master master", "master " * 3])
def test_the_biggest_win_of_a_round_gets_the_middle_whoever_made_it(players):
    """The bank goes bust. Bo wins on two tiles and Cy on three."""
    table = "1-1 1-2 1-3 1-4 2-2 5-5 6-6", "stand, draw, show 1-2, stand, draw", players
    assert in_focus(frames(*table)[-1], setup_for(players), None) == 2


@pytest.mark.parametrize(
    ("table", "seat"),
    [
        (("1-1 1-2 6-6", "stand, stand", "human human"), 1),
        (("6-6 5-6", "", "human human"), 0),
        (("1-1 1-2 1-3 0-2 6-6", "stand, stand, stand", "human " * 3), 0),
    ],
)
def test_with_no_winner_it_goes_to_a_duels_beaten_hand_or_else_to_the_bank(table, seat):
    assert in_focus(frames(*table)[-1], setup_for(table[-1]), None) == seat


def test_the_first_draw_has_no_focus_and_a_change_of_viewer_moves_nothing():
    match = Match.begin(setup_for("human " * 3), "twenty-one")
    opening = frame_of(match.opening, None)
    assert in_focus(opening, match.setup, None) is None
    assert in_focus(Frame(None, opening.view), match.setup, 2) == 2


@pytest.mark.parametrize(
    ("hand", "size"),
    [
        ("1-1 1-2", WinSize.SMALL),
        ("1-1 1-2 1-3", WinSize.FAIR),
        ("1-1 1-2 1-3 1-4", WinSize.BIG),
        ("1-1 1-2 1-3 1-4 0-1", WinSize.GRAND),
        ("1-1 1-2 1-3 1-4 0-1 0-2", WinSize.GRAND),
        ("0-0 3-4 2-5", WinSize.GRAND),
    ],
)
def test_the_size_of_a_win(hand, size):
    assert [size_of_win(verdict(hand).view, seat) for seat in (1, 0, None)] == [size, 0, 0]


def test_a_long_hand_that_loses_is_small():
    *_, judged, _ = frames("1-1 1-2 1-3 6-6", "draw, show 1-1, stand, stand")
    assert size_of_win(judged.view, 1) is WinSize.SMALL


def test_a_larger_win_is_given_longer():
    wins = (verdict("1-1 1-2 1-3 1-4 0-1"[: 4 * n]) for n in range(2, 6))
    times = [timing.timing_of(win, setup_for()).whole for win in wins]
    assert times == sorted(set(times))


@pytest.mark.parametrize(
    ("players", "confetti"), [("human human", 1), ("master human", 1), ("human master", 0)]
)
def test_a_win_is_the_main_figure_but_has_no_confetti_if_a_person_alone_pays_it(players, confetti):
    view, setup = verdict("1-1 1-2 1-3 1-4").view, setup_for(players)
    assert main_figure(view, setup, 1) == (1, 64)
    assert is_celebrated(view, setup) == confetti


def test_no_figure_is_shown_before_its_verdict():
    *_, turned_up, _, settled = (view for _, view in frames(*MIXED))
    setup = setup_for(MIXED[-1])
    assert [main_figure(turned_up, setup, seat) for seat in (None, 0, 3)] == [None] * 3
    assert [main_figure(settled, setup, seat) for seat in (0, 1, 3)] == [
        (0, 2 + 2 - 8),
        (1, -2),
        (3, 8),
    ]
    assert main_figure(settled, setup_for("human master master master"), 1) == (0, 2)


def test_a_persons_win_comes_before_that_of_a_seat_that_a_computer_has_taken_over():
    match = match_with("5-5 4-5 4-6 5-6 1-1", "stand, stand, stand", "human " * 3)
    settled = frame_of(steps_of(match.rounds[0])[-1], None)
    assert settled.view.outcome.net == (-16, 8, 8)
    assert in_focus(settled, match.hand_over(1, "regular").setup, None) == 2
