"""Ana banks first, and a tile costs 1."""

import pytest
from reckoning import TABLES, net, sample

from twentyone_qt.analysis import story
from twentyone_qt.analysis.story import best_hand

from helpers import match_with, setup_for, then

WINS_8 = "5-5 4-6 6-6", "stand, stand"
WINS_27 = "1-2 2-3 3-4 6-6", "draw, show 3-4, stand, stand"
LOSES_2 = "6-6 5-6", ""


def played(first, *others):
    """Each round is named for what its player does: Bo, then Ana, and so on."""
    match = match_with(*first)
    for other in others:
        match = then(match, *other)
    return match


def test_the_balances_run_from_the_start_to_the_last_finished_round():
    match = played(WINS_8, WINS_27, ("1-1 1-2", ""))
    assert story.balances(match) == [(500, 500), (492, 508), (492 + 27, 508 - 27)]


@pytest.mark.parametrize(
    ("rounds", "turn"),
    [
        ((WINS_27, WINS_8, WINS_27, LOSES_2), (1, 1)),  # Bo is up 27, 19, 46 and 48.
        ((WINS_8, WINS_27, WINS_27, LOSES_2), (1, 3)),  # 8, −19, 8 and 10.
        ((LOSES_2, WINS_8, WINS_27, WINS_27), (0, 4)),  # −2, −10, 17 and −10.
        ((WINS_8, WINS_8, LOSES_2, LOSES_2), None),
    ],
)
def test_a_match_turns_only_where_the_lead_changed(rounds, turn):
    assert story.turning_point(played(*rounds)) == turn


def test_the_chart_is_certain_only_when_the_rules_are():
    """Even 6 ahead as the last player, Ana could buy her way to a loss."""
    for first in (WINS_27, LOSES_2, ("5-5 4-6 6-6", "draw")):
        match = then(match_with(*first, rotations=1), *LOSES_2)
        *during, last = story.chances_by_round(match)
        assert all(0 < chance < 1 for chances in during for chance in chances)
        assert last in ((0, 1), (1, 0), (0.5, 0.5))


def test_a_lead_that_no_hand_could_close_is_certain():
    """The longest win, on eight tiles, pays 512."""
    assert story.chances_after(setup_for(), 0, 5, 1, (1100, -100)) == (1, 0)


@pytest.mark.parametrize("rounds_before", [2, 3, 4])
def test_cutting_a_match_short_leaves_the_chart_of_earlier_rounds(rounds_before):
    rounds = WINS_8, WINS_27, LOSES_2, WINS_8
    match = played(*rounds[:rounds_before])
    before = story.chances_by_round(match)
    cut = match.cut_short()
    for one in rounds[rounds_before:] if not cut.finished else ():
        cut = then(cut, *one)
    *earlier, last = story.chances_by_round(cut)
    assert earlier[: rounds_before + 1] == before[: len(earlier)]
    assert last == (1, 0)


def test_one_more_rotation_leaves_the_chart_of_the_match():
    match = then(match_with(*WINS_8, rotations=1), *WINS_27)
    longer = then(then(match.one_more_rotation(), *WINS_27), *LOSES_2)
    assert story.chances_by_round(longer)[:3] == story.chances_by_round(match)


def test_the_best_hand_is_the_players_that_won_the_most():
    three = "1-1 1-2 1-3 5-5 6-6", "draw, show 1-1, stand, draw"
    match = then(match_with(*three, tile_price=5), "5-5 4-6 6-6 5-6", "stand, draw")
    seat, number, tiles, won = best_hand(match)
    assert (seat, number, len(tiles), won) == (1, 1, 3, 27 * 5)
    assert best_hand(match_with("6-6 5-6")) is None


def test_playing_on_does_not_move_the_turning_point():
    """Bo wins the match by 10, from round 1. Ana then overtakes him."""
    match = then(match_with(*WINS_8, rotations=1), *LOSES_2).one_more_rotation()
    match = then(then(match, *LOSES_2), *WINS_27)
    assert match.chips == (519, 481)
    assert story.turning_point(match) == (1, 1)


def test_a_stopped_match_turned_within_its_whole_rotations():
    """Ana is up 2 and then 10. Bo's 27 in the unfinished rotation decides nothing."""
    match = played(LOSES_2, WINS_8, WINS_27, ("1-1 1-2", "")).stop()
    assert story.turning_point(match) == (0, 1)
    assert best_hand(match)[:2] == (1, 3)


def test_a_shared_lead_is_not_yet_the_lead():
    """Bo is up 8, level, and then up 8 and 10."""
    assert story.turning_point(played(WINS_8, WINS_8, WINS_8, LOSES_2)) == (1, 3)


def test_of_equal_hands_the_latest_is_the_best():
    assert best_hand(played(WINS_27, WINS_27, WINS_8))[:2] == (0, 2)


@pytest.mark.parametrize("name", TABLES)
def test_the_story_of_a_random_match_follows_from_its_tiles(name):
    match = sample(name)
    seats = range(len(match.setup.seats))
    chips, wins = [(500,) * len(seats)], []
    for state in match.rounds:
        chips.append(tuple(chips[-1][seat] + net(state, seat) for seat in seats))
        wins += [(net(state, seat), state.number) for seat in seats if seat != state.banker]
    assert story.balances(match) == chips
    best = best_hand(match)
    assert (best.won, best.round) == max(wins)
    state = match.rounds[best.round - 1]
    assert (net(state, best.seat), state.hands[best.seat].tiles) == (best.won, best.tiles)
    winner, turned = story.turning_point(match)
    leads = [row[winner] > sorted(row)[-2] for row in chips]
    assert all(leads[turned:])
    assert not leads[turned - 1]


@pytest.mark.parametrize("first_banker", range(3))
def test_the_chart_asks_about_the_next_banker_and_the_gaps_in_tile_prices(
    monkeypatch, first_banker
):
    asked = []
    monkeypatch.setattr(
        story.deferred, "win_chances", lambda _, *score: asked.append(score) or (0.2, 0.3, 0.5)
    )
    setup = sample("three alone").setup
    assert story.chances_after(setup, first_banker, 2, 4, (450, 500, 550)) == (0.2, 0.3, 0.5)
    assert asked == [((0, 10, 20), 4, (2, 0, 1)[first_banker])]
