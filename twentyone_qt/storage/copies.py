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
    """Write today's copy, and delete the oldest. Raises `OSError`."""
    newest = _folder(database) / f"{today}.sqlite"
    write_with_folders(newest, connection.serialize())
    copies = _copies(database)
    # A copy with a later date was made while the clock was wrong, and is not really newer.
    kept = copies[copies.index(newest) :][:_COPIES_KEPT]
    for copy in set(copies).difference(kept):
        copy.unlink(missing_ok=True)


def has_a_copy(database: Path, day: date) -> bool:
    return any(copy.stem == str(day) for copy in _copies(database))


def open_or_recover(database: Path) -> tuple[Connection, Message | None]:
    """Open the database, or make it. The message says what was lost, if it had to be recovered.

    Raises `OSError` or `sqlite3.Error` if the system refuses, and `NewerVersionError`.
    """
    journal = database.with_name(f"{database.name}-journal")
    fault = Message("The records were missing.") if _copies(database) else None
    if database.exists():
        connection = Connection(database)
        try:
            connection.check()
            return connection, None
        except DamagedError:
            connection.close()
        aside = database.rename(unused(database.with_stem(f"{database.stem}-damaged")))
        fault = Message("The records were damaged, and are set aside as {file}.", file=aside.name)
    journal.unlink(
        missing_ok=True
    )  # SQLite would apply it to the file that takes that one's place.
    records, loss = _newest_good_copy(database)
    write_with_folders(database, records.serialize())
    return Connection(database), fault and Message("{fault} {loss}", fault=fault, loss=loss)


def _newest_good_copy(database: Path) -> tuple[Connection, Message]:
    for copy in _copies(database):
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


def _copies(database: Path) -> list[Path]:
    """The newest comes first."""
    return sorted(_folder(database).glob("????-??-??.sqlite"), reverse=True)
