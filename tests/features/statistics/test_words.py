"""A person's record, in words."""

from wording.figures import figures

from twentyone_qt.features.statistics.records import Career
from twentyone_qt.features.statistics.words import longest_win, rating_text, record

CAREER = Career(7, 4, 2, 5, {"beginner": (6, 9), "master": (0, 1)}, [0.5, 0.92])
NOTHING = Career(0, 0, 0, 0, {}, [])


def test_each_figure_is_beside_its_own_heading():
    assert record(CAREER) == {
        "Matches won:": "7",
        "Matches lost:": "4",
        "Unfinished:": "2",
        "Against Beginner:": "won 6 of 9 matches",
        "Against Master:": "won 0 of 1 match",
        "Accuracy, by the old coach:": "50% and 92%",
    }
    assert record(NOTHING) == {"Matches won:": "0", "Matches lost:": "0", "Unfinished:": "0"}


def test_the_longest_win_is_a_dash_until_there_is_one():
    assert longest_win(CAREER) == ("Longest winning hand:", "5 tiles")
    assert longest_win(NOTHING) == ("Longest winning hand:", "–")


def test_somebody_with_no_rating_is_told_how_far_they_have_come():
    heading, reason = rating_text(None, 37)
    assert (heading, figures(reason)) == ("No rating yet", [100, 37])


def test_a_rating_measures_no_more_than_the_last_two_hundred_decisions():
    for points, decisions, measured in ((0, 130, 130), (950, 260, 200)):
        heading, meaning = rating_text(points, decisions)
        assert heading == f"Rating {points}"
        assert f"your last {measured} or so" in meaning
        assert meaning.endswith("The highest is 2,000.")
