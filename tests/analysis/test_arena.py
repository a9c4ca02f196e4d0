from statistics import mean, stdev

import pytest

from twentyone_qt.analysis.arena import Mean, SeatResults, matches, rotations
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PAGAT

from helpers import played_out, setup_for

REGULARS = setup_for("regular regular", rotations=1, rules=PAGAT)


def test_a_running_mean_is_that_of_its_samples():
    running, samples = Mean(), [3, -8, 27, 2]
    running.add(samples[0])
    assert running.ci95 is None
    running.add(samples[1])
    assert running.ci95 == pytest.approx(1.96 * 11 / 2)
    for sample in samples[2:]:
        running.add(sample)
    assert (running.value, running.ci95) == pytest.approx((mean(samples), 0.98 * stdev(samples)))


def test_a_seat_banks_one_round_of_a_rotation_and_plays_the_others():
    results = SeatResults(1)
    results.add([(-6, 8, -2), (27, -24, -3), (-2, -4, 6)])
    assert (results.as_banker.value, results.as_player.value) == (-24, 2)
    assert results.overall.value == pytest.approx(-20 / 3)


def test_a_rotation_is_a_round_of_the_deal_code_played_once_with_each_banker():
    def first_round(shuffle, banker):
        match = Match(REGULARS, banker, deal="abc", shuffles=(shuffle,))
        return played_out(match).rounds[0].outcome.net

    expected = [[first_round(shuffle, banker) for banker in (0, 1)] for shuffle in (1, 2, 3)]
    assert list(rotations(REGULARS.seats, 3, PAGAT, "abc")) == expected


def test_simulated_matches_take_turns_at_the_first_bank():
    bankers = enumerate([0, 1, 0, 1])
    played = [played_out(Match(REGULARS, banker, deal=f"{n} abc")) for n, banker in bankers]
    shares = matches(REGULARS.seats, 4, 1, PAGAT, "abc")
    winners = [[seat for seat in (0, 1) if share[seat]] for share in shares]
    assert winners == [match.winners for match in played]
