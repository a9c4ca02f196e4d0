"""Runs of finished days."""

from datetime import date

from twentyone_qt.features.puzzles.daily_records import DailyTry
from twentyone_qt.features.puzzles.streaks import best_streak, current_streak, streak_on

DECEMBER = [date(2026, 12, day) for day in range(1, 11)]
DAYS = {DECEMBER[day - 1]: DailyTry(("wrong",), day != 5) for day in (7, 3, 2, 5, 4, 6)}
"""The 2nd to the 4th and the 6th to the 7th are finished. The 5th was only begun."""


def test_only_finished_days_make_a_streak():
    assert [streak_on(DAYS, day) for day in DECEMBER] == [0, 1, 2, 3, 0, 1, 2, 0, 0, 0]


def test_a_streak_lasts_until_a_whole_day_has_been_missed():
    assert [current_streak(DAYS, day) for day in DECEMBER] == [0, 1, 2, 3, 3, 1, 2, 2, 0, 0]


def test_the_best_streak_need_not_be_the_last():
    assert best_streak(DAYS) == 3
    assert best_streak({}) == 0


def test_a_streak_runs_into_the_new_year():
    days = dict.fromkeys((date(2026, 12, 31), date(2027, 1, 1)), DailyTry(finished=True))
    assert current_streak(days, date(2027, 1, 2)) == 2
