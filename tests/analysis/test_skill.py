import pytest

from twentyone_qt.analysis.skill import DecisionTotals, band_of, points_for, ratings
from twentyone_qt.engine.setup import AIMS, MAKE_CHIPS
from twentyone_qt.roster import LEVEL_DETAILS


@pytest.mark.parametrize(
    ("rate", "points", "band"),
    [
        (0, 2000, "flawless"),
        (0.004, 1879, "sharp"),
        (0.01, 1750, "solid"),
        (0.07, 1250, "shaky"),
        (0.31, 750, "loose"),
    ],
)
def test_points_and_bands(rate, points, band):
    assert points_for(rate) == points
    assert band_of(rate, MAKE_CHIPS) == band


@pytest.mark.parametrize("aim", AIMS)
def test_each_level_has_a_band_of_its_own(aim):
    assert [band_of(one.error_rate, aim) for one in LEVEL_DETAILS.values()] == [
        "loose",
        "solid",
        "flawless",
    ]


def test_a_rating_settles_and_then_forgets_old_matches():
    bad, good, idle = (
        DecisionTotals(50, 30, 100),
        DecisionTotals(50, 0, 100),
        DecisionTotals(0, 0, 0),
    )
    line = ratings([bad, idle, good, good, good, good])
    # The error rates are 15%, 10%, 7.5% and 0. The first 50 decisions are too few.
    assert line == [1000, 1135, 1228, 2000]
