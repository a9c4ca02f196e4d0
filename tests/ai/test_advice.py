from dataclasses import replace

import pytest
from reckoning import count, unseen

from twentyone_qt.ai.coach import odds
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.engine import Rules
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.view import ONLOOKER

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


@pytest.mark.parametrize(
    "table", [("0-3 2-4",), ("4-5 3-3",), ("5-5 4-6 0-2 0-4", "stand, draw")], ids=str
)
def test_a_tile_that_keeps_the_total_helps_a_player_but_not_the_banker(table):
    state, view = play(*table), view_at(*table)
    held = state.hands[state.turn].tiles
    now = count(held, STANDARD)
    after = {tile: count([*held, tile], STANDARD) for tile in unseen(state, state.turn)}
    good = range(now + (state.turn == state.banker), 22)
    assert now in after.values()
    assert odds.helping(view) == [tile for tile in after if after[tile] in good]
    assert odds.lowering(view) == [tile for tile in after if after[tile] < now]


@pytest.mark.parametrize(
    ("chips", "actions", "tiles", "wins", "finish"),
    [
        # Bo has stood on two tiles, and Cy is to play. Each has a wager of 10 out.
        ((100, 100, 490, 900), "stand", 2, True, (540, 3, 900)),
        ((100, 100, 490, 900), "stand", 3, True, (635, 3, 900)),
        ((100, 100, 490, 900), "stand", 3, False, (485, 3, 900)),
        ((900, 100, 490, 100), "stand", 2, True, None),  # Ana's chips depend on Bo's hand.
        ((100, 490, 100, 900), "", 2, True, None),  # Cy has yet to play.
    ],
)
def test_the_finish_is_told_only_if_no_other_hand_can_change_it(
    chips, actions, tiles, wins, finish
):
    view = view_at("1-2 4-4 6-6 2-3 4-5 5-6", actions, "human " * 4)
    hands = (*view.hands[:3], view.hands[3]._replace(wager=0))  # Di is dealt bust.
    view = view._replace(chips=chips, hands=hands, rounds_left=0)
    assert odds.finish_after(view, tiles, wins=wins) == finish
    assert odds.finish_after(view._replace(rounds_left=1), tiles, wins=wins) is None


@pytest.mark.parametrize(
    ("chances", "recommended"),
    [((0.5, 0.505), [DRAW]), ((0.5, 0.52), [STAND]), ((0.995, 1), [STAND]), ((1, 1), [DRAW])],
)
def test_chips_decide_between_close_chances_but_never_against_a_certain_win(chances, recommended):
    by_action = dict(zip((DRAW, STAND), chances, strict=True))
    advice = Advice(view_at("1-2 2-3"), {DRAW: 20, STAND: 5}, 0.5, False, by_action, 0.01, 0.002)
    assert (advice.recommended, advice.best) == (recommended, *recommended)


def test_a_lost_chance_is_priced_in_chips_unless_a_chip_is_worth_no_chance():
    advice = replace(standing_loses(3, "1-2 2-3"), chances={DRAW: 0.25, STAND: 0.75})
    assert (advice.cost(DRAW), advice.cost(STAND)) == (0, 3)
    priced = replace(advice, chance_per_chip=0.01)
    assert (priced.cost(DRAW), priced.cost(STAND)) == (50, 0)


def test_in_a_duel_the_player_finishes_against_the_banker_who_pays_or_collects():
    view = view_at("1-2 2-3")._replace(rounds_left=0)
    won, lost = odds.finish_after(view, 2, wins=True), odds.finish_after(view, 3, wins=False)
    assert (won, won.lead) == ((500 + 40, 0, 500 - 40), 80)
    assert (lost, lost.lead) == ((500 - 15, 0, 500 + 15), -30)


@pytest.mark.parametrize("viewer", [0, ONLOOKER])
def test_neither_the_banker_nor_an_onlooker_is_told_a_finish(viewer):
    view = view_of(play("6-6 5-6"), viewer)._replace(rounds_left=0)
    assert odds.finish_after(view, 2, wins=True) is None
