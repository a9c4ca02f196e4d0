"""Which matches a rating rests on."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.tour import stops
from twentyone_qt.storage.people import newcomer

from helpers import completed, played_out, read_matches

ANA = newcomer("Ana", ())


def test_the_rating_rests_on_the_latest_60_matches(open_data):
    data = open_data()
    setup = Setup((ANA.seat, Seat("Ivory", "regular")), rotations=1)
    finished = played_out(Match(setup, 0, deal="limits"))
    for day in range(62):
        started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=day)
        data.open_match.add(replace(finished, id=str(day), started=started))
    read_matches(data)
    grades = completed(data.grading(ANA))
    assert [grade.match_id for grade in grades] == [str(day) for day in range(2, 62)]


def test_the_rating_takes_in_the_tour_but_not_the_guided_game(open_data):
    data = open_data()
    for key in ("guided", "blank"):
        data.open_match.add(replace(played_out(stops.deal(key, ANA.seat)), id=key))
    assert [grade.match_id for grade in completed(read_matches(data).grading(ANA))] == ["blank"]
