"""Bringing one database's people and records into another, for a restore or an import."""

from twentyone_qt.storage import catalogue, registry
from twentyone_qt.storage.sql import Connection, Row


def combine(db: Connection, other: Connection) -> None:
    """Add all that the other has, but for the rows of its match files. Twice is the same as once.

    Where the other has a later revision of a person, its name, merge, removal and resets stand.
    Otherwise whatever is on the record in either database is on it afterwards.
    """
    revisions = dict(db.rows("SELECT id, revision FROM people"))
    people = other.rows("SELECT * FROM people ORDER BY rowid")
    newer = {row["id"]: row for row in people if row["revision"] > revisions.get(row["id"], -1)}
    returning = [row["id"] for row in people if not row["removed"] and _is_removed(db, row["id"])]
    for row in newer.values():
        _take_person(db, other, row)
    for who in returning:
        db.run("UPDATE people SET removed = 0 WHERE id = ?", who)
    for who, row in newer.items():
        if row["merged_into"]:
            registry.merge(db, who, row["merged_into"])
        db.run("UPDATE people SET revision = ? WHERE id = ?", row["revision"], who)
    for who, key in other.rows("SELECT person, key FROM names ORDER BY place, rowid"):
        registry.add_name(db, who, key)
    for who in (*returning, *newer):
        registry.tell_apart(db, who)
    for table in db.personal_tables:
        for row in other.rows(f"SELECT * FROM {table}"):
            is_reset = "excluded.is_reset" + (" AND is_reset" * (row["person"] not in newer))
            db.insert(table, f"DO UPDATE SET is_reset = {is_reset}", **row)
    for row in other.rows("SELECT * FROM accuracies"):
        db.insert("accuracies", **row)
    if not catalogue.bookmarks(db):
        catalogue.set_bookmarks(db, catalogue.bookmarks(other))


def _take_person(db: Connection, other: Connection, row: Row) -> None:
    # A removal must not hide what was played here, and was never part of it.
    has_played_since = _played(db, row["id"]) - _played(other, row["id"])
    is_removed = row["removed"] and (_is_removed(db, row["id"]) or not has_played_since)
    db.insert(
        "people",
        """DO UPDATE SET name = coalesce(nullif(excluded.name, ''), name), colour = excluded.colour,
        emblem = excluded.emblem, removed = excluded.removed, merged_into = NULL""",
        **dict(row, removed=is_removed, merged_into=None),
    )


def _is_removed(db: Connection, person_id: str) -> bool:
    return bool(db.value("SELECT removed FROM people WHERE id = ?", person_id))


def _played(db: Connection, person_id: str) -> set[str]:
    """The ids of a person's matches, and the days of their puzzles."""
    query = """SELECT match_id FROM matches_played WHERE person = ?1
        UNION SELECT day FROM daily_tries WHERE person = ?1"""
    return set(db.column(query, person_id))
