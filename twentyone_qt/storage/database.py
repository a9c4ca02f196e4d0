"""`records.sqlite`: everything that is stored about people, beside the matches themselves."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.language import tr_noop, translated
from twentyone_qt.storage import copies, sql
from twentyone_qt.storage.files import write_with_folders
from twentyone_qt.storage.json_reader import NewerVersionError
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.sql import Change, Connection, DamagedError

FILE = "records.sqlite"


class Database(QObject):
    """The records database. Writes each change in a transaction, and retries any that fails.

    While changes are waiting, the game plays on with a copy in memory. A file from a newer
    release is never written to. Use it on the window's thread only.
    """

    changed = Signal()
    """Emitted from the event loop after a write, once for any number of changes."""

    def __init__(self, folder: Path, saves: SaveQueue, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = folder / FILE
        self.saves = saves
        self.notices: list[Message] = []
        """The messages about the stored files that have yet to be shown to the player."""
        self.connection = sql.empty()
        """The connection to read from: to the database file, or else to its copy in memory."""
        self.was_read = False
        """Whether the stored records have been read successfully, at the start or since."""
        self._newer: Message | None = None
        """The error if the database file is from a newer release, and so must not be written."""
        self._is_in_memory = True
        self._waiting: list[Change] = []
        self._announce = QTimer(self, singleShot=True, interval=0)
        self._announce.timeout.connect(self.changed)
        try:
            self._commit()
        except OSError as error:
            if not self.was_read:
                notice = Message("The records cannot be read: {cause}.", cause=error.strerror)
                self.notices.append(notice)

    @property
    def is_saved(self) -> bool:
        """Whether every change has been written to the database file."""
        return not (self._is_in_memory or self._waiting)

    def write(self, change: Change) -> None:
        """Make a change to the database. It can be read back at once, even if the disk is full."""
        self._announce.start()
        if self.is_saved:
            try:
                self.connection.transact(change)
                return
            except sqlite3.Error:
                with suppress(sqlite3.OperationalError):  # A locked file cannot even be copied.
                    file = self.connection
                    self.connection, self._is_in_memory = file.in_memory(), True
                    file.close()  # Windows could not set the file aside while it was open.
        if self._is_in_memory:
            self.connection.transact(change)
        self._waiting.append(change)
        self.saves.save(self, tr_noop("Records"), self._commit)

    def write_or_fail(self, change: Change) -> None:
        """Write a change to the database file now, or not at all. Raises `OSError`."""
        self._commit(change)
        if self._newer:
            raise OSError(0, f"{FILE}: {self._newer.text(translated)}")
        self._announce.start()

    def keep_a_copy(self, today: date) -> None:
        """Write today's dated copy of the database, unless it is unsaved or damaged."""
        # A disk that refuses the copy refuses the next save too, and the player is told then.
        with suppress(OSError, sqlite3.Error, InputError):
            if self.is_saved:
                self.connection.check()
                copies.keep_a_copy(self.connection, self.path, today)

    def _commit(self, *changes: Change) -> None:
        """Write the waiting changes and then `changes` to the file, in one transaction."""
        file = None
        try:
            file = self._open() if self._is_in_memory else self.connection
            if file and (self._waiting or changes):
                file.transact(*self._waiting, *changes)
        except sqlite3.Error as error:
            if file and file is not self.connection:
                file.close()
            raise OSError(0, str(error)) from error
        if file:
            self.connection, self._is_in_memory, self.was_read = file, False, True
        elif self._waiting:
            self.saves.dropped_a_change = True
        self._waiting.clear()

    def _open(self) -> Connection | None:
        """Open the database file, recovering it if need be. None if it is a newer release's."""
        if self._newer:
            return None
        try:
            return self._checked_file() or self._new_file()
        except NewerVersionError as error:
            self._newer = error.message
            notice = Message(
                "{file} was left as it is, and changes to it will not be kept: {cause}.",
                file=FILE,
                cause=error.message,
            )
            self.notices.append(notice)
            return None

    def _checked_file(self) -> Connection | None:
        """Open and check the database file, or return None if it is missing or damaged."""
        if not self.path.exists():
            return None
        with suppress(DamagedError), ExitStack() as on_failure:
            file = on_failure.enter_context(closing(Connection(self.path)))
            file.check()
            on_failure.pop_all()
            return file
        return None

    def _new_file(self) -> Connection:
        """Recreate the database file from its newest good copy or, if just deleted, from memory."""
        if self.path.exists() or not self.was_read:
            records, notice = copies.recover(self.path)
            self.notices += filter(None, [notice])
            records.transact(*self._waiting)
            self.connection, self.was_read = records, True
        # SQLite would apply the old file's journal to the new one.
        self.path.with_name(f"{FILE}-journal").unlink(missing_ok=True)
        write_with_folders(self.path, self.connection.serialize())
        self._waiting.clear()
        return Connection(self.path)
