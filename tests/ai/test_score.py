"""Playing to come first. A tile costs 1, and the viewer is the player unless a test says not."""

from random import Random

import pytest

from twentyone_qt.ai import master
from twentyone_qt.ai.coach import odds
from twentyone_qt.ai.coach.obvious import is_idle_show
from twentyone_qt.ai.coach.reasons import Reason, reason_for, standing_wins
from twentyone_qt.ai.search.future import win_chances
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_in, view_of
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.setup import AIMS
from twentyone_qt.storage import match_file
from twentyone_qt.wording import coaching, description
from twentyone_qt.wording.reasons import reason

from helpers import REPORTED, ROOT, play, random_play, setup_for, view_now

THREE = "human human human"
FOR_DRAWING = {
    Reason.WIN_IS_TOO_SMALL,
    Reason.FEW_BUST,
    Reason.TOTAL_IS_LOW,
    Reason.STANDING_CANNOT_WIN,
    Reason.SCORE_NEEDS_MORE,
    Reason.NO_RISK,
    Reason.STANDING_LOSES,
    Reason.BIGGER_WIN,
    Reason.MANY_HELP,
}


def position(name):
    match = match_file.read(ROOT / "tests/matches/positions" / f"{name}-in-the-last-round.t21")
    return view_now(match)


def with_score(gains, *table, rounds_left=0):
    """Seat 0 banks, and each seat has made its gain in earlier rounds."""
    state = play(*table)
    view = view_of(state, state.turn)
    chips = tuple(own + gain for own, gain in zip(view.chips, gains, strict=True))
    return view._replace(chips=chips, rounds_left=rounds_left)


def test_six_ahead_in_the_last_round_standing_is_certain():
    advice = master.advise(position("six-ahead"))
    assert advice.best == STAND
    assert advice.chances[STAND] == 1
    assert advice.chances[DRAW] < 0.9
    assert reason(advice, setup_for()).startswith("Standing cannot lose the match.")


def test_far_behind_in_the_last_round_the_only_try_is_no_mistake():
    advice = master.advise(position("far-behind"))
    assert advice.best == DRAW
    assert advice.chances[STAND] == 0
    assert advice.cost(DRAW) == 0
    assert reason(advice, setup_for()).startswith("Standing cannot win the match.")


def test_the_chance_of_a_last_try_is_the_count_of_the_tiles_that_make_it():
    """The bank has 20, and the hand decides the match. Only 0-0 and 0-1 of the 26 do not bust."""
    advice = master.advise(with_score((0, 0), "5-6 4-5 5-5 4-6", "stand, draw"))
    assert 1 / 26 < advice.chances[DRAW] <= 2 / 24


@pytest.mark.parametrize(("players", "lead"), [("human human", (-900, 900)), (THREE, (0, 9000, 0))])
@pytest.mark.parametrize("rounds_left", [0, 1])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_decided_match_is_exactly_won_or_lost_and_played_for_chips(
    players, lead, rounds_left, sign
):
    gains = [2 * sign * one for one in lead]
    view = with_score(gains, "0-3 0-4 1-1 0-2", "", players, rounds_left=rounds_left)
    advice = master.advise(view)
    assert set(advice.chances.values()) == {1 if sign > 0 else 0}
    assert master.choose(view, Random(1)) == DRAW
    assert advice.cost(STAND) == 0


def test_a_banker_knows_that_a_leader_may_stand_on_anything():
    def wins_on_14(gains):
        return standing_wins(master.advise(with_score(gains, "1-1 1-2 3-4 2-5", "stand, draw")))

    assert wins_on_14((0, 0)) < 0.15
    assert wins_on_14((-5, 5)) > 0.3


def test_a_banker_is_sure_once_the_only_hand_that_matters_is_beaten():
    """Bo hides two tiles, which cannot beat 21. Cy's three may be the double-blank 21."""
    table = "5-5 0-0 4-5 5-6 4-6 6-6 3-6", "stand, draw, show 4-6, stand, draw", THREE
    assert master.advise(with_score((130, 100, -230), *table)).chances[STAND] == 1
    assert master.advise(with_score((120, 100, -220), *table)).chances[STAND] < 1


def test_a_hand_that_matters_only_through_the_bankers_play_has_a_finite_cost():
    """Cy leads, and Bo stood on three tiles. Only Bo's result can change who comes first."""
    table = "1-2 1-1 2-3 1-3 3-4", "draw, show 3-4, stand", THREE
    for gap in range(10, 30):
        advice = master.advise(with_score((-300, 150, 150 + gap), *table))
        assert max(map(advice.cost, advice.values)) < 10 * odds.at_stake(advice.view)


def test_between_rounds_a_duels_chances_follow_from_the_rules():
    # Seat 0 plays the last round. Losing two tiles moves the lead by 4.
    assert win_chances(STANDARD, (6, 0), 1, 1) == (1, 0)
    assert 0.5 < win_chances(STANDARD, (4, 0), 1, 1)[0] < 1
    # Eight tiles pay 512, and only half doubles allow a ninth.
    assert win_chances(STANDARD, (0, 1026), 1, 1) == (0, 1)
    assert win_chances(PAGAT, (0, 164), 1, 1) == (0, 1)


@pytest.mark.parametrize(
    ("gains", "table", "rounds_left", "words"),
    [
        ((-3, 3), ["1-1 1-2"], 0, "Chips plus wagers: 6 ahead of Ana"),
        ((-2, 2), ["1-1 1-2"], 0, "Chips plus wagers: 4 ahead of Ana"),
        ((0, 0), ["1-1 1-2"], 0, "Chips plus wagers: level with Ana"),
        ((27, -27), ["1-1 1-2"], 1, "Chips plus wagers: 54 behind Ana"),
        ((27, -27), ["1-1 1-2"], 2, ""),
        ((-3, 3), ["1-1 1-2"], 1, "Chips plus wagers: 6 ahead of Ana"),
        ((0, 0), ["1-1 1-2", "stand"], 0, "Chips plus wagers: level with Bo"),
        ((9, -9), ["1-1 1-2", "stand"], 0, "Chips plus wagers: 18 ahead of Bo"),
        # Cy could yet win 216.
        ((-50, 100, -50), ["1-1 1-2 1-3 1-4", "", THREE], 0, "Chips plus wagers: 150 ahead of Ana"),
        ((-50, 0, 50), ["1-1 1-2 1-3 1-4", "", THREE], 0, "Chips plus wagers: 50 behind Cy"),
        # No five tiles with these two stay under 22.
        ((60, -60), ["5-5 4-6"], 0, "Chips plus wagers: 120 behind Ana"),
    ],
)
def test_the_table_says_only_what_is_so(gains, table, rounds_left, words):
    view = with_score(gains, *table, rounds_left=rounds_left)
    assert description.score_text(view, setup_for("human " * len(gains))) == words


def test_a_match_that_needs_a_rivals_slip_is_unlikely_and_not_lost():
    """In the second file she stands, and wins by 501 to 499."""
    match, won = (match_file.read(REPORTED / f"no-chance{end}.t21") for end in ("", "-then-won"))
    advice = master.advise(view_in(match, match.in_progress, 0))
    assert won.chips == (501, 499)
    assert 0 < advice.chances[STAND] < 0.01
    hint = coaching.hint(advice, match.setup)
    assert "cannot" not in hint
    assert hint.endswith("Stand: under 1%.")


@pytest.mark.parametrize("lead", [-1200, 1200])
def test_a_match_that_is_lopsided_but_open_is_still_played_and_graded(lead):
    view = with_score((0, lead, 0), "0-3 0-4 1-1 0-2", "", THREE, rounds_left=5)
    advice = master.advise(view)
    assert all(0 < chance < 1 for chance in advice.chances.values())
    assert advice.best == DRAW
    assert advice.cost(STAND) > 0


def test_a_try_too_rare_for_the_search_is_still_the_only_try():
    """Seven tiles pay 343, which moves the lead by 686. Six would not do."""
    advice = master.advise(with_score((300, -300), "2-2 1-3"))
    assert advice.chances[STAND] == 0 < advice.chances[DRAW]
    assert advice.best == DRAW
    assert advice.cost(STAND) > 0


def test_at_a_level_score_the_score_is_not_the_reason():
    reasons = set()
    for hand in ("0-4 4-4", "0-5 3-5", "0-6 2-6", "0-3 5-5", "4-5 4-4", "0-6 3-5"):
        advice = master.advise(with_score((0, 0), hand, rounds_left=1))
        if advice.chips_cost(advice.best):
            reasons.add(reason(advice, setup_for()))
    assert reasons
    assert all(one.startswith("To come first, ") for one in reasons)


@pytest.mark.parametrize("aim", AIMS)
@pytest.mark.parametrize(("seats", "rules"), [(2, STANDARD), (4, STANDARD), (2, PAGAT)])
def test_no_reason_argues_against_its_own_verdict(seats, rules, aim):
    for seed in range(24 // seats**2):
        for match, _ in random_play(seats, rules, seed, rotations=2, aim=aim):
            if state := match.in_progress:
                assert_reason_fits(master.advise(view_in(match, state, state.turn)))


def assert_reason_fits(advice):
    view = advice.view
    if is_idle_show(view) and advice.chances is None:
        assert advice.as_good_as_best == list(view.legal)
    if view.shows or len(view.legal) == 1 or (why := reason_for(advice)) is Reason.TOO_CLOSE:
        return
    assert (why in FOR_DRAWING) == (advice.best == DRAW)
    half = len(view.unseen) / 2
    assert why is not Reason.FEW_HELP or len(odds.helping(view)) <= half
    assert why is not Reason.MANY_HELP or len(odds.helping(view)) >= half / 2
