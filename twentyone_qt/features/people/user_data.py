"""Everything that the game stores for its players, in one object."""

from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.setup import HUMAN, Seat
from twentyone_qt.features.people.folder_scan import FolderScan
from twentyone_qt.model import clock
from twentyone_qt.storage import copies, registry, restore
from twentyone_qt.storage.database import Database
from twentyone_qt.storage.earlier_releases.importer import import_folder
from twentyone_qt.storage.history import History
from twentyone_qt.storage.open_match import OpenMatch
from twentyone_qt.storage.people import People, Person, find, present, with_id
from twentyone_qt.storage.settings import Settings
from twentyone_qt.storage.sql import Connection

Arguments = ParamSpec("Arguments")


class UserData(QObject):
    """Holds the user's settings, matches and database. It works without a window."""

    changed = Signal()
    """Emitted when a record, the `current_player` or the `scan`'s progress may have changed."""

    def __init__(self, settings: Settings, data_folder: Path, cache_folder: Path) -> None:
        """`cache_folder` is read only to import records that the first release kept there."""
        super().__init__()
        self.settings = settings
        self.saves = settings.saves
        self.history = History(data_folder)
        self.database = Database(data_folder, self.saves, self)
        self.open_match = OpenMatch(self.history, self.database)
        self.scan = FolderScan(self.database, self.open_match)
        self.database.changed.connect(self.changed)
        self.scan.finished.connect(self.changed)
        import_folder(self.database, self.history, cache_folder)
        restore.finish(self.database, self.history, settings)
        if not copies.has_a_copy(self.database.path, clock.today()):
            self.database.keep_a_copy(clock.today())

    @property
    def db(self) -> Connection:
        """The database connection, for reading. Changes go through `write`."""
        return self.database.connection

    def write(
        self,
        change: Callable[Concatenate[Connection, Arguments], object],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> None:
        """Call a function that changes the records, in a transaction."""
        self.database.write(lambda db: change(db, *arguments, **keywords))

    @property
    def everyone(self) -> People:
        """All the people, even removed ones."""
        return registry.everyone(self.db)

    @property
    def people(self) -> People:
        return present(self.everyone)

    def owner_of(self, seat: Seat) -> Person | None:
        return find(self.everyone, seat.person, seat.name)

    @property
    def current_player(self) -> Person | None:
        """The person who plays the tour and the puzzles, or None if nobody has played yet.

        Until one is chosen, it is whoever last did the puzzles, or else the last match's first.
        """
        people = self.people
        setup = self.settings.last_setup()
        last_table = (seat for seat in (setup.seats if setup else ()) if seat.player == HUMAN)
        candidates = (
            with_id(people, self.settings.player),
            with_id(
                people, self.db.value("SELECT person FROM daily_tries ORDER BY day DESC LIMIT 1")
            ),
            *(find(people, seat.person, seat.name) for seat in last_table),
            *people,
        )
        return next(filter(None, candidates), None)

    def choose_player(self, person: Person) -> None:
        """Make a person, who may be new, the `current_player`."""
        if not with_id(self.everyone, person.id):
            self.write(registry.save, [person])
        self.settings.set_player(person.id)
        self.changed.emit()
