"""People, daily results and drills: made again from the matches, merged, removed and reset."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.people.statistics import careers
from twentyone_qt.features.puzzles.streaks import current_streak
from twentyone_qt.storage.people import newcomer
from twentyone_qt.storage.training import DrillProgress

from helpers import completed, finished_daily, played_out, read_matches

ANA = newcomer("Ana", ())
ANNA = newcomer("Anna", (ANA,))
IVORY = Seat("Ivory", "regular")
TODAY = date(2026, 12, 24)


def play(data, *seats, year=2026):
    match = played_out(Match.begin(Setup((*seats, IVORY), rotations=1)))
    data.open_match.add(replace(match, started=datetime(year, 1, 1, tzinfo=UTC)))
    read_matches(data)


def play_dailies(data, person, *days):
    for day in days:
        data.open_match.add(finished_daily(date(2026, 12, day), person.seat))
    read_matches(data)


def file_of(data, person, day):
    match_id = data.dailies.days_of(person)[day].match_id
    return next(one.file for one in data.index.summaries if one.id == match_id)


def matches(data):
    found = careers(data.index.summaries, data.registry.everyone)
    return {one.person.name: one.won + one.lost for one in found}


def streaks(data):
    people = data.registry.people
    return {one.name: current_streak(data.dailies.days_of(one), TODAY) for one in people}


def test_a_cut_list_of_people_is_made_again_under_the_ids_that_the_seats_hold(open_data, tmp_path):
    data = open_data()
    play(data, ANA.seat, year=2020)
    data.registry.save(renamed := ANA.changed("Annika", "teal", "moon"))
    play(data, renamed.seat, year=2021)
    data.practice.save(renamed, DrillProgress(score=9))
    path = tmp_path / "data/people.json"
    path.write_bytes(path.read_bytes()[:50])
    again = open_data()
    assert again.registry.people == (renamed,)
    assert matches(again) == {"Annika": 2}
    assert again.practice.progress_of(renamed).score == 9
    assert "people-damaged.json" in again.messages[0]


@pytest.mark.parametrize("left", ["nothing", "the try, but not its end"])
def test_a_streak_is_made_again_from_an_earlier_releases_daily_matches(open_data, tmp_path, left):
    data = open_data()
    play_dailies(data, ANA, 22, 23, 24)
    path = tmp_path / "data/daily.json"
    stored = json.loads(path.read_bytes())
    stored["people"][ANA.id]["2026-12-24"] |= {"unscored": False}
    days = data.dailies.days_of(ANA)
    path.write_text("" if left == "nothing" else json.dumps(stored))
    again = open_data()
    assert again.dailies.days_of(ANA) == days
    assert streaks(again) == {"Ana": 3}


def test_an_earlier_releases_days_go_to_whoever_sat_in_each_match(open_data, tmp_path):
    data = open_data()
    play_dailies(data, ANA, 21, 22)
    play_dailies(data, ANNA, 23, 24)
    path = tmp_path / "data/daily.json"
    by_person = json.loads(path.read_bytes())["people"]
    days = by_person[ANA.id] | by_person[ANNA.id]
    (data.history.folder / file_of(data, ANNA, TODAY)).unlink()
    path.write_text(json.dumps({"version": 1, "days": days}))
    open_data()
    assert json.loads(path.read_bytes()) == {"version": 1, "days": {}, "people": by_person}


def test_merged_people_have_one_record(open_data):
    data = open_data()
    play_dailies(data, ANA, 22, 24)
    play_dailies(data, ANNA, 23)
    data.practice.save(ANA, DrillProgress(3, frozenset("a")))
    data.practice.save(ANNA, DrillProgress(8, frozenset("b")))
    data.registry.merge(ANNA, into=ANA)
    again = open_data()
    assert matches(again) == {"Ana": 3}
    assert streaks(again) == {"Ana": 3}
    [ana] = again.registry.people
    assert again.practice.progress_of(ana) == DrillProgress(8, frozenset("ab"))
    again.practice.save(ana, DrillProgress(6))
    assert again.practice.progress_of(ana).score == 6


def test_somebody_removed_stays_removed_and_a_namesake_gets_none_of_their_matches(open_data):
    data = open_data()
    play(data, ANA.seat, ANNA.seat)
    play(data, Seat("Ana"))
    data.registry.remove(ANA)
    again = open_data()
    assert matches(again) == {"Anna": 1}
    again.registry.save(newcomer("Ana", ()))
    assert matches(open_data()) == {"Anna": 1, "Ana": 0}
    assert len(again.index.summaries) == 2


def test_two_people_can_swap_names(open_data):
    data = open_data()
    data.registry.save(ANA, ANNA)
    data.registry.save(ANA.changed("Anna", "sky", "sun"), ANNA.changed("Ana", "lime", "sun"))
    assert [(one.id, one.name) for one in data.registry.people] == [
        (ANA.id, "Anna"),
        (ANNA.id, "Ana"),
    ]


def test_a_reset_clears_the_statistics_the_streak_the_drills_and_the_old_mistakes(open_data):
    data = open_data()
    play_dailies(data, ANA, 23, 24)
    play_dailies(data, ANNA, 24)
    data.open_match.delete(data.history.folder / file_of(data, ANA, TODAY))
    read_matches(data)
    data.practice.save(ANA, DrillProgress(9, missed=("a position",)))
    assert any(marks.mistakes for marks in completed(data.grading(ANA)))
    data.reset_record(ANA)
    again = open_data()
    assert matches(again) == {"Anna": 1, "Ana": 0}
    assert streaks(again) == {"Anna": 1, "Ana": 0}
    assert again.practice.progress_of(ANA) == DrillProgress()
    assert completed(again.grading(ANA)) == []
    assert TODAY in again.dailies.tries_of(ANA)  # A reset gives no second try.


def test_a_match_after_a_reset_counts_whatever_the_clock_said(open_data):
    data = open_data()
    play(data, ANA.seat, year=2027)
    data.reset_record(ANA)
    play(data, ANA.seat, year=2026)
    assert matches(data) == {"Ana": 1}


def test_an_earlier_releases_reset_with_the_clock_ahead_spares_later_matches(open_data, tmp_path):
    play(open_data(), ANA.seat)
    path = tmp_path / "data/people.json"
    stored = json.loads(path.read_bytes())
    stored["people"][0]["since"] = datetime(2099, 1, 1, tzinfo=UTC).timestamp()
    path.write_text(json.dumps(stored))
    data = open_data()
    assert matches(data) == {"Ana": 0}
    play(data, ANA.seat)
    assert matches(data) == {"Ana": 1}
