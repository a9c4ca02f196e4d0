"""How a person played in each of their recent matches. The rating and practice both use it."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from twentyone_qt.analysis.review import review
from twentyone_qt.analysis.skill import DecisionTotals
from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import GUIDED, Turn
from twentyone_qt.features.people.records_task import Job
from twentyone_qt.storage import match_file
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.sql import Connection, Row

_RECENT_MATCHES = 60
_COACH_VERSION = 4
"""The version stored with each grade. Raise it when the coach changes, to regrade all matches."""


class MatchGrade(NamedTuple):
    """How well one person played in one match."""

    file: str
    match_id: str
    totals: DecisionTotals
    mistakes: list[Turn]
    """The turns at which the person made a clear mistake."""


def grades_of(db: Connection, person: Person) -> list[MatchGrade]:
    """The stored grades of a person's latest matches, oldest first."""
    return [
        MatchGrade(
            os.fsdecode(row["file"]),
            row["id"],
            DecisionTotals(row["decisions"], row["given_away"], row["at_stake"]),
            [Turn(*turn) for turn in json.loads(row["mistakes"])],
        )
        for row in _recent_seats(db, person)
        if row["coach_version"] == _COACH_VERSION
    ]


def grading_jobs(db: Connection, person: Person, folder: Path) -> list[Job]:
    """The jobs that grade those of a person's latest matches that have no current grade."""
    seats = _recent_seats(db, person)
    return [_grade(row, folder) for row in seats if row["coach_version"] != _COACH_VERSION]


def _recent_seats(db: Connection, person: Person) -> list[Row]:
    """The seats that a person is graded on, each with its grade if it has one.

    The guided game allows only the right moves, and an open table shows tiles that are usually
    hidden, so both are left out.
    """
    return db.rows(
        """SELECT * FROM record_seats LEFT JOIN grades USING (file, seat)
        WHERE person = ? AND rounds_played > 0 AND tour IS NOT ? AND NOT open_table
        ORDER BY started DESC, taken_in DESC LIMIT ?""",
        *(person.id, GUIDED, _RECENT_MATCHES),
    )[::-1]


def _grade(row: Row, folder: Path) -> Job:
    try:
        match = match_file.read(folder / os.fsdecode(row["file"]))
    except InputError:
        return lambda _: None  # It has just been deleted or damaged, and the history will say so.
    own = (yield from review(match, only=row["seat"]))[row["seat"]]

    def save(db: Connection) -> None:
        # The match may have been played on, or deleted, while it was being graded.
        db.run(
            """INSERT OR REPLACE INTO grades SELECT file, ?, ?, ?, ?, ?, ? FROM matches
            WHERE (file, modified, size) = (?, ?, ?)""",
            *(row["seat"], _COACH_VERSION, len(own.real)),
            own.given_away / match.setup.tile_price,
            own.at_stake / match.setup.tile_price,
            json.dumps([one.turn for one in own.clear_mistakes]),
            *(row["file"], row["modified"], row["size"]),
        )

    return save
