"""When a missed position comes back."""

from datetime import date, timedelta

import pytest

from twentyone_qt.features.puzzles import practice_records as records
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
