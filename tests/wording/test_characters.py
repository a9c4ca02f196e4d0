"""What the characters say."""

from collections import Counter

from twentyone_qt.engine.hiding import frame_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.wording.characters import line_of

from helpers import played_out


def test_no_line_is_said_in_more_than_one_round_of_a_match():
    setup = Setup((Seat("Ana"), Seat("Pip", "beginner", character="Pip")), rotations=6)
    said = Counter()
    for played in played_out(Match(setup, 0, deal="talk")).rounds:
        said.update({line_of(setup, frame_of(step, 0).view, 1) for step in steps_of(played)} - {""})
    assert list(said.values()) == [1, 1]
