"""What is certain. Seat 0 banks. `benchmarks/certainty.py` checks thousands of matches."""

from random import Random

import pytest

from twentyone_qt.ai.coach.certainty import certain_after, certain_between_rounds
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_in, view_of
from twentyone_qt.engine.rules import PAGAT, STANDARD

from endings import shares_after
from helpers import play, random_play

THREE = "human " * 3


@pytest.mark.parametrize("price", [1, 7])
@pytest.mark.parametrize(
    ("gains", "table", "after_drawing", "after_standing"),
    [
        ((0, 5), ["5-5 4-6"], None, 1),  # Losing two tiles moves the lead by 4.
        ((0, 4), ["5-5 4-6"], None, None),  # A shared first place is neither.
        ((0, 11), ["5-5 4-6"], 1, 1),  # Only 0-0 and 0-1 fit, so the fifth tile busts.
        ((0, 10), ["5-5 4-6"], None, 1),
        ((17, 0), ["5-5 4-6"], None, 0),  # Two tiles win 8.
        ((128, 0), ["5-5 4-6"], None, 0),  # Four win 64.
        ((129, 0), ["5-5 4-6"], 0, 0),
        ((53, 0), ["0-0 3-4 2-5", "draw, show 2-5"], None, 1),  # The double-blank 21.
        ((0, 0), ["5-5 4-6 5-6 4-5 0-1", "stand, draw, draw"], None, 1),  # The bank has 21.
        ((0, 0), ["5-5 4-6 0-1", "stand"], None, None),  # 8 beats 1-1 and 1-2.
        ((0, 0), ["5-5 4-6 1-1", "stand"], None, 0),  # Any two tiles beat 2.
        # Bo holds 21. If the bank beats that, it beats Cy too, unless Cy has the double-blank 21.
        ((-900, 30, 0), ["5-6 1-1 4-6 1-2", "", THREE], None, None),
        ((-900, 600, 0), ["5-6 1-1 4-6 1-2", "", THREE], 1, 1),
    ],
)
def test_a_last_round(gains, table, after_drawing, after_standing, price):
    state = play(*table, tile_price=price)
    view = view_of(state, state.turn)
    chips = tuple(own + gain * price for own, gain in zip(view.chips, gains, strict=True))
    view = view._replace(chips=chips, rounds_left=0)
    assert (certain_after(view, DRAW), certain_after(view, STAND)) == (
        after_drawing,
        after_standing,
    )


@pytest.mark.parametrize(
    ("chips", "rounds_left", "certain"),
    [
        ((0, 19), 1, 1),  # Seat 1 plays, and could lose nine tiles.
        ((0, 18), 1, None),
        ((1024, 0), 1, None),  # Or win 512 with eight.
        ((1025, 0), 1, 0),
        ((0, 18 + 1024 + 1), 2, 1),
        ((0, 18 + 1024), 2, None),
        ((0, 522, 0), 1, 1),  # The third seat could win 512 while it loses 9.
        ((0, 521, 0), 1, None),
    ],
)
@pytest.mark.parametrize("price", [1, 25])
def test_between_rounds(chips, rounds_left, certain, price):
    chips = [own * price for own in chips]
    assert certain_between_rounds(1, chips, price, STANDARD, rounds_left, 0) == certain


@pytest.mark.parametrize(("seats", "rules"), [(2, STANDARD), (2, PAGAT), (3, STANDARD), (5, PAGAT)])
def test_no_ending_contradicts_a_certainty(seats, rules):
    rng, claims = Random(1), 0
    for seed in range(12):
        for match, _ in random_play(seats, rules, seed, aim="match"):
            if (state := match.in_progress) and state.number == seats:
                view = view_in(match, state, state.turn)
                for action in view.legal[:2]:
                    if (certain := certain_after(view, action)) is not None:
                        claims += 1
                        assert set(shares_after(view, action, rng, 60)) <= {certain}
    assert claims > 5


@pytest.mark.parametrize(
    ("chips", "certain"),
    [
        # Both players could win 512 from the banker, so one of them could gain three times that.
        ((0, 3 * 512 + 1, 0), 1),
        ((0, 3 * 512, 0), None),
        # Or both could lose nine tiles.
        ((3 * 9, 0, 0), None),
        ((3 * 9 + 1, 0, 0), 0),
    ],
)
def test_the_last_banker_of_three_plays_against_both_the_others(chips, certain):
    assert certain_between_rounds(1, [5 * own for own in chips], 5, STANDARD, 1, 1) == certain
