"""What a restore would change, found by trying it on a copy of the records."""

from typing import NamedTuple

from twentyone_qt.storage import registry
from twentyone_qt.storage.combine import combine
from twentyone_qt.storage.people import present, with_id
from twentyone_qt.storage.sql import Connection

_ON_RECORD = {
    "matches": "SELECT person, match_id FROM matches_played WHERE NOT is_reset",
    "stars": " UNION ".join(
        f"SELECT person, stop, '{star}' FROM tour_tries WHERE {star} AND NOT is_reset"
        for star in ("won", "played_well", "feat")
    ),
    "days": "SELECT person, day FROM daily_tries WHERE finished AND NOT is_reset",
    "practice": "SELECT person, position FROM practice WHERE NOT (is_learned OR is_reset)",
}
"""For each kind of record, the query that lists what is on people's records."""


class Preview(NamedTuple):
    """What a restore adds, and whom it changes."""

    matches: int
    """How many of the backup's matches are new, or have been played further."""
    people: list[str]
    stars: int
    days: int
    practice: int
    reset_matches: int
    """How many matches come back into a record that a reset had taken them out of."""
    has_settings: bool
    numbered: list[str]
    """The names of the added people who get a number, because their name is already taken."""
    changed: list[str]
    """The names of the existing people whom the restore will rename, merge, reset or remove."""


def preview_of(db: Connection, backup: Connection, matches: int, has_settings: bool) -> Preview:
    trial = db.in_memory()
    trial.transact(lambda copy: combine(copy, backup))
    before, after = _on_record(db), _on_record(trial)
    added = {kind: after[kind] - before[kind] for kind in _ON_RECORD}
    reset = {row[0] for kind in _ON_RECORD for row in before[kind] - after[kind]}
    old, new = ({one.id: one for one in present(registry.everyone(own))} for own in (db, trial))
    arrivals = [person for person in new.values() if person.id not in old]
    theirs = registry.everyone(backup)
    was_reset = db.rows("SELECT person, match_id FROM matches_played WHERE is_reset")
    return Preview(
        matches,
        [person.name for person in arrivals],
        len(added["stars"]),
        len(added["days"]),
        len(added["practice"]),
        len({match_id for _, match_id in added["matches"].intersection(map(tuple, was_reset))}),
        has_settings,
        [one.name for one in arrivals if one.name != (with_id(theirs, one.id) or one).name],
        [
            person.name
            for who, person in old.items()
            if who not in new or new[who].name != person.name or reset.intersection(person.ids)
        ],
    )


def _on_record(db: Connection) -> dict[str, set[tuple[str, ...]]]:
    return {kind: set(map(tuple, db.rows(query))) for kind, query in _ON_RECORD.items()}
