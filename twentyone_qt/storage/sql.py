"""A connection to a database of records: opening, checking, migrating and copying one."""

import re
import sqlite3
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.storage.json_reader import newer_version

_SECONDS_TO_WAIT = 2
"""How many seconds a write waits for another process to unlock the database before it fails."""
_SCHEMA = files("twentyone_qt.storage").joinpath("schema.sql").read_text("utf-8")
MIGRATIONS = re.findall(r".*?^PRAGMA user_version = \d+;", _SCHEMA, re.DOTALL | re.MULTILINE)
IDS_OF = "(SELECT id FROM identities WHERE person = ?)"
"""SQL for a person's own id and the ids of all who were merged into them."""

Row = sqlite3.Row
Change = Callable[["Connection"], object]
"""A function that changes the records. It may be run again, on another copy of them."""


class DamagedError(InputError):
    """Raised when a file is not a valid database of records."""

    def __init__(self) -> None:
        super().__init__(Message("it is damaged"))


class Connection(sqlite3.Connection):
    """A SQLite connection with foreign keys on, and short forms of the usual statements."""

    def __init__(self, path: Path | str = ":memory:") -> None:
        super().__init__(path, _SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False)
        self.row_factory = Row
        self.execute("PRAGMA foreign_keys = ON")

    def __del__(self) -> None:
        self.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.execute(query, values).fetchall()

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]

    def value(self, query: str, *values: object) -> Any:
        """The first value of the first row, or None if there is no row."""
        return next(iter(self.column(query, *values)), None)

    def run(self, statement: str, *values: object) -> None:
        self.execute(statement, values)

    def insert(self, table: str, on_conflict: str = "DO NOTHING", /, **row: object) -> None:
        gaps = ", ".join("?" * len(row))
        self.run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({gaps}) ON CONFLICT {on_conflict}",
            *row.values(),
        )

    def transact(self, *changes: Change) -> None:
        """Make all of these changes or, if any fails, none."""
        with self:
            self.run("BEGIN IMMEDIATE")
            for change in changes:
                change(self)

    @property
    def version(self) -> int:
        return int(self.value("PRAGMA user_version"))

    @property
    def tables(self) -> list[str]:
        return self.column("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")

    def columns_of(self, table: str) -> list[str]:
        return self.column("SELECT name FROM pragma_table_info(?)", table)

    @property
    def personal_tables(self) -> list[str]:
        """The tables whose rows are one person's records, and can be reset."""
        return [table for table in self.tables if "is_reset" in self.columns_of(table)]

    def migrate(self) -> None:
        if steps := MIGRATIONS[self.version :]:
            with self:
                self.executescript("\n".join(["BEGIN IMMEDIATE;", *steps]))

    def check(self) -> None:
        """Check a stored database, and bring it up to date. Raises `InputError`."""
        try:
            if self.version > len(MIGRATIONS):
                raise newer_version(self.version)
            if self.version < 1 or self.value("PRAGMA integrity_check(1)") != "ok":
                raise DamagedError
            self.migrate()
            if _layout(self) != _layout(empty()) or self.rows("PRAGMA foreign_key_check"):
                raise DamagedError
            for table in self.tables:
                self.rows(f"SELECT * FROM {table}")  # SQLite does not check that text is UTF-8.
        except (sqlite3.DatabaseError, UnicodeError) as error:
            if _is_the_systems_fault(error):
                raise
            raise DamagedError from error

    def in_memory(self) -> "Connection":
        """A copy of the database in memory, which can be changed without affecting the file."""
        copy = Connection()
        copy.deserialize(self.serialize())
        return copy


def empty() -> Connection:
    """A database in memory that has the tables, and nothing in them."""
    connection = Connection()
    connection.migrate()
    return connection


def from_snapshot(snapshot: bytes) -> Connection:
    """A database in memory, from the bytes of a file. Raises `InputError`."""
    if not snapshot:
        raise DamagedError
    connection = Connection()
    connection.deserialize(snapshot)
    connection.check()
    return connection


def _layout(connection: Connection) -> dict[str, list[str]]:
    names = connection.column("SELECT name FROM sqlite_master")
    return {name: connection.columns_of(name) for name in names}


def _is_the_systems_fault(error: Exception) -> bool:
    """Whether a SQLite error comes from a lock or the disk, and not from a damaged database."""
    causes = ("BUSY", "LOCKED", "CANTOPEN", "PERM", "READONLY", "IOERR", "FULL", "NOMEM")
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(causes)
