"""Ana banks, and a tile costs 1."""

import pytest

from twentyone_qt.engine.hiding import frame_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.view import Frame
from twentyone_qt.scene import timing
from twentyone_qt.scene.staging import (
    WinSize,
    celebration_size,
    on_stage,
    size_of_win,
    sum_on_stage,
)

from helpers import buying, match_with, play, setup_for

# Ana stands on 12. Bo has 5, Cy is dealt bust, and Di has 20.
MIXED = "1-1 6-6 5-5 1-2 5-6 4-6 0-5", "stand, stand, stand", "human " * 4


def frames(*table):
    return [frame_of(step, None) for step in steps_of(play(*table))]


def verdict(hand):
    """The moment at which Bo's hand is set against a bank of 4."""
    tiles, actions = buying(hand)
    return frames(f"{tiles} 2-2", f"{actions},stand,stand")[-2]


def test_the_stage_follows_the_turn_and_then_each_hand_that_stood():
    staged, story = None, []
    for frame in frames(*MIXED):
        staged = on_stage(frame, setup_for(MIXED[-1]), staged)
        story.append(staged)
    dealing, turns = [None] * 7, [1, 1, 2, 2, 3, 3, 0, 0, 0]
    assert story == [*dealing, *turns, *(1, 1), *(1, 1), *(3, 3), 3]


@pytest.mark.parametrize(
    ("players", "best"), [("human human master", 1), ("human master master", 0), ("master " * 3, 2)]
)
def test_a_person_alone_stays_on_the_stage_or_else_the_best_win_a_persons_first(players, best):
    """The bank goes bust. Bo wins on two tiles and Cy on three."""
    table = "1-1 1-2 1-3 1-4 2-2 5-5 6-6", "stand, draw, show 1-2, stand, draw", players
    assert on_stage(frames(*table)[-1], setup_for(players), None) == best


def test_the_first_draw_stages_nobody_and_a_change_of_viewer_moves_nothing():
    match = Match.begin(setup_for("human " * 3), "twenty-one")
    opening = frame_of(match.opening, None)
    assert on_stage(opening, match.setup, None) is None
    assert on_stage(Frame(None, opening.view), match.setup, 2) == 2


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
    ("players", "amount", "size"),
    [("human human", 64, WinSize.BIG), ("master human", 64, WinSize.BIG), ("human master", -64, 0)],
)
def test_a_person_alone_at_the_bank_sees_a_loss_and_no_confetti(players, amount, size):
    view, setup = verdict("1-1 1-2 1-3 1-4").view, setup_for(players)
    assert sum_on_stage(view, setup, 1) == amount
    assert celebration_size(view, setup, 1) == size


def test_no_sum_is_shown_before_its_verdict():
    *_, turned_up, _, settled = (view for _, view in frames(*MIXED))
    setup = setup_for(MIXED[-1])
    assert [sum_on_stage(turned_up, setup, seat) for seat in (None, 0, 3)] == [None] * 3
    assert [sum_on_stage(settled, setup, seat) for seat in (0, 3)] == [2 + 2 - 8, 8]


def test_a_persons_win_comes_before_that_of_a_seat_that_a_computer_has_taken_over():
    match = match_with("5-5 4-5 4-6 5-6 1-1", "stand, stand, stand", "human " * 3)
    settled = frame_of(steps_of(match.rounds[0])[-1], None)
    assert settled.view.outcome.net == (-16, 8, 8)
    assert on_stage(settled, match.hand_over(1, "regular").setup, None) == 2
