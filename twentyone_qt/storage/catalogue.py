"""The database's rows for the match files, and the bookmarks among them."""

import os
from collections.abc import Iterable

import msgspec
from msgspec.structs import asdict

from twentyone_qt.engine.setup import HUMAN
from twentyone_qt.storage import registry
from twentyone_qt.storage.files import Stamp
from twentyone_qt.storage.sql import Connection
from twentyone_qt.storage.summary import Summary


def take_in(db: Connection, match: Summary) -> None:
    """Add or replace the database's rows for a match file, and add any of its new people."""
    file, day = os.fsencode(match.file), match.daily and match.daily.isoformat()
    row = asdict(match) | {"file": file, "started": match.started.isoformat(), "daily": day}
    del row["seats"]
    forget(db, match.file)
    db.insert("matches", **row)
    for index, seat in enumerate(match.seats):
        owner = registry.owner_of(db, seat.seat) if seat.player == HUMAN else None
        db.insert("seats", file=file, seat=index, owner=owner, **asdict(seat))
        if owner:
            db.insert("matches_played", person=owner, match_id=match.id)
        # In earlier releases a day was a match. Each finished one is still part of a streak.
        if owner and day and match.decided and match.is_a_solo_try:
            is_reset = was_reset(db, owner, match.id)
            db.insert("daily_tries", person=owner, day=day, finished=True, is_reset=is_reset)


def was_reset(db: Connection, person_id: str, match_id: str) -> bool:
    """Whether a reset has taken a match out of a person's record."""
    query = """SELECT max(is_reset) FROM matches_played WHERE match_id = ? AND person IN (
        SELECT id FROM identities WHERE person = (SELECT person FROM identities WHERE id = ?))"""
    return bool(db.value(query, match_id, person_id))


def forget(db: Connection, file: str) -> None:
    db.run("DELETE FROM matches WHERE file = ?", os.fsencode(file))


def stamps(db: Connection) -> dict[str, Stamp]:
    """The modification time and size that each match file had when recorded, by file name."""
    rows = db.rows("SELECT file, modified, size FROM matches")
    return {os.fsdecode(file): (modified, size) for file, modified, size in rows}


def summaries(db: Connection, condition: str, *values: object) -> list[Summary]:
    """The matches that meet an SQL condition, oldest first."""
    found = []
    for row in db.rows(f"SELECT * FROM matches WHERE {condition} ORDER BY started, rowid", *values):
        seats = db.rows("SELECT * FROM seats WHERE file = ? ORDER BY seat", row["file"])
        fields = dict(row, file=os.fsdecode(row["file"]), seats=list(map(dict, seats)))
        found.append(msgspec.convert(fields, Summary, strict=False))
    return found


def bookmarks(db: Connection) -> list[str]:
    """The files of the matches that the lobby may offer to continue, the latest first."""
    return list(map(os.fsdecode, db.column("SELECT file FROM bookmarks ORDER BY place")))


def set_bookmarks(db: Connection, files: Iterable[str]) -> None:
    db.run("DELETE FROM bookmarks")
    for place, file in enumerate(files):
        db.insert("bookmarks", place=place, file=os.fsencode(file))
