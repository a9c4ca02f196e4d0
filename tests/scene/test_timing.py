"""Ana banks."""

import pytest

from twentyone_qt.engine import events
from twentyone_qt.engine.hiding import uncovered_frames, view_of
from twentyone_qt.scene.timing import SPEEDS, pause_before_a_move, timing_of

from helpers import play, setup_for


def test_each_speed_is_faster_than_the_one_before():
    assert SPEEDS["slow"] > SPEEDS["normal"] > SPEEDS["fast"] > SPEEDS["instant"] == 0


@pytest.mark.parametrize(
    ("bank", "is_tense"), [("5-6", False), ("6-6", True), ("5-6 3-3", True), ("6-6 3-3", False)]
)
def test_the_bank_hesitates_from_12_to_17_and_only_against_a_person(bank, is_tense):
    view = view_of(play(f"5-5 4-6 {bank}", "stand" + ", draw" * (" " in bank)), None)
    against_a_person, among_computers = (
        pause_before_a_move(view, setup_for(f"master {player}")) for player in ("human", "master")
    )
    assert (against_a_person > among_computers) == is_tense


def test_the_showdown_holds_its_breath_only_before_a_persons_hand():
    """Bo and Cy stand, and Di is dealt bust. Only Cy is a person."""
    table = "1-1 1-3 6-6 1-2 1-4 5-6 5-5", "stand, stand, stand", "master master human master"
    times = {
        (type(frame.event), frame.event.seat): timing_of(frame, setup_for(table[-1]))
        for frame in uncovered_frames(play(*table))[1:-1]
    }
    assert times[events.Stood, 0] == times[events.Stood, 2]
    assert times[events.Judged, 1].resting > times[events.Judged, 2].resting > 0
    assert times[events.Judged, 3].whole == 0
