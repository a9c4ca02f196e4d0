"""Which of a person's mistakes come back in practice, and when: at growing intervals."""

from datetime import date, timedelta
from typing import NamedTuple

from twentyone_qt.storage.people import Person
from twentyone_qt.storage.sql import IDS_OF, Connection

_DAYS_BETWEEN = (1, 3, 7, 21)
"""The days before each repeat of a missed position. A right answer at the last one ends them."""


class Progress(NamedTuple):
    """How far a person has come with one position that they got wrong."""

    is_puzzle: bool
    is_learned: bool
    due: date
    passed: int
    """How many times the position has been answered rightly since it was last missed."""

    def is_due(self, today: date) -> bool:
        # A date further off than the longest interval can only come from a wrong clock.
        return not self.is_learned and not 0 < (self.due - today).days <= max(_DAYS_BETWEEN)


def progress_of(db: Connection, person: Person) -> dict[str, Progress]:
    """A person's progress with each position that they missed.

    The key is a puzzle's match file, or a match's id and a turn. A mistake from a match is absent
    until it has been asked, and is due until then.
    """
    rows = db.rows(
        f"SELECT * FROM practice WHERE person IN {IDS_OF} ORDER BY answered, is_learned, due",
        person.id,
    )
    latest = {(row["person"], row["position"]): row for row in rows}
    return {
        row["position"]: Progress(
            bool(row["is_puzzle"]),
            bool(row["is_learned"]),
            date.fromisoformat(row["due"]),
            row["passed"],
        )
        for row in rows
        if latest[row["person"], row["position"]] is row and not row["is_reset"]
    }


def best_run(db: Connection, person: Person) -> int:
    """The most right answers in a row that a person has given in practice."""
    return _highest("right_in_a_row", db, person)


def drill_score(db: Connection, person: Person) -> int:
    """The level that the person had reached in an earlier release's drills."""
    return _highest("drill_score", db, person)


def _highest(column: str, db: Connection, person: Person) -> int:
    query = f"SELECT max({column}) FROM practice_runs WHERE person IN {IDS_OF} AND NOT is_reset"
    return db.value(query, person.id) or 0


def note_a_run(db: Connection, person: Person, right_in_a_row: int) -> None:
    row = {"person": person.id, "right_in_a_row": right_in_a_row}
    db.insert("practice_runs", "DO UPDATE SET is_reset = 0", **row)


def note_a_missed_puzzle(db: Connection, person: Person, position: str, today: date) -> None:
    _save(db, person, position, today, passed=0, is_puzzle=True)


def note_an_answer(
    db: Connection, person: Person, position: str, today: date, *, is_right: bool
) -> None:
    """Record the answer to a repeated mistake. One from a match is learned if right first time."""
    earlier = progress_of(db, person).get(position)
    passed = earlier.passed + 1 if earlier else len(_DAYS_BETWEEN)
    is_puzzle = bool(earlier and earlier.is_puzzle)
    _save(db, person, position, today, passed=passed if is_right else 0, is_puzzle=is_puzzle)


def _save(
    db: Connection, person: Person, position: str, today: date, *, passed: int, is_puzzle: bool
) -> None:
    is_learned = passed >= len(_DAYS_BETWEEN)
    db.run("DELETE FROM practice WHERE position = ? AND person = ?", position, person.id)
    db.insert(
        "practice",
        person=person.id,
        position=position,
        is_puzzle=is_puzzle,
        is_learned=is_learned,
        answered=str(today),
        due=str(today if is_learned else today + timedelta(_DAYS_BETWEEN[passed])),
        passed=passed,
    )
