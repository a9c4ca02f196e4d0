"""Bringing one database's people and records into another, for a restore or an import."""

from twentyone_qt.storage import catalogue, registry
from twentyone_qt.storage.sql import IDS_OF, Connection, Row

_AS_IN_THE_OTHER = "DO UPDATE SET is_reset = excluded.is_reset"
_IF_IN_BOTH = "DO UPDATE SET is_reset = is_reset AND excluded.is_reset"
"""The SQL conflict clauses for a row in both databases: reset as in the other, or if in both."""


def combine(db: Connection, other: Connection) -> None:
    """Merge another database's people and records into `db`. Doing it twice changes nothing more.

    The rows for match files are not copied. Where `other` has a later revision of a person, its
    name, merge, removal and resets stand. Otherwise a record that counts in either still counts.
    """
    revisions = dict(db.rows("SELECT id, revision FROM people"))
    people = other.rows("SELECT * FROM people ORDER BY rowid")
    newer = {row["id"]: row for row in people if row["revision"] > revisions.get(row["id"], -1)}
    returning = [row["id"] for row in people if not row["removed"] and _is_removed(db, row["id"])]
    leaving = [who for who, row in newer.items() if row["removed"] and not _is_removed(db, who)]
    for row in newer.values():
        _take_person(db, row)
    for who, row in newer.items():
        if row["merged_into"]:
            registry.merge(db, who, row["merged_into"])
        db.run("UPDATE people SET revision = ? WHERE id = ?", row["revision"], who)
    # A person removed in the other database stays if they have played here since.
    returning += [who for who in leaving if _played(db, who) - _played(other, who)]
    for who in returning:
        db.run("UPDATE people SET removed = 0 WHERE id = ?", who)
    for who, key in other.rows("SELECT person, key FROM names ORDER BY place, rowid"):
        registry.add_name(db, who, key)
    for who in (*returning, *newer):
        registry.give_a_free_name(db, who)
    for table in db.personal_tables:
        for row in other.rows(f"SELECT * FROM {table}"):
            db.insert(table, _AS_IN_THE_OTHER if row["person"] in newer else _IF_IN_BOTH, **row)
    for row in other.rows("SELECT * FROM accuracies"):
        db.insert("accuracies", **row)
    if not catalogue.bookmarks(db):
        catalogue.set_bookmarks(db, catalogue.bookmarks(other))


def _take_person(db: Connection, row: Row) -> None:
    db.insert(
        "people",
        """DO UPDATE SET name = coalesce(nullif(excluded.name, ''), name), colour = excluded.colour,
        emblem = excluded.emblem, removed = excluded.removed, merged_into = NULL""",
        **dict(row, merged_into=None),
    )


def _is_removed(db: Connection, person_id: str) -> bool:
    return bool(db.value("SELECT removed FROM people WHERE id = ?", person_id))


def _played(db: Connection, person_id: str) -> set[str]:
    """The ids of a person's matches, the days of their puzzles, and their practice."""
    query = f"""SELECT match_id FROM matches_played WHERE person IN {IDS_OF}
        UNION SELECT day FROM daily_tries WHERE person IN {IDS_OF}
        UNION SELECT position FROM practice WHERE person IN {IDS_OF}"""
    return set(db.column(query, person_id, person_id, person_id))
