"""Stopping a match now, and the open table."""

from dataclasses import replace

import pytest

from twentyone_qt.ai import master
from twentyone_qt.ai.coach.obvious import obvious_move
from twentyone_qt.engine.actions import DRAW, STAND, IllegalAction
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.storage.history import joined
from twentyone_qt.storage.match_file import decode, encode

from helpers import match_with, then, tiles


def rounds(count, players="human human"):
    """At 3 a tile: Bo wins 24, and takes 6 at the bank. Ana then takes 6, and wins 81."""
    match = match_with("5-5 4-6 6-6", "stand, stand", players, tile_price=3)
    later = [
        ("6-6 5-6", ""),
        ("6-6 5-6", ""),
        ("2-3 3-4 4-4 5-5", "draw, show 2-3, stand, stand"),
    ]
    for first_tiles, actions in later[: count - 1]:
        match = then(match, first_tiles, actions)
    return then(match, "1-1 1-2")


@pytest.mark.parametrize(
    ("paid", "chips", "winners"),
    [(1, (476, 524), []), (2, (470, 530), [1]), (3, (476, 524), [1]), (4, (557, 443), [0])],
)
def test_the_win_goes_to_the_leader_after_the_last_whole_rotation(paid, chips, winners):
    match = decode(encode(rounds(paid).stop()))
    assert (match.finished, match.chips, match.winners) == (True, chips, winners)
    assert (len(match.rounds), match.in_progress) == (paid + 1, None)


def test_a_lead_that_was_taken_since_then_wins_nothing():
    match = then(match_with("6-6 5-6"), "1-1 1-2 5-5", "stand, stand")  # Ana +2, and then -2.
    match = then(match, "5-5 4-6 6-6", "stand, stand").stop()
    assert (match.chips, match.winners) == ((492, 508), [0, 1])


@pytest.mark.parametrize("paid", [1, 2, 3])
def test_alone_it_is_a_resignation_even_from_the_lead(paid):
    match = rounds(paid, "regular human").stop()
    assert match.chips[1] > match.chips[0]
    assert (match.resigned, match.places, match.deciding_round) == (True, [1, 2], None)
    assert match.ranking == [(1, 0), (2, 1)]


@pytest.mark.parametrize("players", ["human human", "regular human"])
def test_a_match_that_is_still_being_played_is_undecided_and_ranked_by_its_chips(players):
    match = rounds(3, players)
    assert (match.resigned, match.result, match.ranking) == (False, None, [(1, 1), (2, 0)])


def test_a_stop_within_the_first_rotation_has_no_deciding_round():
    assert rounds(1).stop().deciding_round is None


def test_stopping_after_the_end_is_no_resignation():
    won = then(match_with("5-5 4-6 6-6", "stand, stand", "regular human", rotations=1), "6-6 5-6")
    assert won.stop() == won
    stopped = won.one_more_rotation().stop()
    assert (stopped.resigned, stopped.winners) == (False, [1])


def test_a_stopped_match_takes_no_move_and_no_round():
    with pytest.raises(IllegalAction, match="over after 1 rounds"):
        rounds(1).stop().apply(STAND)
    with pytest.raises(IllegalAction, match="over after 1 rounds"):
        rounds(1).stop().next_round()


def test_an_earlier_copy_cannot_undo_a_stop_and_one_played_further_is_another_match():
    match = rounds(2)
    assert joined(match.stop(), match).stopped
    assert joined(match, match.stop()).stopped
    assert joined(match.stop(), match.apply(STAND)[0]) is None


def test_at_an_open_table_a_computer_still_sees_only_its_own_tiles():
    players = "human human regular human"
    match = match_with("1-1 2-2 3-3 1-2 2-3 3-4", players=players, open_table=True)
    match = match.hand_over(3, "master")
    state = match.rounds[0]

    def seen_by(viewer):
        return {tile for hand in view_in(match, state, viewer).hands for tile in hand.seen}

    own = [set(hand.tiles) for hand in state.hands]
    assert [seen_by(seat) for seat in (2, 3)] == [own[2], own[3]]
    assert seen_by(None) == seen_by(0) == seen_by(1) == own[1] | own[3]


def test_the_open_hands_are_those_of_the_others_who_have_stood():
    match = match_with("1-1 2-2 3-3 1-2 2-3 3-4", "stand, stand", "human " * 4, open_table=True)
    views = [view_in(match, match.rounds[0], viewer) for viewer in (0, 1, 3)]
    assert [view.open_hands for view in views] == [[1, 2], [2], [1, 2]]


@pytest.mark.parametrize(("held", "best", "value"), [("1-2 2-3", STAND, 2), ("5-5 4-6", DRAW, -8)])
def test_the_coach_reads_the_open_tiles_as_the_banker_can(held, best, value):
    """The banker has 12, against a hand of 8 or of 20."""
    match = match_with(f"{held} 6-6", "stand", open_table=True)
    view = view_in(match, match.rounds[0], 0)
    assert set(tiles(held)) == set(view.hands[1].seen)
    assert obvious_move(view) is None
    advice = master.advise(view)
    assert (advice.best, advice.values[STAND]) == (best, pytest.approx(value))
    closed = replace(match, setup=replace(match.setup, open_table=False))
    assert master.advise(view_in(closed, match.rounds[0], 0)).best == DRAW
