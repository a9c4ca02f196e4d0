"""Runs of days on which a person finished the daily puzzles."""

from datetime import date

from twentyone_qt.features.puzzles.daily_records import Days


def current_streak(days: Days, today: date) -> int:
    """The days in a row up to now. Today does not break the run until it is over."""
    runs = _runs(days)
    return runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)


def streak_on(days: Days, when: date) -> int:
    """The days in a row that end with this one."""
    return _runs(days).get(when.toordinal(), 0)


def best_streak(days: Days) -> int:
    return max(_runs(days).values(), default=0)


def _runs(days: Days) -> dict[int, int]:
    """For each finished day, by its ordinal, the length of the run that it ends."""
    runs: dict[int, int] = {}
    for ordinal in sorted(when.toordinal() for when, day in days.items() if day.finished):
        runs[ordinal] = runs.get(ordinal - 1, 0) + 1
    return runs
