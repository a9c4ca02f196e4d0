"""Which of a person's tries at a day counts, and what it is worth."""

import json
from datetime import date

import pytest
from scripted import ANA, BO, CY, PEOPLE

from twentyone_qt.features.puzzles.daily_records import DailyTry, days_of, save_try, try_to_play
from twentyone_qt.storage import registry

YESTERDAY, TODAY, TOMORROW = (date(2026, 12, day) for day in (19, 20, 21))
ONE, TWO = DailyTry(("wrong",)), DailyTry(("right", "right"))
PERFECT, POOR = DailyTry(("right",) * 8, True), DailyTry(("wrong",) * 8, True)
PLAYED = DailyTry(finished=True)
BY_CHIPS = DailyTry((), True, (40, -10), (8, 27), helped=True)


@pytest.fixture
def db(people_db, set_date):
    set_date(TODAY)
    return people_db


def store(db, person, tried):
    lists = {name: json.dumps(getattr(tried, name)) for name in ("marks", "nets", "par")}
    db.insert("daily_tries", person=person.id, day=str(TODAY), **tried._asdict() | lists)


def test_the_eighth_answer_finishes_a_day():
    tried = DailyTry()
    for is_right in (True, False, False, True, True, True, True):
        tried = tried.answered(is_right=is_right)
    assert tried == DailyTry(("right", "wrong", "wrong", "right", "right", "right", "right"))
    assert tried.answered(is_right=False) == DailyTry((*tried.marks, "wrong"), True)


def test_a_hinted_answer_is_not_a_right_one():
    assert DailyTry(("right", "hinted", "wrong")).results == (True, False, False)


@pytest.mark.parametrize(
    ("tried", "is_perfect"),
    [
        (PERFECT, True),
        (PERFECT._replace(helped=True), False),
        (DailyTry(("right",) * 7), False),
        (DailyTry(("right",) * 7 + ("wrong",), True), False),
        (PLAYED, False),
        (DailyTry(("wrong",), True, (40, -5), (8, 27)), True),
        (DailyTry((), True, (40, -4), (8, 27)), True),
        (DailyTry((), True, (40, -6), (8, 27)), False),
    ],
)
def test_a_perfect_day_is_all_right_or_up_to_par_without_help(tried, is_perfect):
    assert tried.is_perfect is is_perfect


def test_each_person_has_their_own_days(db):
    save_try(db, ANA, YESTERDAY, POOR)
    save_try(db, ANA, TODAY, TWO)
    save_try(db, BO, TODAY, PERFECT)
    assert days_of(db, ANA) == {YESTERDAY: POOR, TODAY: TWO}
    assert days_of(db, BO) == {TODAY: PERFECT}
    assert days_of(db, CY) == {}


@pytest.mark.parametrize(
    ("behind", "ahead"),
    [(DailyTry(), ONE), (ONE, TWO), (TWO, PLAYED), (PLAYED, POOR), (PLAYED, BY_CHIPS)],
)
def test_the_furthest_try_counts_whoever_made_it_and_whenever(db, behind, ahead):
    ana, bo, cy, di, _ = PEOPLE
    for person, tried in ((ana, behind), (ana, ahead), (bo, ahead), (bo, behind)):
        store(db, person, tried)
    store(db, cy, behind)
    store(db, di, ahead)
    registry.merge(db, di.id, cy.id)
    assert [days_of(db, person) for person in (ana, bo, cy)] == [{TODAY: ahead}] * 3


def test_of_two_finished_tries_the_first_counts_however_long_it_is(db):
    short = DailyTry(("wrong", "hinted"), True)
    for person, tried in ((ANA, short), (ANA, PERFECT), (BO, PERFECT), (BO, short)):
        store(db, person, tried)
    assert days_of(db, ANA) == {TODAY: short}
    assert days_of(db, BO) == {TODAY: PERFECT}


def test_after_a_merge_a_persons_own_result_comes_before_the_duplicates(db):
    store(db, BO, PERFECT)
    store(db, ANA, POOR)
    registry.merge(db, BO.id, ANA.id)
    assert days_of(db, ANA) == {TODAY: POOR}


def test_a_result_on_the_record_comes_before_one_that_was_reset(db):
    store(db, ANA, PERFECT)
    registry.reset(db, ANA.id)
    store(db, ANA, POOR)
    assert days_of(db, ANA) == {TODAY: POOR}


def test_a_reset_hides_a_day_with_all_its_earlier_steps(db):
    store(db, ANA, PERFECT)
    registry.reset(db, ANA.id)
    store(db, ANA, TWO)
    assert days_of(db, ANA) == {}


def test_a_reset_does_not_hide_the_try_of_somebody_merged_later(db):
    store(db, ANA, PERFECT)
    store(db, BO, TWO)
    registry.reset(db, ANA.id)
    registry.merge(db, BO.id, ANA.id)
    assert days_of(db, ANA) == {TODAY: TWO}


def test_only_today_can_be_begun_but_any_day_can_be_resumed(db):
    assert [try_to_play(db, ANA, day) for day in (YESTERDAY, TODAY, TOMORROW)] == [
        None,
        DailyTry(),
        None,
    ]
    save_try(db, ANA, YESTERDAY, TWO)
    assert try_to_play(db, ANA, YESTERDAY) == TWO


def test_a_day_that_was_finished_or_reset_is_played_only_for_fun(db):
    save_try(db, ANA, TODAY, POOR)
    save_try(db, BO, TODAY, TWO)
    registry.reset(db, BO.id)
    assert [try_to_play(db, one, TODAY) for one in (ANA, BO, CY)] == [None, None, DailyTry()]
