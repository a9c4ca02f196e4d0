"""Which matches a rating rests on."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.people.grades import grades_of, grading_jobs
from twentyone_qt.features.tour import stops
from twentyone_qt.storage.people import newcomer

from helpers import match_with, played_out, review_of_seat, then
from records import grades, read_matches

ANA = newcomer("Ana", ())


def test_the_rating_rests_on_the_latest_60_matches(open_data):
    data = open_data()
    setup = Setup((ANA.seat, Seat("Ivory", "regular")), rotations=1)
    finished = played_out(Match(setup, 0, deal="limits"))
    for number in range(62):
        started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=number // 2)
        data.open_match.add(replace(finished, id=str(number), started=started))
    data.open_match.add(replace(finished, id="not begun", started=started, rounds=()))
    read_matches(data)
    assert [grade.match_id for grade in grades(data, ANA)] == [str(n) for n in range(2, 62)]


def test_the_rating_takes_in_the_tour_but_not_the_guided_game(open_data):
    data = open_data()
    for key in ("guided", "blank"):
        data.open_match.add(replace(played_out(stops.deal(key, ANA.seat)), id=key))
    assert [grade.match_id for grade in grades(data, ANA)] == ["blank"]


@pytest.mark.parametrize("price", [1, 5, 25])
def test_a_grade_is_in_tile_prices(open_data, price):
    """Ana stands on 5 with two tiles, where one more would have been free of risk."""
    match = match_with("1-1 1-2 5-5 4-6", "stand, stand", "regular human", tile_price=price)
    data = open_data()
    data.open_match.add(match)
    own = review_of_seat(match, 1)
    [grade] = grades(data, data.people[0])
    assert own.given_away > price
    assert grade.totals == (len(own.real), own.given_away / price, own.at_stake / price)
    assert grade.mistakes == [(1, 0)]


def test_a_match_is_graded_again_only_when_it_is_played_on(open_data):
    data, match = open_data(), match_with("1-1 1-2 5-5 4-6", "stand, stand", "regular human")
    data.open_match.add(match)
    [bo] = data.people
    assert len(grades(data, bo)[0].mistakes) == 1
    assert grading_jobs(data.db, bo, data.history.folder) == []
    data.open_match.add(then(match, "5-5 4-6 1-1", "stand, stand"))
    assert grades_of(data.db, bo) == []
    assert len(grades(data, bo)[0].mistakes) == 2
