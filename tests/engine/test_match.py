from dataclasses import replace

import pytest

from twentyone_qt.engine.actions import STAND, IllegalAction
from twentyone_qt.engine.hiding import to_share, view_in, view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PAGAT
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.engine.shuffle import boneyard_for
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.engine.view import ONLOOKER

from helpers import match_with, played_out, setup_for, then, tiles

THREE = "human " * 3


def after(rounds, first_banker=0, **stakes):
    """Three seats. In every round both players are bust on their first purchase or sooner."""
    match = Match(setup_for(THREE, tile_price=5, **stakes), first_banker)
    for _ in range(rounds):
        match, _ = match.next_round(stacked("6-6 5-5 5-6 4-6 4-5"))
        match, _ = match.apply(match.in_progress.legal_actions[0])
    return match


def test_the_bank_passes_on_and_the_chips_carry_over():
    match = after(2, first_banker=2, starting_chips=10)
    assert [(played.number, played.banker) for played in match.rounds] == [(1, 2), (2, 0)]
    assert match.rounds[0].chips == (10 - 2 * 5, 10 - 3 * 5, 10 + 5 * 5)
    assert match.chips == (0 + 5 * 5, -5 - 2 * 5, 35 - 3 * 5)
    assert match.next_round()[0].chips == match.chips


def test_a_match_ends_after_its_rotations():
    assert [after(rounds, rotations=1).finished for rounds in (2, 3)] == [False, True]
    with pytest.raises(IllegalAction, match="over after 3 rounds"):
        after(3, rotations=1).next_round()
    with pytest.raises(IllegalAction, match="not finished"):
        match_with("").next_round()
    with pytest.raises(IllegalAction, match="no round"):
        after(0).apply(STAND)


@pytest.mark.parametrize(("played", "rounds"), [(0, 3), (3, 3), (4, 6), (6, 6), (7, 9)])
def test_a_match_is_cut_short_at_the_end_of_the_rotation(played, rounds):
    assert after(played, rotations=5).cut_short().setup.rounds == rounds


def test_the_draw_for_the_first_bank_is_laid_on_the_table():
    match = Match.begin(setup_for(THREE, tile_price=5, rules=PAGAT), "twenty-one")
    event, table = match.opening
    view, drawn = view_of(table, ONLOOKER), tiles("2-5 4-4 2-2")
    assert list(event.tiles) == drawn
    assert event.banker == 1
    assert [hand.shown for hand in view.hands] == [(tile,) for tile in drawn]
    assert view.number == 0
    assert view.banker == 1
    assert view.next_banker == 2
    assert view.boneyard == 28 - 3
    assert view.chips == (500,) * 3
    assert view.price == 5
    assert view.rules == PAGAT


@pytest.mark.parametrize("change", [{"first_banker": 0}, {"deal": None}])
def test_no_draw_is_shown_that_did_not_decide_the_bank(change):
    match = replace(Match.begin(setup_for(THREE), "twenty-one"), **change)
    assert match.opening.event.tiles == ()


def test_a_match_knows_where_its_tiles_came_from():
    typed, fresh = Match.begin(setup_for(), "abc"), Match.begin(setup_for())
    assert typed.deal == "abc"
    assert typed.deal_typed
    assert not fresh.deal_typed
    assert typed.id != fresh.id
    assert fresh.started.utcoffset().seconds == 0
    assert fresh.started.microsecond == 0
    assert fresh.next_round()[0].follows_its_code
    assert after(0).next_round()[0].follows_its_code
    assert not match_with("").follows_its_code
    assert not after(0).follows_its_code
    assert not replace(
        typed, rounds=typed.next_round()[0].rounds + after(1).rounds
    ).follows_its_code


def test_the_first_rounds_may_take_other_shuffles_of_the_code():
    match = played_out(Match(setup_for(rotations=2), 0, deal="abc", shuffles=(7, 5)))
    expected = [boneyard_for("abc", number) for number in (7, 5, 3, 4)]
    assert [played.boneyard for played in match.rounds] == expected


def test_a_head_start_is_in_tile_prices():
    assert after(0, head_start=(3, -1, -2)).chips == (515, 495, 490)


def test_a_hint_is_noted_at_its_turn_until_the_game_makes_that_move_itself():
    hinted = match_with("1-1 1-2 1-3", "draw").with_hint()
    assert hinted.aided == hinted.hinted == {(1, 1)}
    assert (hinted.with_aid().aided, hinted.with_aid().hinted) == ({(1, 1)}, set())


def test_a_seat_is_handed_over_and_back():
    match = match_with("", players="human regular human")
    away = match.hand_over(2, "master")
    assert away.setup.human_seats == (0, 2)
    assert away.setup.active_human_seats == (0,)
    assert [seat.playing for seat in away.setup.seats] == ["human", "regular", "master"]
    assert away.hand_over(2, None).setup.seats[2].changed_hands
    assert match.hand_over(2, None) == match
    assert away.setup.without_hand_overs() == match.setup


def test_a_seat_is_still_its_persons_after_a_hand_over():
    setup = Setup((Seat("Ana", person="a", colour="mint", emblem="sun"), Seat("Bo", "master")))
    away = Match(setup, 0).hand_over(0, "regular").setup
    assert away.without_hand_overs() == setup
    assert away.solo_seat == 0
    assert [setup_for(players).solo_seat for players in ("human human", "master master")] == [
        None
    ] * 2


def test_the_first_result_stands_however_long_a_match_is_played_on():
    dealt_bust = "6-6 5-6"
    match = match_with("5-5 4-6 6-6", "stand, stand", rotations=1)
    assert match.result is None
    match, result = then(match, dealt_bust), (500 - 2 * 4 - 2, 500 + 2 * 4 + 2)
    assert match.result == result
    assert match.decided_after is None
    for _ in range(2):
        match = match.one_more_rotation()
        assert not match.finished
        assert match.result == result
        assert match.decided_after == 1
        match = then(then(match, "5-5 4-6 6-6", "stand, stand"), dealt_bust)
    assert match.finished
    assert match.result == result
    assert match.chips == (470, 530)


def test_one_more_rotation_cannot_be_foreseen_from_the_old_deal_code():
    finished = then(match_with("6-6 5-6", rotations=1), "6-6 5-6")
    longer, _ = finished.one_more_rotation().next_round()
    assert longer.deal not in (None, finished.deal)
    assert longer.rounds[2].boneyard == boneyard_for(longer.deal, 3)
    assert longer.id == finished.id
    assert not longer.deal_typed


def test_an_export_between_two_people_leaves_out_the_round_in_play():
    match = match_with("1-1 1-2")
    assert (to_share(match).rounds, to_share(match).deal) == ((), None)
    alone = match_with("1-1 1-2", players="regular human")
    assert to_share(alone) == alone


def test_an_export_keeps_its_id_from_the_first_paid_round_and_its_code_from_the_end():
    assert to_share(match_with("1-1 1-2")).id is None
    begun = match_with("6-6 5-6", rotations=1)
    assert to_share(begun) == replace(begun, deal=None)
    assert to_share(finished := then(begun, "6-6 5-6")) == finished


def test_the_players_are_in_order_from_the_bankers_left():
    match = Match(setup_for("human " * 4), 2, deal="test").next_round()[0]
    assert list(view_in(match, match.rounds[0], None).players) == [3, 0, 1]
