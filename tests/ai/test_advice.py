import pytest

from twentyone_qt.ai.coach import odds
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.engine import Rules
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import PAGAT, STANDARD

from helpers import play, tiles

BY_PRICE = Rules(payout="price")


def view_at(*table, **stakes):
    state = play(*table, tile_price=5, **stakes)
    return view_of(state, state.turn)


def standing_loses(chips, *table, **stakes):
    return Advice(view_at(*table, **stakes), {DRAW: 20, STAND: 20 - chips}, 0.5, estimated=False)


@pytest.mark.parametrize(
    ("loss", "cost", "good"), [(0.5, 0, [DRAW, STAND]), (0.75, 0.75, [DRAW]), (30, 30, [DRAW])]
)
def test_a_loss_counts_in_full_once_it_is_past_the_margin(loss, cost, good):
    advice = standing_loses(loss, "1-2 2-3")
    assert advice.best == DRAW
    assert advice.cost(DRAW) == 0
    assert advice.cost(STAND) == cost
    assert advice.as_good_as_best == good


@pytest.mark.parametrize(
    ("hand", "rules", "busting", "making_21"),
    [
        ("2-3 2-4", STANDARD, "5-6 6-6", "0-3 4-6 5-5"),
        ("2-3 2-4", PAGAT, "5-6", "0-3 4-6 5-5"),
        ("0-3 0-4", STANDARD, "", "0-0 1-6 2-5 3-4"),
    ],
)
def test_what_the_next_tile_could_do(hand, rules, busting, making_21):
    view = view_at(hand, rules=rules)
    assert odds.busting(view) == tiles(busting)
    assert odds.making_21(view) == tiles(making_21)


@pytest.mark.parametrize(
    ("actions", "rules", "stake"),
    [
        ("draw, show 3-4", STANDARD, 3 * 5 + 3 * 5 * 9),
        ("draw, show 3-4", BY_PRICE, 3 * 5 + 5 * 9),
        ("draw, show 3-4, stand, stand", STANDARD, 3 * 5 + 3 * 5 * 9 + 2 * 5 + 2 * 5 * 4),
    ],
)
def test_at_stake_are_the_wager_and_pay_of_ones_own_hand_or_of_all_who_stood(actions, rules, stake):
    view = view_at("1-2 4-4 6-6 2-3 4-5 5-6 3-4", actions, "human " * 4, rules=rules)
    assert odds.at_stake(view) == stake
