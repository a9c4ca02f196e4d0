"""Runs of days on which a person finished the daily puzzles."""

from datetime import date

from twentyone_qt.features.puzzles.daily_records import Days


def current_streak(days: Days, today: date) -> int:
    """How many days in a row a person has finished, up to today or else up to yesterday."""
    runs = _runs(days)
    return runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)


def streak_on(days: Days, when: date) -> int:
    """How many finished days in a row end on the day `when`."""
    return _runs(days).get(when.toordinal(), 0)


def best_streak(days: Days) -> int:
    return max(_runs(days).values(), default=0)


def _runs(days: Days) -> dict[int, int]:
    """The length of the streak that ends on each finished day, keyed by the day's ordinal."""
    runs: dict[int, int] = {}
    for ordinal in sorted(when.toordinal() for when, day in days.items() if day.finished):
        runs[ordinal] = runs.get(ordinal - 1, 0) + 1
    return runs
