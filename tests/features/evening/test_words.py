from wording.figures import figures

from twentyone_qt.analysis.story import TurningPoint
from twentyone_qt.features.evening.words import tally_text, turning_text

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
