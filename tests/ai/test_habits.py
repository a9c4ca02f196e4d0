"""The characters' habits. The character has seat 0, and banks the round."""

from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from twentyone_qt.ai import master
from twentyone_qt.ai.players.habits import HABITS
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.roster import OPPONENTS, strategy_at
from twentyone_qt.storage import match_file
from twentyone_qt.wording.characters import line_of, mood_of, note_on

from helpers import moves_of, redeal, then

SEATS = {one.name: one.seat for one in OPPONENTS}
TWO_TILES = "4-6 3-6", "stand"
THREE_TILES = "1-2 4-5 3-4", "draw, show 1-2, stand"


def against(banker, first_tiles, actions="", lead=0):
    setup = Setup((banker, Seat("Ana")), head_start=(lead, -lead) if lead else ())
    return then(Match(setup, 0, deal="test"), first_tiles, actions)


def view_now(match):
    return view_in(match, match.in_progress, match.in_progress.turn)


def bankers_total(banker, hand, lead=0):
    """The banker's tiles come as 10, 12, 15, 19, 20 (with the blank as 0) and then bust."""
    tiles, actions = hand
    match = against(banker, f"{tiles} 5-5 1-1 0-3 1-3 0-1 6-6", actions, lead)
    while match.in_progress:
        match, _ = match.apply(strategy_at(banker).choose(view_now(match), Random(0)))
    return match.rounds[0].outcome.totals[0]


@pytest.mark.parametrize(
    ("name", "hand", "lead", "total"),
    [
        ("Ivory", TWO_TILES, 0, 19),
        ("Pip", TWO_TILES, 0, 12),
        ("Button", TWO_TILES, 0, 12),
        ("Button", THREE_TILES, 0, 15),
        ("Pebble", TWO_TILES, 0, 19),
        ("Sprout", TWO_TILES, 0, 10),
        ("Sprout", THREE_TILES, 0, 12),
        ("Ebony", TWO_TILES, 0, 19),
        ("Ebony", THREE_TILES, 0, None),
        ("Bones", TWO_TILES, 0, 10),
        ("Bones", TWO_TILES, -1, 19),
        ("Spinner", TWO_TILES, 0, 19),
        ("Spinner", TWO_TILES, -1, None),
        ("Rusty", TWO_TILES, 0, 20),
    ],
)
def test_a_character_banks_as_its_note_says(name, hand, lead, total):
    assert bankers_total(SEATS[name], hand, lead) == total


def test_a_released_match_names_no_character_so_its_pip_is_a_plain_beginner():
    plain = against(Seat("Pip", "beginner"), *TWO_TILES)
    assert b"character" not in match_file.encode(plain)
    assert (
        bankers_total(match_file.decode(match_file.encode(plain)).setup.seats[0], TWO_TILES) == 19
    )


@pytest.mark.parametrize("name", HABITS)
def test_the_coach_values_standing_as_the_character_really_answers_it(name):
    match = against(SEATS[name], "1-2 2-4 3-4", "draw, show 1-2", lead=-1)
    rng, nets = Random(1), []
    for _ in range(1000):
        dealt = replace(match, rounds=(redeal(match.rounds[0], 1, rng),))
        ended = next(one for one in moves_of(dealt) if not one.in_progress)
        nets.append(ended.rounds[0].outcome.net[1])
    value = master.advise(view_now(match)).values[STAND]
    assert value == pytest.approx(fmean(nets), abs=3 * stdev(nets) / len(nets) ** 0.5)


def test_the_coach_does_not_fault_standing_early_against_rusty():
    hand = "1-2 2-5 3-4", "draw, show 1-2"
    assert master.advise(view_now(against(SEATS["Ivory"], *hand))).best == DRAW
    assert master.advise(view_now(against(SEATS["Rusty"], *hand))).cost(STAND) == 0


def test_a_characters_face_and_words_follow_the_result():
    match = against(SEATS["Rusty"], "4-6 3-6 5-5 6-6", "stand")
    assert line_of(SEATS["Rusty"], view_now(match), 0) == "Twenty or bust, that’s my rule."
    assert mood_of(view_now(match), 0) == 0
    bust, _ = match.apply(DRAW)
    view = view_in(bust, bust.rounds[0], None)
    assert line_of(SEATS["Rusty"], view, 0) == "A rule is a rule."
    assert mood_of(view, 0) == -1


def test_a_habit_is_told_only_once_the_character_has_been_met():
    assert "20" not in note_on(SEATS["Rusty"], None)
    told = "At the bank, Rusty always draws to 20. You finished ahead in 2 of 3 matches."
    assert note_on(SEATS["Rusty"], (2, 3)) == told
