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
from twentyone_qt.engine.tiles import TILES
from twentyone_qt.roster import OPPONENTS, strategy_at
from twentyone_qt.storage import match_file
from twentyone_qt.wording.characters import line_of, mood_of, note_on

from helpers import NAMES, moves_of, redeal, then, view_now

SEATS = {one.name: one.seat for one in OPPONENTS}
TWO_TILES = "4-6 3-6", "stand"
THREE_TILES = "1-2 4-5 3-4", "draw, show 1-2, stand"


def against(banker, first_tiles, actions="", lead=0):
    setup = Setup((banker, Seat("Ana")), head_start=(lead, -lead) if lead else ())
    return then(Match(setup, 0, deal="test"), first_tiles, actions)


def at_a_table(banker, seats, first_tiles, actions):
    setup = Setup((SEATS[banker], *map(Seat, NAMES[: seats - 1])), tile_price=5)
    return then(Match(setup, 0, deal="test"), first_tiles, actions)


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


@pytest.mark.parametrize("hand", ["3-3 4-5", "3-4 2-6"])
def test_the_coach_foresees_what_a_tile_that_is_turned_up_will_tell_sprout(hand):
    """Buying must be worth the average, over every tile, of the best tile to turn up next."""
    first, second = hand.split()
    rest = [str(tile) for tile in TILES if str(tile) not in hand]

    def values(bought, actions):
        other, another, *_ = (tile for tile in rest if tile != bought)
        order = f"{first} {other} {second} {another} {bought}"
        match = at_a_table("Sprout", 3, order, actions)
        is_bust = match.in_progress.turn != 1
        return {STAND: -3 * 5} if is_bust else master.advise(view_now(match)).values

    after_buying = fmean(max(values(tile, "draw").values()) for tile in rest)
    assert values(rest[0], "")[DRAW] == pytest.approx(after_buying, abs=0.4 * 5)


@pytest.mark.parametrize("seats", [3, 4, 5])
@pytest.mark.parametrize(("name", "total"), [("Button", 12), ("Sprout", 10), ("Ebony", 19)])
def test_a_habit_takes_no_notice_of_a_hand_that_is_bust(name, total, seats):
    """Seat 1 busts on a third tile. The others stand on two, so the bank ends as against those."""
    firsts, seconds = ("4-6", "3-6", "2-6", "1-6"), ("4-5", "3-5", "2-5", "1-5")
    order = " ".join([*firsts[: seats - 1], *seconds[: seats - 1], "5-6 5-5 1-1 0-3 1-3 0-1 6-6"])
    match = at_a_table(name, seats, order, "draw" + ", stand" * (seats - 2))
    while match.in_progress:
        match, _ = match.apply(strategy_at(SEATS[name]).choose(view_now(match), Random(0)))
    assert match.rounds[0].outcome.totals[:2] == (total, None)


def test_the_coach_does_not_fault_standing_early_against_rusty():
    hand = "1-2 2-5 3-4", "draw, show 1-2"
    assert master.advise(view_now(against(SEATS["Ivory"], *hand))).best == DRAW
    assert master.advise(view_now(against(SEATS["Rusty"], *hand))).cost(STAND) == 0


def test_a_characters_face_and_words_follow_the_result():
    setup = Setup((SEATS["Rusty"], Seat("Ana")), rotations=1)
    match = then(Match(setup, 0, deal="test"), "4-6 3-6 5-5 6-6", "stand")
    assert line_of(setup, view_now(match), 0) == "Twenty or bust, that’s my rule."
    assert mood_of(view_now(match), 0) == 0
    bust, _ = match.apply(DRAW)
    view = view_in(bust, bust.rounds[0], None)
    assert line_of(setup, view, 0) == "A rule is a rule."
    assert mood_of(view, 0) == -1


def test_a_habit_is_told_only_once_the_character_has_been_met():
    assert "20" not in note_on(SEATS["Rusty"], None)
    told = "At the bank, Rusty always draws to 20. You finished ahead in 2 of 3 matches."
    assert note_on(SEATS["Rusty"], (2, 3)) == told
