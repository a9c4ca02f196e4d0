"""When a missed position comes back."""

from datetime import date, timedelta

import pytest
from scripted import BO, CY, DI

from twentyone_qt.features.puzzles import practice_records as records
from twentyone_qt.features.puzzles.practice_records import Progress
from twentyone_qt.storage import registry
from twentyone_qt.storage.people import newcomer

MONDAY = date(2027, 1, 4)
ANA = newcomer("Ana", ())


@pytest.fixture
def days_asked(open_data):
    def days_asked(wrong_on=(), missed_on=MONDAY):
        data, asked = open_data(), []
        data.write(registry.save, [ANA])
        data.write(records.note_a_missed_puzzle, ANA, "a position", missed_on)
        for later in range(100):
            today = MONDAY + timedelta(later)
            if records.progress_of(data.db, ANA)["a position"].is_due(today):
                asked.append(later)
                is_right = later not in wrong_on
                data.write(records.note_an_answer, ANA, "a position", today, is_right=is_right)
        return asked

    return days_asked


def test_a_missed_position_returns_at_growing_intervals_until_it_is_learned(days_asked):
    assert days_asked() == [1, 1 + 3, 1 + 3 + 7, 1 + 3 + 7 + 21]


def test_missing_it_again_starts_the_intervals_again(days_asked):
    assert days_asked(wrong_on={4}) == [1, 4, 5, 8, 15, 36]


def test_one_that_was_missed_with_the_clock_a_year_ahead_is_due_at_once(days_asked):
    assert days_asked(missed_on=MONDAY + timedelta(365))[0] == 0


def day(later):
    return MONDAY + timedelta(later)


@pytest.mark.parametrize(
    ("later", "is_due"), [(-1, True), (0, True), (1, False), (21, False), (22, True)]
)
def test_a_position_waits_only_for_a_date_that_an_interval_could_give(later, is_due):
    assert Progress(True, False, day(later), 0).is_due(MONDAY) is is_due
    assert not Progress(True, True, day(later), 4).is_due(MONDAY)


def test_a_mistake_from_a_match_is_learned_if_it_is_right_first_time(people_db):
    for position, is_right in (("known", True), ("missed", False), ("again", False)):
        records.note_an_answer(people_db, BO, position, MONDAY, is_right=is_right)
    records.note_an_answer(people_db, BO, "again", day(1), is_right=True)
    assert records.progress_of(people_db, BO) == {
        "known": Progress(False, True, MONDAY, 4),
        "missed": Progress(False, False, day(1), 0),
        "again": Progress(False, False, day(1 + 3), 1),
    }


def test_an_answer_replaces_only_that_persons_progress_with_that_position(people_db):
    for person, position in ((BO, "one"), (BO, "two"), (CY, "one")):
        records.note_a_missed_puzzle(people_db, person, position, MONDAY)
    records.note_an_answer(people_db, BO, "one", MONDAY, is_right=True)
    missed = Progress(True, False, day(1), 0)
    assert records.progress_of(people_db, BO) == {
        "one": Progress(True, False, day(3), 1),
        "two": missed,
    }
    assert records.progress_of(people_db, CY) == {"one": missed}


def test_after_a_merge_the_latest_answer_counts_and_then_the_furthest(people_db):
    db = people_db
    for ahead, behind in ((BO, CY), (CY, BO)):
        records.note_an_answer(db, behind, f"later {ahead.name}", MONDAY, is_right=True)
        records.note_an_answer(db, ahead, f"later {ahead.name}", day(2), is_right=False)
        records.note_an_answer(db, behind, f"learned {ahead.name}", MONDAY, is_right=False)
        records.note_an_answer(db, ahead, f"learned {ahead.name}", MONDAY, is_right=True)
        for person in (ahead, behind):
            records.note_a_missed_puzzle(db, person, f"further {ahead.name}", MONDAY)
        records.note_an_answer(db, ahead, f"further {ahead.name}", MONDAY, is_right=True)
    registry.merge(db, CY.id, BO.id)
    expected = {
        "later": Progress(False, False, day(2 + 1), 0),
        "learned": Progress(False, True, MONDAY, 4),
        "further": Progress(True, False, day(3), 1),
    }
    assert records.progress_of(db, BO) == {
        f"{kind} {name}": expected[kind] for kind in expected for name in ("Bo", "Cy")
    }


def test_a_reset_hides_a_position_even_if_an_older_answer_is_restored(people_db):
    db = people_db
    records.note_a_missed_puzzle(db, BO, "one", day(5))
    registry.reset(db, BO.id)
    older = {"answered": str(MONDAY), "due": str(day(1)), "passed": 0}
    db.insert("practice", person=BO.id, position="one", is_puzzle=1, is_learned=0, **older)
    assert records.progress_of(db, BO) == {}
    records.note_a_missed_puzzle(db, CY, "one", day(2))
    registry.merge(db, CY.id, BO.id)
    assert records.progress_of(db, BO) == {"one": Progress(True, False, day(3), 0)}


def test_the_best_run_follows_resets_and_merges(people_db):
    db = people_db
    for person, run in ((BO, 3), (BO, 9), (BO, 4), (CY, 6)):
        records.note_a_run(db, person, run)
    assert [records.best_run(db, person) for person in (BO, CY, DI)] == [9, 6, 0]
    registry.reset(db, BO.id)
    assert records.best_run(db, BO) == 0
    records.note_a_run(db, BO, 4)
    assert records.best_run(db, BO) == 4
    registry.merge(db, CY.id, BO.id)
    assert records.best_run(db, BO) == 6


def test_the_drill_score_is_apart_from_the_best_run(people_db):
    people_db.insert("practice_runs", person=BO.id, right_in_a_row=2, drill_score=7)
    records.note_a_run(people_db, BO, 11)
    assert [records.drill_score(people_db, person) for person in (BO, CY)] == [7, 0]
