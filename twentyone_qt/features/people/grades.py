"""How a person played in each of their recent matches, and a cache of it."""

from collections.abc import Generator
from pathlib import Path

import msgspec

from twentyone_qt.analysis.review import grade, reviews_from
from twentyone_qt.analysis.skill import DecisionTotals
from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import GUIDED, Turn
from twentyone_qt.features.people.statistics import Career
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import History
from twentyone_qt.storage.match_cache import CacheEntry, match_cache

_RECENT_MATCHES = 60
_COACH_VERSION = 3
"""Raise it when the coach's values change, so that every match is graded again."""


class MatchGrade(CacheEntry, frozen=True):
    """How well one person played in one match."""

    match_id: str
    totals: DecisionTotals = msgspec.field(name="showing")
    mistakes: list[Turn]
    """The turns of their clear mistakes."""
    coach_version: int = msgspec.field(default=_COACH_VERSION, name="coach")

    @property
    def is_reusable(self) -> bool:
        return self.coach_version == _COACH_VERSION and super().is_reusable


def grade_recent_matches(
    career: Career, history: History, cache: Path
) -> Generator[tuple[int, int], None, list[MatchGrade]]:
    """Grade a person's latest matches, and give the oldest first. Yields its progress.

    The guided game allows only the right moves, and an open table shows tiles that are usually
    hidden, so both are left out.
    """
    graded = [
        (one, seat)
        for one, seat in career.seats
        if one.rounds_played and one.tour != GUIDED and not one.open_table
    ]
    recent = graded[-_RECENT_MATCHES:]
    stamps = {summary.file: summary.stamp for summary, _ in recent}
    with match_cache(cache, MatchGrade, stamps) as known:
        for done, (summary, seat) in enumerate(recent):
            if summary.file in known:
                continue
            try:
                match = match_file.read(history.folder / summary.file)
            except InputError:
                continue  # It has just been deleted or damaged, and the history will say so.
            index = summary.seats.index(seat)
            rounds = []
            for finished in match.finished_rounds:
                yield done, len(recent)
                rounds.append(grade(match, finished, only=index))
            review = reviews_from(match, rounds)[index]
            price = match.setup.tile_price
            known[summary.file] = MatchGrade(
                summary.file,
                summary.stamp,
                summary.id,
                DecisionTotals(
                    len(review.real), review.given_away / price, review.at_stake / price
                ),
                [one.turn for one in review.clear_mistakes],
            )
    return [known[file] for file in stamps if file in known]
