"""People: made from their seats, renamed, merged, separated, removed and reset."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.puzzles import daily_records, practice_records
from twentyone_qt.features.puzzles.streaks import current_streak
from twentyone_qt.features.tour import stops
from twentyone_qt.storage import catalogue, registry
from twentyone_qt.storage.people import Person, id_for_name, newcomer
from twentyone_qt.storage.summary import summary_of

from helpers import finished_daily, played_out
from records import (
    answer_puzzles,
    everybodys_records,
    finished_match,
    grades,
    matches_played,
    record_of,
    summaries,
    wait_for_records,
)

ANA = newcomer("Ana", ())
ANNA = newcomer("Anna", (ANA,))
IVORY = Seat("Ivory", "regular")
TODAY = date(2026, 12, 24)


@pytest.fixture
def data(open_data):
    return open_data()


def play(data, *seats, **fields):
    data.open_match.add(finished_match(*seats, IVORY, **fields))


def streaks(data):
    days = {one.name: daily_records.days_of(data.db, one) for one in data.people}
    return {name: current_streak(own, TODAY) for name, own in days.items()}


def test_a_person_is_made_under_the_id_and_with_the_look_that_their_seat_holds(data):
    play(data, Seat("Ana", person="x", colour="teal", emblem="sun"))
    play(data, Seat("Player 1", person="x"))
    assert data.people == (Person("x", "Ana", "teal", "sun", ("ana", "player 1")),)


def test_two_ids_with_one_name_stay_two_people(data):
    data.write(registry.save, [ANA])
    for name, other in (("ana", "x"), ("Ana", "y")):
        play(data, Seat(name, person=other))
    play(data, Seat("A" * 24, person="long"))
    play(data, Seat("A" * 24, person="longer"))
    assert list(matches_played(data).items()) == [
        ("Ana", 0),
        ("ana 2", 1),
        ("Ana 3", 1),
        ("A" * 24, 1),
        ("A" * 20 + " 2", 1),
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_the_first_releases_seats_join_their_owners_later_ones_in_either_order(data, order):
    for seat in [Seat("ANA"), Seat("Anna", person=id_for_name("Ana"))][::order]:
        play(data, seat)
    assert list(matches_played(data).values()) == [2]


def test_an_earlier_releases_daily_matches_make_a_streak_that_outlives_them(data):
    for day in (22, 23, 24):
        data.open_match.add(finished_daily(date(2026, 12, day), ANA.seat))
    data.open_match.delete(data.history.folder / summaries(data)[1].file)
    assert streaks(data) == {"Ana": 3}


def test_a_daily_match_that_was_typed_copied_or_shared_makes_no_streak(data):
    fair = finished_daily(TODAY, ANA.seat)
    data.open_match.add(replace(fair, id="typed", deal_typed=True))
    data.open_match.add(replace(fair, id="copied", diverged=True))
    play(data, ANA.seat, ANNA.seat, daily=TODAY)
    assert streaks(data) == {"Ana": 0, "Anna": 0}


def test_merged_people_have_one_record_and_undoing_it_gives_each_their_own_again(data, open_data):
    data.write(registry.save, [ANA, ANNA])
    for who, days, stop, run in ((ANA, (22, 24), "blank", 3), (ANNA, (23,), "bank", 8)):
        for day in days:
            answer_puzzles(data, who, day, *[True] * 8)
        data.open_match.add(played_out(stops.deal(stop, who.seat), "master"))
        data.write(practice_records.note_a_run, who, run)
        data.write(practice_records.note_a_missed_puzzle, who, stop, TODAY)
    apart = everybodys_records(wait_for_records(data))
    data.write(registry.merge, ANNA.id, ANA.id)
    again = open_data()
    assert matches_played(again) == {"Ana": 2}
    assert streaks(again) == {"Ana": 3}
    merged = record_of(again, ANA)
    assert merged["stars"].keys() == merged["practice"].keys() == {"blank", "bank"}
    assert merged["best run"] == 8
    assert [one.name for one in registry.merged_into(again.db, ANA)] == ["Anna"]
    again.write(registry.separate, ANNA.id)
    assert everybodys_records(again) == apart


def test_somebody_whose_name_was_taken_while_they_were_merged_comes_back_with_a_number(data):
    data.write(registry.save, [ANA, ANNA])
    data.write(registry.merge, ANNA.id, ANA.id)
    data.write(registry.save, [ANA.changed("Anna", "sky", "sun")])
    data.write(registry.separate, ANNA.id)
    assert [(one.id, one.name) for one in data.people] == [(ANA.id, "Anna"), (ANNA.id, "Anna 2")]


def test_somebody_removed_stays_removed_and_a_namesake_gets_none_of_their_matches(data, open_data):
    play(data, ANA.seat, ANNA.seat)
    play(data, Seat("Ana"))
    data.write(registry.remove, ANA.id)
    again = open_data()
    assert matches_played(again) == {"Anna": 1}
    again.write(registry.save, [newcomer("Ana", ())])
    assert matches_played(open_data()) == {"Anna": 1, "Ana": 0}
    assert len(summaries(again)) == 2


def test_two_people_can_swap_names(data):
    data.write(registry.save, [ANA, ANNA])
    data.write(
        registry.save, [ANA.changed("Anna", "sky", "sun"), ANNA.changed("Ana", "lime", "sun")]
    )
    assert [(one.id, one.name) for one in data.people] == [(ANA.id, "Anna"), (ANNA.id, "Ana")]


def test_a_reset_clears_all_of_one_persons_record_and_nobody_elses(data, open_data):
    data.write(registry.save, [ANA, ANNA, cy := newcomer("Cy", ())])
    data.open_match.add(finished_daily(date(2026, 12, 23), ANA.seat))
    play(data, ANA.seat, ANNA.seat)
    for who in (ANA, ANNA):
        answer_puzzles(data, who, 24, *[True] * 8)
        data.write(practice_records.note_a_run, who, 4)
        data.write(practice_records.note_a_missed_puzzle, who, "a position", TODAY)
    assert any(grade.mistakes for grade in grades(data, ANA))
    annas = record_of(data, ANNA)
    data.write(registry.reset, ANA.id)
    again = open_data()
    assert record_of(again, ANA) == record_of(again, cy)
    assert record_of(again, ANNA) == annas
    assert grades(again, ANA) == []
    assert daily_records.try_to_play(again.db, ANA, TODAY) is None
    again.write(practice_records.note_a_run, ANA, 4)
    assert record_of(again, ANA)["best run"] == 4


def test_a_match_after_a_reset_counts_whatever_the_clock_said(data):
    play(data, ANA.seat, started=datetime(2027, 1, 1, tzinfo=UTC))
    data.write(registry.reset, ANA.id)
    play(data, ANA.seat)
    assert matches_played(data) == {"Ana": 1}


def test_a_strangers_match_never_takes_over_somebody_from_the_first_release(data):
    play(data, Seat("Ana"))
    play(data, Seat("Ana", person="a stranger"))
    assert matches_played(data) == {"Ana": 1, "Ana 2": 1}


def test_practice_during_a_merge_leaves_the_duplicates_own_as_it_was(data):
    data.write(registry.save, [ANA, ANNA])
    data.write(practice_records.note_a_missed_puzzle, ANNA, "a position", date(2026, 12, 1))
    before = record_of(data, ANNA)
    data.write(registry.merge, ANNA.id, ANA.id)
    data.write(practice_records.note_an_answer, ANA, "a position", TODAY, is_right=True)
    assert record_of(data, ANA)["practice"]["a position"].passed == 1
    data.write(registry.separate, ANNA.id)
    assert record_of(data, ANNA) == before


def test_somebody_who_is_saved_under_a_taken_name_gets_a_number(people_db):
    registry.save(people_db, [newcomer("cy", ())])
    assert [one.name for one in registry.everyone(people_db)][2:] == ["Cy", "Di", "Ed", "cy 2"]


def test_a_seat_with_no_id_goes_to_the_first_who_began_with_its_name(people_db):
    """Flo is the first one's second name, and the first name of the other two."""
    renamed = newcomer("Gus", ()).changed("Flo", "sky", "sun")
    first, second = newcomer("Flo", ()), newcomer("Flo", ())
    registry.save(people_db, [renamed, first, second])
    assert registry.owner_of(people_db, Seat("flo")) == first.id


def test_a_persons_own_names_come_before_those_of_their_duplicate(people_db):
    ana, bo, *_ = registry.everyone(people_db)
    registry.save(people_db, [bo.changed("Bodil", "sky", "sun")])
    registry.merge(people_db, ana.id, bo.id)
    assert registry.everyone(people_db)[0].known_as == ("bo", "bodil", "ana")


def test_two_who_sat_at_one_table_cannot_be_the_same_person(people_db):
    ana, bo, cy, di, ed = registry.everyone(people_db)
    for file, pair in enumerate([(ana, bo), (cy, di)]):
        match = finished_match(*(one.seat for one in pair))
        catalogue.take_in(people_db, summary_of(match, str(file)))
    assert registry.could_be(people_db, ana) == (cy, di, ed)
    registry.merge(people_db, cy.id, ed.id)
    assert registry.could_be(people_db, ed) == (ana, bo)
