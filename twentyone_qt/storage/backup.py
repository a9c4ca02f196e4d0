"""Writing a backup: one zip file with the matches, the records and the settings."""

import sqlite3
from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from twentyone_qt.engine.errors import InputError
from twentyone_qt.storage import backup_file, catalogue, match_file, registry, sql
from twentyone_qt.storage.database import FILE, Database
from twentyone_qt.storage.files import read_start, readable_name
from twentyone_qt.storage.open_match import OpenMatch
from twentyone_qt.storage.people import present
from twentyone_qt.storage.settings import Settings


class BackupReport(NamedTuple):
    """How many matches and people a backup holds, and which files it had to leave out."""

    matches: int
    people: int
    left_out: list[str]
    """The names of the files that could not be read."""


def back_up(
    path: Path, database: Database, open_match: OpenMatch, settings: Settings
) -> Generator[tuple[int, int], None, BackupReport]:
    """Return the work that writes a backup, unsaved changes included. It may raise `OSError`."""
    history, db = open_match.history, database.connection
    in_memory = {own.name: match for own, match in open_match.in_memory.items()}
    left_out = [] if database.was_read else [FILE]
    try:
        db = sql.from_snapshot(db.serialize())
    except (InputError, sqlite3.Error):  # A restore would refuse the whole backup.
        db, left_out = sql.empty(), [FILE]
    snapshot, portable, known = db.serialize(), settings.portable, catalogue.stamps(db)
    people = len(present(registry.everyone(db)))
    if history.read_error:
        left_out.append(history.folder.name)

    def contents(name: str, is_known: bool) -> bytes:
        if name in in_memory:
            return match_file.encode(in_memory[name])
        data = read_start(history.folder / name, match_file.LARGEST_FILE + 1)
        if not is_known:
            match_file.decode(data)  # One bad file would have the whole backup refused.
        return data

    def work() -> Generator[tuple[int, int], None, BackupReport]:
        stamps, matches = history.stamps(), {}
        names = sorted({*stamps, *in_memory}, key=lambda name: Path(name).stem)
        for done, name in enumerate(names):
            yield done, len(names)
            try:
                matches[name] = contents(name, stamps.get(name) == known.get(name))
            except (InputError, OSError):
                left_out.append(readable_name(name))
        backup_file.write(path, snapshot, portable, matches)
        return BackupReport(len(matches), people, left_out)

    return work()
