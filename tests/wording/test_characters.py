"""What the characters say."""

from collections import Counter

from reckoning import net

from twentyone_qt.characters import CHARACTERS
from twentyone_qt.engine.hiding import frame_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.wording.characters import habit_text, line_of

from helpers import played_out


def test_no_line_is_said_in_more_than_one_round_of_a_match():
    setup = Setup((Seat("Ana"), Seat("Pip", "beginner", character="Pip")), rotations=6)
    said = Counter()
    for played in played_out(Match(setup, 0, deal="talk")).rounds:
        said.update({line_of(setup, frame_of(step, 0).view, 1) for step in steps_of(played)} - {""})
    assert list(said.values()) == [1, 1]


def test_a_character_greets_its_first_bank_and_remarks_on_how_its_last_one_went():
    pip, results = CHARACTERS["Pip"], set()
    setup = Setup((Seat("Ana"), Seat("Bo"), Seat("Pip", "beginner", character="Pip")), rotations=2)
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
