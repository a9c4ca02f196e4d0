"""Stores and reads each person's results in the daily puzzles."""

import json
from datetime import date
from typing import NamedTuple

from twentyone_qt.model import clock
from twentyone_qt.puzzles import IN_A_SET
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.sql import IDS_OF, Connection


class DailyTry(NamedTuple):
    """One person's attempt at one day's puzzles, or at an earlier release's daily match."""

    marks: tuple[str, ...] = ()
    """Each answer so far: "right" or "wrong", or "hinted" in an earlier release's daily match."""
    finished: bool = False
    nets: tuple[int, ...] = ()
    """The person's net chips in each round of an earlier release's daily match."""
    par: tuple[int, ...] = ()
    helped: bool = False
    is_reset: bool = False

    @property
    def results(self) -> tuple[bool, ...]:
        return tuple(mark == "right" for mark in self.marks)

    @property
    def is_perfect(self) -> bool:
        made_par = bool(self.nets) and sum(self.nets) >= sum(self.par)
        all_right = bool(self.results) and all(self.results)
        return self.finished and not self.helped and (all_right or made_par)

    def answered(self, *, is_right: bool) -> "DailyTry":
        marks = (*self.marks, "right" if is_right else "wrong")
        return DailyTry(marks, finished=len(marks) == IN_A_SET)


Days = dict[date, DailyTry]


def days_of(db: Connection, person: Person) -> Days:
    """A person's attempt at each day's puzzles, leaving out those from before a reset."""
    return {when: day for when, day in _tries_of(db, person).items() if not day.is_reset}


def try_to_play(db: Connection, person: Person, when: date) -> DailyTry | None:
    """The attempt at a day's puzzles to begin or resume, or None if it would be only for fun."""
    if tried := _tries_of(db, person).get(when):
        return None if tried.finished or tried.is_reset else tried
    return DailyTry() if when == clock.today() else None


def save_try(db: Connection, person: Person, when: date, day: DailyTry) -> None:
    marks = json.dumps(day.marks)
    db.insert("daily_tries", person=person.id, day=str(when), finished=day.finished, marks=marks)


def _tries_of(db: Connection, person: Person) -> Days:
    """A person's furthest attempt at each day's puzzles, even one from before a reset."""
    # The row that counts is last: the furthest on, then one on the record, then the first stored.
    rows = db.rows(
        f"""SELECT * FROM daily_tries WHERE person IN {IDS_OF}
        ORDER BY finished, marks != '[]' OR nets != '[]', json_array_length(marks) * (NOT finished),
            NOT is_reset, person = ?, rowid DESC""",
        *(person.id, person.id),
    )
    furthest = {(row["person"], row["day"]): row for row in rows}
    # One person's reset does not hide the try of another who was merged with them.
    kept = (row for row in rows if furthest[row["person"], row["day"]] is row)
    return {
        date.fromisoformat(row["day"]): DailyTry(
            tuple(json.loads(row["marks"])),
            bool(row["finished"]),
            tuple(json.loads(row["nets"])),
            tuple(json.loads(row["par"])),
            bool(row["helped"]),
            bool(row["is_reset"]),
        )
        for row in sorted(kept, key=lambda row: not row["is_reset"])
    }
