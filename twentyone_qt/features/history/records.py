"""The lines of the history, in their order."""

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
    """Why the file is no match."""
    place: int = 1
    out_of: int = 1
    """The match has this `place` among so many of one evening."""


def entries(data: UserData) -> list[Entry]:
    """Any unreadable files, and then the matches: newest first, but an evening's stay together."""
    # Python gives way to a background thread after every row, so they are fetched as one.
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
