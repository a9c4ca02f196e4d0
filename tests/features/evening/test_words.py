from datetime import datetime

from scripted import ANA, BO, CY_WINS, played_on, scripted, with_rounds
from wording.figures import figures

from twentyone_qt.analysis.story import BestHand, TurningPoint
from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.evening.records import Evening, Player
from twentyone_qt.features.evening.words import (
    best_hand_text,
    date_text,
    decision_text,
    lone_evening_text,
    tally_text,
    turning_text,
)
from twentyone_qt.storage.summary import summary_of

from helpers import setup_for

BO_ALONE = setup_for("master human", rotations=3)


def test_the_moment_that_a_match_turned():
    ana, you = (turning_text(BO_ALONE, TurningPoint(seat, 4)) for seat in (0, 1))
    assert ana == "Ana took the lead for good in round 4"
    assert you == "You took the lead for good in round 4"
    assert turning_text(BO_ALONE, TurningPoint(1, 1)) == "You led after every round"
    assert figures(turning_text(BO_ALONE, None)) == []


def test_the_tally_runs_from_the_most_wins():
    setup = setup_for("human " * 3)
    assert figures(tally_text(setup, {0: 1, 1: 0, 2: 3})) == [3, "Cy", 1, "Ana", 0, "Bo"]
    assert tally_text(setup, {}) == ""


def test_only_a_match_with_an_unusual_end_says_how_it_was_decided():
    assert decision_text(scripted(*CY_WINS)) == ""
    resigned = scripted("two", seats=(Seat("Pip", "beginner"), BO.seat)).stop()
    assert decision_text(resigned) == "Bo resigned."
    assert decision_text(scripted(*CY_WINS[:2]).stop()).startswith("It was stopped before")
    stopped = with_rounds(scripted(*CY_WINS, rotations=2), "two two").stop()
    for match in (stopped, played_on(scripted(*CY_WINS))):
        assert decision_text(match).startswith("The win went to whoever led after round 3.")


def test_only_a_lone_person_with_several_matches_is_told_their_total():
    match = summary_of(scripted())
    pip, ana = Player(Seat("Pip", "beginner"), 1, net=-135), Player(ANA.seat, 2, net=135)
    text = lone_evening_text(Evening([match] * 3, [pip, ana]))
    assert text == "Over these 3 matches: 2 won, +$135 in all."
    assert lone_evening_text(Evening([match] * 2, [ana, pip])).startswith("Over these 2 matches")
    assert lone_evening_text(Evening([match], [ana, pip])) == ""
    assert lone_evening_text(Evening([match] * 3, [ana, Player(BO.seat)])) == ""


def test_a_match_is_dated_by_the_local_day():
    assert date_text(datetime(2026, 3, 5, 23, 30).astimezone()) == (
        "Played on Thursday, March 5, 2026"
    )
    assert date_text(None) == "An earlier match"


def test_the_best_hand_names_its_owner_its_winnings_and_its_round():
    text = best_hand_text(scripted().setup, BestHand(2, 4, (), 135))
    assert text == "Best hand: Cy won $135 in round 4."
