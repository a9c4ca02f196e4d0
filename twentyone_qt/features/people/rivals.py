"""How a person has fared against particular others: the characters, and a group of friends."""

import json
from collections.abc import Mapping

from twentyone_qt.storage.people import Person
from twentyone_qt.storage.sql import IDS_OF, Connection


def against_characters(db: Connection, person: Person) -> dict[str, tuple[int, int]]:
    """For each character that a person has met: how often they finished ahead, out of how many."""
    rows = db.rows(
        """SELECT character, sum(own.place < other.place), count(*)
        FROM record_seats AS own JOIN seats AS other USING (file)
        WHERE own.person = ? AND decided AND character IS NOT NULL GROUP BY character""",
        person.id,
    )
    return {character: (ahead, met) for character, ahead, met in rows}


def tally(db: Connection, group: Mapping[int, Person], without: str = "") -> dict[int, int]:
    """How many matches each seat's person has won with exactly this group of people.

    The result is empty until one of them has won. `without` is an evening to leave out.
    """
    ids = [person.id for person in group.values()]
    if len(set(ids)) < 2:
        return {}
    wins = dict(
        db.rows(
            f"""SELECT person, sum(place = 1) FROM record_seats
            WHERE decided AND evening != ? AND file IN (
                SELECT file FROM seats JOIN identities ON id = owner
                WHERE file IN (SELECT file FROM seats WHERE owner IN {IDS_OF}) GROUP BY file
                HAVING count(DISTINCT identities.person) = ?
                    AND min(identities.person IN (SELECT value FROM json_each(?)))
            ) GROUP BY person""",
            *(without, ids[0], len(ids), json.dumps(ids)),
        )
    )
    return {seat: wins.get(one.id, 0) for seat, one in group.items()} if any(wins.values()) else {}
