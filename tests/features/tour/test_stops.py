"""The tour's stops, its stars, and the record of them."""

from dataclasses import replace

import pytest

from twentyone_qt.engine.match import Match, Turn
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.setup import Seat
from twentyone_qt.engine.tiles import DOUBLE_BLANK
from twentyone_qt.features.tour import feats, stops
from twentyone_qt.features.tour.stops import Star
from twentyone_qt.storage import match_file

from helpers import REPORTED, played_out, review_of_seat, setup_for, then, tiles


def one_hand(first_tiles, actions, **stakes):
    """The first seat plays a hand against the second seat's bank."""
    return then(Match(setup_for(**stakes), 1, deal="test"), first_tiles, actions)


FOUR = "1-1 1-2 2-3 4-4 6-6", "draw, show 1-1, draw, show 1-2, stand, stand"
FIVE = "1-1 1-2 2-3 1-3 2-2 6-6", "draw, show 1-1, draw, show 1-2, draw, show 1-3, stand, stand"
TWENTY = "5-5 4-6 4-5 3-6", "stand, draw, stand"


@pytest.mark.parametrize(
    ("feat", "done", "not_done"),
    [
        (feats.BLANK, ("0-3 4-6 6-6", "stand, stand"), ("0-3 1-1 6-6", "stand, stand")),
        (feats.FOUR_TILES, FOUR, TWENTY),
        (feats.FIVE_TILES, FIVE, FOUR),
        (feats.DOUBLE_BLANK_21, ("0-0 5-6 4-6 6-6", "draw, show 0-0, stand, stand"), TWENTY),
        (feats.LOW_HAND, ("4-6 3-3 6-6", "stand, stand"), ("4-6 3-4 6-6", "stand, stand")),
        (feats.BLUFF, ("5-5 4-6 6-6", "stand, stand"), TWENTY),
        (feats.WIDE_MARGIN, FOUR, TWENTY),
    ],
)
def test_a_feat_is_done_by_just_the_hands_that_it_names(feat, done, not_done):
    assert feat.is_done(one_hand(*done))
    assert not feat.is_done(one_hand(*not_done))


def test_a_double_must_really_count_half():
    rules = Rules(half_doubles=True)
    assert feats.HALF_DOUBLE.is_done(one_hand("6-6 5-6 4-5", "stand, stand", rules=rules))
    assert not feats.HALF_DOUBLE.is_done(one_hand("5-5 4-6 4-5", "stand, stand", rules=rules))


def test_a_lead_is_lost_by_drawing_level():
    lost_hand = "1-1 1-2 6-6", "stand, stand"
    assert feats.KEEP_THE_LEAD.is_done(one_hand(*lost_hand, head_start=(3, -3)))
    assert not feats.KEEP_THE_LEAD.is_done(one_hand(*lost_hand, head_start=(2, -2)))


@pytest.mark.parametrize("key", list(stops.STOPS)[1:])
def test_a_stop_is_dealt_and_its_file_keeps_it_even_for_a_namesake_of_the_opponent(key):
    match, _ = stops.deal(key, Seat(stops.STOPS[key].opponents[0])).next_round()
    assert not match.deal_typed
    assert match.first_banker == (0 if key == "bank" else 1)
    assert match.setup.seats[1].character == stops.STOPS[key].seats[0].character
    assert match_file.decode(match_file.encode(match)) == match


def test_the_first_hand_brings_up_the_lesson():
    match, _ = stops.deal("double-blank", Seat("Ana")).next_round()
    assert DOUBLE_BLANK in match.rounds[0].hands[0].tiles


@pytest.mark.parametrize(
    ("key", "dealt", "passed_over"),
    [
        ("blank", "4-5 0-3 6-6", ["0-0 4-5 0-3"]),
        ("long-hand", "1-1 1-2 2-3", ["1-1 1-2 2-4"]),
        ("double-blank", "5-5 0-0 5-6", ["5-5 5-6 0-0", "0-0 3-4 2-5", "0-0 5-5 4-6"]),
        ("half-doubles", "1-2 4-4 2-3", ["3-3 4-5 6-6"]),
    ],
)
def test_a_shuffle_that_would_not_teach_the_lesson_is_passed_over(key, dealt, passed_over):
    suits = stops.STOPS[key].first_tiles
    assert [one for one in (dealt, *passed_over) if suits(tiles(one))] == [dealt]


def test_each_stop_leads_to_the_next_but_for_the_last():
    assert [stops.stop_after(key) for key in ("blank", "masters")] == ["bank", None]


def at_stop(key, level, code):
    return played_out(replace(stops.deal(key, Seat("Ana")), deal=code), level)


def stars(match):
    return stops.stars_for(match, review_of_seat(match, 0))


def test_playing_well_earns_its_star_whatever_the_tiles_unless_the_coach_helped():
    match = at_stop("blank", "master", "a")
    assert Star.PLAYED_WELL in stars(match)
    asked = frozenset(one.turn for one in review_of_seat(match, 0).real)
    assert Star.PLAYED_WELL not in stars(replace(match, aided=asked))
    assert Star.PLAYED_WELL not in stars(at_stop("blank", None, "a"))


@pytest.mark.parametrize(("star", "opened"), [(Star.WON, 3), (Star.PLAYED_WELL, 3), (Star.FEAT, 2)])
def test_winning_opens_the_next_stop_and_so_does_playing_well(star, opened):
    earned = {"guided": frozenset(Star), "blank": frozenset({star})}
    assert stops.open_stops(earned) == list(stops.STOPS)[:opened]
    assert stops.open_stops({}) == ["guided"]


def test_a_hint_on_an_obvious_decision_is_still_a_hint():
    match = match_file.read(REPORTED / "tour-with-hint.t21")
    assert Star.PLAYED_WELL in stars(replace(match, aided=frozenset()))
    assert Star.PLAYED_WELL not in stars(match)


def test_a_tile_that_the_game_turned_up_is_no_hint_but_one_that_the_coach_named_is():
    match = match_file.read(REPORTED / "tour-with-hint.t21")
    turn_up = frozenset({Turn(1, 1)})
    assert Star.PLAYED_WELL in stars(replace(match, aided=turn_up))
    hinted = match_file.decode(match_file.encode(replace(match, aided=turn_up, hinted=turn_up)))
    assert Star.PLAYED_WELL not in stars(hinted)
