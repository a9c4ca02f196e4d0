"""The people in the database: adding, changing, merging, resetting and removing them."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from twentyone_qt.engine.setup import LONGEST_NAME, Seat, name_key
from twentyone_qt.storage.people import (
    People,
    Person,
    called,
    from_seat,
    id_for_name,
    present,
    with_id,
)
from twentyone_qt.storage.sql import IDS_OF, Connection


def everyone(db: Connection) -> People:
    """All the people, even removed ones, whose seats must not pass to a namesake."""
    ids, names = defaultdict(list), defaultdict(list)
    for one, person in db.rows("SELECT id, person FROM identities WHERE id != person ORDER BY id"):
        ids[person].append(one)
    for person, key in db.rows(
        """SELECT identities.person, key FROM names JOIN identities ON id = names.person
        ORDER BY id != identities.person, id, place"""
    ):
        names[person].append(key)
    return tuple(
        Person(who, name, colour, emblem, tuple(names[who]), tuple(ids[who]), bool(removed))
        for who, removed, name, colour, emblem in db.rows(
            """SELECT id, removed, name, colour, emblem FROM people
            WHERE merged_into IS NULL ORDER BY rowid"""
        )
    )


def save(db: Connection, people: Sequence[Person]) -> None:
    """Add these people, or change their names and looks. Nothing else about them changes."""
    for person in people:
        add(db, person)
        db.run(
            """UPDATE people SET name = ?, colour = ?, emblem = ?, revision = revision + 1
            WHERE id = ?""",
            *(person.name, person.colour, person.emblem, person.id),
        )
    for person in people:  # Only now, so that two can swap their names.
        give_a_free_name(db, person.id)


def add(db: Connection, person: Person) -> None:
    """Add a person if they are new, and in any case the names that they are known by."""
    db.insert("people", id=person.id, name=person.name, colour=person.colour, emblem=person.emblem)
    for key in person.known_as:
        add_name(db, person.id, key)


def add_name(db: Connection, person_id: str, key: str) -> None:
    place = db.value("SELECT count(*) FROM names WHERE person = ?", person_id)
    db.insert("names", person=person_id, key=key, place=place)


def owner_of(db: Connection, seat: Seat) -> str:
    """The id of the person whose seat this is. Somebody unknown is added."""
    key = name_key(seat.name)
    owner: str = seat.person or _first_with_the_name(db, seat.name)
    revision = db.value("SELECT revision FROM people WHERE id = ?", owner)
    if revision is None:
        add(db, from_seat(seat, everyone(db)))
        give_a_free_name(db, owner)
    elif revision == 0:  # All that is known of them comes from their seats.
        add_name(db, owner, key)
    return owner


def _first_with_the_name(db: Connection, name: str) -> str:
    """The id of the first person to have a name. It ignores merges, so that they can be undone."""
    query = "SELECT person FROM names WHERE key = ? ORDER BY person != ?, place, rowid"
    return db.value(query, name_key(name), id_for_name(name)) or id_for_name(name)


def give_a_free_name(db: Connection, person_id: str) -> None:
    """Put a number after a person's name if somebody else has it: two ids are two people."""
    people = present(everyone(db))
    person = with_id(people, person_id)
    others = [one for one in people if one is not person]
    if person and called(others, person.name):
        names = (f"{person.name[: LONGEST_NAME - 4].strip()} {number}" for number in count(2))
        name = next(name for name in names if not called(others, name))
        db.run("UPDATE people SET name = ? WHERE id = ?", name, person.id)


def could_be(db: Connection, person: Person) -> People:
    """The others who may be the same person: those who never sat at a table with them."""
    known_apart = db.column(
        f"""SELECT DISTINCT owner FROM seats
        WHERE file IN (SELECT file FROM seats WHERE owner IN {IDS_OF})""",
        person.id,
    )
    people = present(everyone(db))
    return tuple(one for one in people if {person.id, *known_apart}.isdisjoint(one.ids))


def merge(db: Connection, duplicate_id: str, into_id: str) -> None:
    """Count one person's records as another's. No record is changed, so it can be undone."""
    db.run(
        f"""UPDATE people SET merged_into = ?, revision = revision + 1
        WHERE id = ? AND ? NOT IN {IDS_OF}""",
        *(into_id, duplicate_id, into_id, duplicate_id),
    )


def merged_into(db: Connection, person: Person) -> People:
    """Those who were merged into a person, and can be separated from them again."""
    query = "SELECT id, name, colour, emblem FROM people WHERE merged_into = ? AND name != ''"
    return tuple(Person(*row) for row in db.rows(query, person.id))


def separate(db: Connection, person_id: str) -> None:
    """Undo a merge. Whatever was played since stays with the person who played it."""
    db.run("UPDATE people SET merged_into = NULL, revision = revision + 1 WHERE id = ?", person_id)
    give_a_free_name(db, person_id)


def remove(db: Connection, person_id: str) -> None:
    db.run("UPDATE people SET removed = 1, revision = revision + 1 WHERE id = ?", person_id)


def reset(db: Connection, person_id: str) -> None:
    """Take everything so far out of a person's record. The matches stay in the history."""
    for table in db.personal_tables:
        db.run(f"UPDATE {table} SET is_reset = 1 WHERE person IN {IDS_OF}", person_id)
    db.run(f"UPDATE people SET revision = revision + 1 WHERE id IN {IDS_OF}", person_id)
