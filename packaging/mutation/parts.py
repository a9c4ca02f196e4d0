"""Which code is mutated, and which tests must notice."""

from typing import NamedTuple


class Part(NamedTuple):
    """A part is some code with the tests that belong to it. Paths are separated by spaces."""

    code: str
    """These are patterns for files under twentyone_qt/."""
    tests: str
    """These are files or folders under tests/. Tests that open a window are too slow to be used."""


PARTS = {
    "backup": Part("features/backup/words.py", "features/backup"),
    "evening": Part(
        "features/evening/records.py features/evening/table_plan.py features/evening/words.py",
        "features/evening",
    ),
    "history": Part("features/history/records.py", "features/history"),
    "people": Part(
        "features/people/grades.py features/people/rivals.py features/people/seating.py",
        "features/people",
    ),
    "puzzles": Part(
        "features/puzzles/*_records.py features/puzzles/streaks.py features/puzzles/words.py",
        "features/puzzles",
    ),
    "statistics": Part(
        "features/statistics/records.py features/statistics/words.py", "features/statistics"
    ),
    "tour": Part(
        "features/tour/feats.py features/tour/records.py features/tour/stops.py "
        "features/tour/words.py",
        "features/tour",
    ),
    "storage": Part(
        "storage/catalogue.py storage/combine.py storage/registry.py storage/summary.py "
        "storage/schema.sql",
        "storage/test_catalogue.py storage/test_combine.py storage/test_earlier_releases.py "
        "storage/test_registry.py storage/test_restore.py features/evening/test_records.py "
        "features/statistics",
    ),
    "engine": Part("engine/*.py", "engine storage/test_match_file.py"),
    "wording": Part("wording/*.py", "wording"),
    "advice": Part("ai/coach/advice.py ai/coach/odds.py", "ai/test_advice.py"),
    "analysis": Part("analysis/*.py", "analysis"),
}
