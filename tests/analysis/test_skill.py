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


@pytest.mark.parametrize(
    ("aim", "limits"), [("chips", (0.001, 0.007, 0.06, 0.15)), ("match", (0.001, 0.012, 0.1, 0.18))]
)
def test_a_band_ends_just_below_its_limit(aim, limits):
    bands = ["flawless", "sharp", "solid", "shaky", "loose"]
    assert [band_of(0.99 * limit, aim) for limit in limits] == bands[:-1]
    assert [band_of(limit, aim) for limit in limits] == bands[1:]
