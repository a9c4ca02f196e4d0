"""The queries that list and order the rows of the History screen."""

import json
import os
from typing import NamedTuple

from msgspec.structs import replace

from twentyone_qt.engine.errors import Message
from twentyone_qt.engine.setup import HUMAN
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.storage import catalogue
from twentyone_qt.storage.summary import SeatSummary, Summary


class Entry(NamedTuple):
    """One file of the history. Its summary is fetched only when it is shown."""

    file: str
    problem: Message | None = None
    """Why the file cannot be read as a match, or None if it can."""
    place: int = 1
    out_of: int = 1
    """How many matches this match's evening has. `place` is its position among them."""


def entries(data: UserData) -> list[Entry]:
    """Any unreadable files, and then the matches: newest first, but an evening's stay together."""
    # sqlite3 releases the GIL to background threads at every row, so all are fetched as one value.
    matches = data.db.value(
        "SELECT json_group_array(json_array(started, rowid, evening, hex(file))) FROM matches"
    )
    evenings: dict[str, list[bytes]] = {}
    for _, _, evening, file in sorted(json.loads(matches), reverse=True):
        evenings.setdefault(evening, []).append(bytes.fromhex(file))
    return [Entry(*unreadable) for unreadable in data.scan.unreadable.items()] + [
        Entry(os.fsdecode(file), None, len(files) - later, len(files))
        for files in evenings.values()
        for later, file in enumerate(files)
    ]


def summary_for(data: UserData, entry: Entry) -> Summary | None:
    """An entry's match, with each person under the name that they have now."""

    def renamed(seat: SeatSummary) -> SeatSummary:
        person = data.owner_of(seat.seat) if seat.player == HUMAN else None
        return replace(seat, name=person.name) if person else seat

    for match in catalogue.summaries(data.db, "file = ?", os.fsencode(entry.file)):
        return replace(match, seats=tuple(map(renamed, match.seats)))
    return None
