from statistics import mean, stdev

import pytest

from twentyone_qt.analysis.arena import Mean, SeatResults


def test_a_running_mean_is_that_of_its_samples():
    running, samples = Mean(), [3, -8, 27, 2]
    running.add(samples[0])
    assert running.ci95 is None
    for sample in samples[1:]:
        running.add(sample)
    assert (running.value, running.ci95) == pytest.approx((mean(samples), 0.98 * stdev(samples)))


def test_a_seat_banks_one_round_of_a_rotation_and_plays_the_others():
    results = SeatResults(1)
    results.add([(-6, 8, -2), (27, -24, -3), (-2, -4, 6)])
    assert (results.as_banker.value, results.as_player.value) == (-24, 2)
    assert results.overall.value == pytest.approx(-20 / 3)
