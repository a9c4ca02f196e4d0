"""Each feat, on both sides of its line."""

from dataclasses import replace

import pytest
from scripted import ANA, BO, CY_WINS, scripted

from twentyone_qt.engine.match import Match
from twentyone_qt.features.tour import feats

from helpers import match_with, setup_for, then


def duel(*hands):
    """The second seat plays the first hand against Ana's bank, and then they take turns."""
    return scripted(*hands, seats=(ANA.seat, BO.seat), rotations=4)


def as_a_player(first_tiles, actions):
    return then(Match(setup_for(tile_price=5), 1, deal="test"), first_tiles, actions)


def test_the_end_is_reached_with_the_last_round():
    assert feats.FINISH.is_done(scripted(*CY_WINS))
    assert not feats.FINISH.is_done(scripted(*CY_WINS[:2]))


def test_only_rounds_won_at_ones_own_bank_count_towards_three():
    two_won = "lose", "two", "lose", "two", "two", "two"
    assert not feats.BANK.is_done(duel(*two_won))
    assert not feats.BANK.is_done(then(duel(*two_won), "1-1 1-2 6-6"))
    assert feats.BANK.is_done(duel(*two_won, "lose"))
    assert feats.BANK.is_done(duel(*["lose"] * 8))


@pytest.mark.parametrize(("fourth_tile", "net"), [("", 0), ("2-2", 1)])
def test_a_round_at_the_bank_is_won_by_a_single_chip(fourth_tile, net):
    """The banker's 19 pays 8 to a 20, and takes 2, 3 and either 3 or 4 from the others."""
    tiles = f"5-5 2-4 1-4 1-1 4-6 3-3 2-3 1-2 1-5 1-3 {fourth_tile} 6-6 3-4"
    buying = "draw, show 2-2," if fourth_tile else ""
    actions = f"stand, stand, draw, show 1-5, stand, draw, show 1-3,{buying} stand, draw, stand"
    match = match_with(tiles, actions, "human " * 5)
    assert match.chips[0] == 500 + net
    assert feats.BANK.is_done(replace(match, rounds=match.rounds * 3)) is bool(net)


def test_long_hands_count_only_for_the_first_seat():
    assert not feats.FOUR_TILES.is_done(duel("four", "three"))
    assert not feats.TWO_LONG_HANDS.is_done(duel("four", "four", "four", "three"))
    assert feats.TWO_LONG_HANDS.is_done(duel("lose", "four", "lose", "four"))


def test_a_win_at_the_bank_or_a_hand_in_play_is_no_win_as_a_player():
    assert not feats.LOW_HAND.is_done(duel("lose"))
    assert not feats.LOW_HAND.is_done(as_a_player("4-6 3-3 6-6", "stand"))


@pytest.mark.parametrize(
    ("second_tile", "actions", "is_done"),
    [("1-3", "draw, stand", True), ("2-3", "draw, stand", False), ("5-6", "draw", False)],
)
def test_a_bluff_needs_a_banker_who_stood_under_17(second_tile, actions, is_done):
    match = as_a_player(f"5-5 4-6 6-6 {second_tile}", f"stand, {actions}")
    assert match.chips == (540, 460)
    assert feats.BLUFF.is_done(match) is is_done


def test_one_win_of_the_right_kind_is_enough_among_others():
    """The banker stands on 12 against the first, and on 17 against the second."""
    bluff = as_a_player("5-5 4-6 6-6", "stand, stand")
    special = as_a_player("0-0 3-4 2-5 6-6 2-3", "draw, show 2-5, stand, draw, stand")
    both = replace(bluff, rounds=bluff.rounds + special.rounds)
    for feat, other_win in ((feats.BLUFF, special), (feats.DOUBLE_BLANK_21, bluff)):
        assert feat.is_done(both)
        assert not feat.is_done(other_win)


def test_a_lead_that_was_won_back_was_still_lost():
    assert feats.KEEP_THE_LEAD.is_done(duel("lose", "two", "two"))
    assert not feats.KEEP_THE_LEAD.is_done(duel("two", "four"))


def test_a_lead_of_one_chip_over_the_nearest_rival_is_a_lead():
    """Ana's bank takes 2 from each of the others."""
    for head_start, is_done in (((-1, -3, 4), True), ((-1, -4, 5), False), ((-1, 5, -4), False)):
        match = scripted("lose lose", tile_price=1, head_start=head_start)
        assert feats.KEEP_THE_LEAD.is_done(match) is is_done


def test_the_margin_is_over_the_nearest_rival():
    margins = {(34, -16, -18): True, (33, -16, -17): False, (33, -17, -16): False}
    for head_start, is_done in margins.items():
        assert feats.WIDE_MARGIN.is_done(scripted(tile_price=1, head_start=head_start)) is is_done


def test_a_feat_says_if_it_must_be_done_as_a_player():
    assert feats.BLANK.text == "Win a hand that holds a blank, as a player"
    for feat in (feats.FINISH, feats.BANK, feats.KEEP_THE_LEAD, feats.WIDE_MARGIN):
        assert feat.text == feat.sentence


def test_only_the_feats_that_could_be_undone_wait_for_the_end():
    every_feat = (one for one in vars(feats).values() if isinstance(one, feats.Feat))
    waiting = {feat for feat in every_feat if feat.is_judged_at_the_end}
    assert waiting == {feats.KEEP_THE_LEAD, feats.WIDE_MARGIN}
