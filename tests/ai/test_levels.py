"""Playing to come first, the coach expects Beginner and Regular to keep to their rules of thumb.

Each expected value is counted here from the tiles, with none of the search's code.
"""

from functools import cache
from itertools import combinations

import pytest

from twentyone_qt.ai import master
from twentyone_qt.engine.actions import STAND
from twentyone_qt.engine.rules import STANDARD
from twentyone_qt.engine.scoring import lowest, total

from helpers import match_with, view_now

PRICE = 5
STANDS = {
    "beginner": lambda tiles: total(tiles, STANDARD) >= 17,
    "regular": lambda tiles: lowest(tiles, STANDARD) >= 18,
}


def view_at(first_tiles, actions, players, aim="match"):
    match = match_with(first_tiles, actions, players, tile_price=PRICE, aim=aim)
    return view_now(match)


def value_of_two_tiles(chance_of_winning):
    """Two tiles win eight tile prices, or lose two."""
    return PRICE * (8 * chance_of_winning - 2 * (1 - chance_of_winning))


@pytest.mark.parametrize("level", STANDS)
@pytest.mark.parametrize("own", ["3-6 4-4", "3-6 4-5", "3-6 4-6"])
def test_the_banker_counts_only_the_hands_that_the_level_stands_on(level, own):
    view = view_at(f"5-5 2-6 {own}", "stand, draw", f"human {level}")
    pairs = [pair for pair in combinations(view.unseen, 2) if total(pair, STANDARD)]
    totals = [total(pair, STANDARD) for pair in pairs if STANDS[level](pair)]
    higher = sum(one > total(view.own.seen, STANDARD) for one in totals) / len(totals)
    assert master.advise(view).values[STAND] == pytest.approx(-value_of_two_tiles(higher), abs=0.01)


@pytest.mark.parametrize(("level", "stop"), [("beginner", 17), ("regular", 18)])
def test_a_player_expects_the_banker_to_stand_on_the_levels_total(level, stop):
    view = view_at("4-6 2-6", "", f"{level} human")

    @cache
    def player_wins(bankers):
        count = total(tuple(bankers), STANDARD)
        if count is None or count >= stop:
            return count is None or count < 18
        left = [tile for tile in view.unseen if tile not in bankers]
        return sum(player_wins(bankers | {tile}) for tile in left) / len(left)

    # The search skips the banker's rarest hands, which may cost it 0.4 of the 50 chips at stake.
    expected = value_of_two_tiles(player_wins(frozenset()))
    assert master.advise(view).values[STAND] == pytest.approx(expected, abs=0.4)


def test_a_hand_that_the_level_would_never_stand_on_does_not_upset_the_coach():
    """With 18 pips face up, Regular must have bought its last tile against its rule."""
    actions = "draw, show 4-6, draw, show 3-5, draw, show 0-1, stand, draw"
    view = view_at("4-6 3-5 0-1 0-0 0-2 5-5 4-4", actions, "human regular")
    assert all(0 < chance < 1 for chance in master.advise(view).chances.values())


def test_for_chips_the_advice_is_the_same_against_every_level():
    views = (
        view_at("4-6 2-6", "", f"{level} human master", "chips") for level in (*STANDS, "master")
    )
    first, *others = (master.advise(view).values for view in views)
    assert others == [first, first]
