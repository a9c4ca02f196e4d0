"""When a missed position comes back."""

from datetime import date, timedelta

import pytest

from twentyone_qt.storage.people import newcomer

from helpers import match_with

MONDAY = date(2027, 1, 4)
ANA = newcomer("Ana", ())


@pytest.fixture
def days_asked(open_data, set_date):
    def days_asked(wrong_on=(), missed_on=MONDAY):
        records, asked = open_data().practice, []
        set_date(missed_on)
        records.note_a_missed_puzzle(ANA, match_with("1-1 1-2"))
        for later in range(100):
            set_date(MONDAY + timedelta(later))
            for key in records.progress_of(ANA).missed:
                if records.is_due(ANA, key):
                    asked.append(later)
                    records.note_an_answer(ANA, key, is_right=later not in wrong_on)
        return asked

    return days_asked


def test_a_missed_position_returns_at_growing_intervals_until_it_is_learned(days_asked):
    assert days_asked() == [1, 1 + 3, 1 + 3 + 7, 1 + 3 + 7 + 21]


def test_missing_it_again_starts_the_intervals_again(days_asked):
    assert days_asked(wrong_on={4}) == [1, 4, 5, 8, 15, 36]


def test_one_that_was_missed_with_the_clock_a_year_ahead_is_due_at_once(days_asked):
    assert days_asked(missed_on=MONDAY + timedelta(365))[0] == 0
