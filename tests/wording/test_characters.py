"""What the characters say."""

from collections import Counter

from reckoning import net

from twentyone_qt.characters import CHARACTERS
from twentyone_qt.engine.hiding import frame_of, view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.wording.characters import habit_text, line_of, mood_of, note_on
from twentyone_qt.wording.terms import level_description

from helpers import play, played_out, setup_for

PIP = Seat("Pip", "beginner", character="Pip")


def test_no_line_is_said_in_more_than_one_round_of_a_match():
    setup = Setup((Seat("Ana"), PIP), rotations=6)
    said = Counter()
    for played in played_out(Match(setup, 0, deal="talk")).rounds:
        said.update({line_of(setup, frame_of(step, 0).view, 1) for step in steps_of(played)} - {""})
    assert list(said.values()) == [1, 1]


def test_a_character_greets_its_first_bank_and_remarks_on_how_its_last_one_went():
    pip, results = CHARACTERS["Pip"], set()
    setup = Setup((Seat("Ana"), Seat("Bo"), PIP), rotations=2)
    for first_banker, deal in [(0, "a"), (1, "b"), (2, "c"), (0, "d"), (2, "e"), (2, "f")]:
        rounds = played_out(Match(setup, first_banker, deal=deal), "regular").rounds
        first, last = (played for played in rounds if played.banker == 2)
        said = {
            (played.number, line)
            for played in rounds
            for step in steps_of(played)
            if (line := line_of(setup, frame_of(step, 0).view, 2))
        }
        results.add(won := net(last, 2) > 0)
        expected = {(last.number, pip.on_winning if won else pip.on_losing)}
        if first.hands[2].tiles:
            expected.add((first.number, pip.at_the_bank))
        assert said == expected
    assert results == {True, False}


def test_a_person_with_a_characters_name_has_no_habit():
    assert habit_text(Seat("Pip", character="Pip")) == ""


def test_a_banker_who_is_no_character_says_nothing():
    assert line_of(setup_for("regular human"), view_of(play("1-2 2-3", "stand"), 1), 0) == ""


def test_a_character_who_busts_keeps_its_remark_until_the_round_is_paid():
    setup = Setup((PIP, Seat("Bo")), rotations=1)
    *_, bust, _, _, paid = steps_of(play("1-2 2-3 6-6 5-6", "stand, draw"))
    assert line_of(setup, view_of(bust.round, 1), 0) != CHARACTERS["Pip"].on_losing
    assert line_of(setup, view_of(paid.round, 1), 0) == CHARACTERS["Pip"].on_losing


def test_a_habit_is_told_once_its_owner_has_been_met():
    habit = "At the bank, Pip stands on 12 or more."
    assert habit_text(PIP) == habit
    assert note_on(PIP, None) == "Has a habit. Play a match to find it out."
    assert note_on(PIP, (2, 3)) == f"{habit} You finished ahead in 2 of 3 matches."
    assert note_on(Seat("Ivory", "regular"), (2, 3)) == level_description("regular")


def test_a_face_falls_with_a_bust_and_otherwise_waits_for_its_verdict():
    """Ana stands on 12. Bo has 20, Cy was dealt bust, and Di has 5."""
    state = play("5-5 6-6 1-1 4-6 5-6 1-2 0-5", "stand, stand, stand", "human " * 4)
    *_, before, bo_is_paid, _, _, _, _, end = (view_of(now, None) for _, now in steps_of(state))
    assert [[mood_of(view, seat) for seat in range(4)] for view in (before, bo_is_paid, end)] == [
        [0, 0, -1, 0],
        [0, 1, -1, 0],
        [-1, 1, -1, -1],
    ]
