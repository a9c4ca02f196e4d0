"""Dated copies of the database, and going back to one when the database is damaged or missing."""

from datetime import date
from pathlib import Path

from twentyone_qt.engine.errors import Message
from twentyone_qt.language import short_date_and_time
from twentyone_qt.storage import sql
from twentyone_qt.storage.files import unused, write_with_folders
from twentyone_qt.storage.sql import Connection, DamagedError

_COPIES_KEPT = 5


def keep_a_copy(connection: Connection, database: Path, today: date) -> None:
    """Write today's copy of the database, and delete all but the newest few. Raises `OSError`."""
    write_with_folders(_folder(database) / f"{today}.sqlite", connection.serialize())
    for copy in _copies(database, today)[_COPIES_KEPT:]:
        copy.unlink(missing_ok=True)


def has_a_copy(database: Path, day: date) -> bool:
    return any(copy.stem == str(day) for copy in _copies(database, day))


def recover(database: Path) -> tuple[Connection, Message | None]:
    """Set aside a damaged database, and load its newest good copy into memory.

    Also returns a message that says what was lost, or None at the very first start.
    """
    copies = _copies(database, date.today())
    fault = Message("The records were missing.") if copies else None
    records, loss = _newest_good_copy(copies)
    if database.exists():
        aside = database.rename(unused(database.with_stem(f"{database.stem}-damaged")))
        fault = Message("The records were damaged, and are set aside as {file}.", file=aside.name)
    return records, fault and Message("{fault} {loss}", fault=fault, loss=loss)


def _newest_good_copy(copies: list[Path]) -> tuple[Connection, Message]:
    for copy in copies:
        try:
            records = sql.from_snapshot(copy.read_bytes())
        except DamagedError:
            continue
        return records, Message(
            "They are back as they were at {time}, with the matches played since. Only these "
            "could not be recovered, if they came later: puzzles, practice, changes to people, "
            "and the stars of deleted matches.",
            time=short_date_and_time(copy.stat().st_mtime),
        )
    return sql.empty(), Message(
        "There is no good copy, so the people and their stars are made again from the matches. "
        "Only a backup can bring back puzzles, practice, changes to people, and the stars of "
        "deleted matches."
    )


def _folder(database: Path) -> Path:
    return database.with_name(f"{database.stem}-copies")


def _copies(database: Path, today: date) -> list[Path]:
    """The database's dated copies, newest first. Any that a wrong clock dated ahead come last."""
    copies = _folder(database).glob("????-??-??.sqlite")
    return sorted(copies, key=lambda copy: (copy.stem <= str(today), copy.stem), reverse=True)
