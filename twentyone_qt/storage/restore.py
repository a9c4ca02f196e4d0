"""Restoring a backup, in steps that leave either all of it or none.

The new match files are first written to a folder of their own. One transaction then adds the
records and notes that the restore is committed. Last, the files are moved in and the settings are
taken. If the game is killed after the commit, its next start does that last step.
"""

import json
import os
import shutil
from collections import defaultdict
from collections.abc import Generator
from functools import partial
from itertools import count
from pathlib import Path
from time import time_ns

from msgspec.structs import replace

from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr_noop
from twentyone_qt.storage import backup_file, catalogue, match_file, registry
from twentyone_qt.storage.backup_file import Backup, member_name
from twentyone_qt.storage.combine import combine
from twentyone_qt.storage.database import Database
from twentyone_qt.storage.files import stamp_of, unused, write_with_folders
from twentyone_qt.storage.history import History, continues, identity, stem_for, take_copy
from twentyone_qt.storage.people import present
from twentyone_qt.storage.restore_preview import Preview, preview_of
from twentyone_qt.storage.settings import Settings
from twentyone_qt.storage.sql import Connection
from twentyone_qt.storage.summary import UNSAVED, Summary, summary_of


class Restore:
    """Restores a backup. Call `prepare`, `check`, `preview`, `write_matches` and `commit` in turn.

    The two that report progress may run on another thread. No match may be played meanwhile.
    """

    backup: Backup

    def __init__(
        self, path: Path, database: Database, history: History, settings: Settings
    ) -> None:
        self.path = path
        self._database = database
        self._history = history
        self._settings = settings
        self._new_files: dict[str, tuple[bytes, Summary]] = {}
        """The match files to write, by name: new ones, and those that have been played further."""
        self._copies: dict[str, list[str]] = defaultdict(list)
        """The names of the match files in the history, grouped by the stem of their match's id."""
        for file, match_id in database.connection.rows("SELECT file, id FROM matches"):
            self._copies[stem_for(match_id)].append(os.fsdecode(file))

    @property
    def people(self) -> int:
        """How many people the backup holds."""
        return len(present(registry.everyone(self.backup.records)))

    def prepare(self) -> None:
        """Write all unsaved changes, and finish any earlier restore. Raises `OSError`."""
        finish(self._database, self._history, self._settings)
        self._database.write_or_fail(lambda _: None)
        if not self._database.saves.flush() and (failure := self._database.saves.failure):
            raise OSError(0, failure.cause)

    def check(self) -> Generator[tuple[int, int], None, None]:
        """Read the whole backup, and work out which files it adds. Raises `InputError`."""
        for name in self._history.stamps():
            self._copies[name[: len(stem_for(""))]].append(name)
        names_here = {}

        def plan(member: str, data: bytes, match: Match) -> None:
            names_here[member] = self._plan_file(data, match)

        self.backup = yield from backup_file.read(self.path, plan)
        bookmarks = map(member_name, catalogue.bookmarks(self.backup.records))
        catalogue.set_bookmarks(self.backup.records, filter(None, map(names_here.get, bookmarks)))

    def preview(self) -> Preview:
        """What the restore will change."""
        has_settings = bool(self._settings.missing_from(self.backup.settings))
        db = self._database.connection
        return preview_of(db, self.backup.records, len(self._new_files), has_settings)

    def write_matches(self) -> Generator[tuple[int, int], None, None]:
        """Write the backup's new match files to the staging folder. Raises `OSError`."""
        folder = _staging_folder(self._history)
        shutil.rmtree(folder, ignore_errors=True)  # An earlier restore may have been cut short.
        try:
            for done, (name, (data, _)) in enumerate(self._new_files.items()):
                yield done, len(self._new_files)
                write_with_folders(folder / name, data)
        except (OSError, GeneratorExit):
            shutil.rmtree(folder, ignore_errors=True)
            raise

    def commit(self) -> None:
        """Add the backup's records, and move its files in. After an `OSError`, nothing changed."""
        try:
            self._database.write_or_fail(self._add_records)
        except OSError:
            shutil.rmtree(_staging_folder(self._history), ignore_errors=True)
            raise
        finish(self._database, self._history, self._settings)

    def _add_records(self, db: Connection) -> None:
        combine(db, self.backup.records)
        for name, (_, summary) in self._new_files.items():
            modified, size = stamp_of(_staging_folder(self._history) / name) or UNSAVED
            catalogue.take_in(db, replace(summary, modified=modified, size=size))
        db.insert("unfinished_restore", settings=json.dumps(self.backup.settings))

    def _plan_file(self, data: bytes, match: Match) -> str:
        """Plan the write for one of the backup's matches, and return its name in the history."""
        stem = stem_for(identity(match))
        names = self._copies[stem]
        copies = {name: self._read(name) for name in sorted(names, key=lambda one: Path(one).stem)}
        name, longest = take_copy(match, {name: one for name, one in copies.items() if one})
        if name is None:
            free = (f"{stem}-{n}.t21" if n > 1 else f"{stem}.t21" for n in count(1))
            names.append(name := next(one for one in free if one not in names))
        kept = copies.get(name)
        if kept is None or longest != take_copy(kept, {})[1]:
            contents = data if longest == match else match_file.encode(longest)
            self._new_files[name] = contents, summary_of(longest, name, (time_ns(), 0))
        return name

    def _read(self, name: str) -> Match | None:
        try:
            if name in self._new_files:
                return match_file.decode(self._new_files[name][0])
            return match_file.read(self._history.folder / name)
        except InputError:
            return None


def finish(database: Database, history: History, settings: Settings) -> None:
    """Put the files and the settings of a committed restore in place, if there is one."""
    if stored := database.connection.value("SELECT settings FROM unfinished_restore"):
        settings.restore(json.loads(stored))
        database.saves.save(Restore, tr_noop("Matches"), partial(_move_files_in, history))
        if not database.saves.failure:
            database.write(lambda db: db.run("DELETE FROM unfinished_restore"))


def _move_files_in(history: History) -> None:
    folder = _staging_folder(history)
    for new in folder.glob("*"):
        history.folder.mkdir(exist_ok=True)
        target = history.folder / new.name
        new.replace(target if _may_replace(new, target) else unused(target))
    shutil.rmtree(folder, ignore_errors=True)


def _may_replace(new: Path, old: Path) -> bool:
    """Whether a restored file may replace an existing one, which may have been played on since."""
    try:
        return not old.exists() or continues(match_file.read(new), match_file.read(old))
    except InputError:
        return False


def _staging_folder(history: History) -> Path:
    return history.folder.with_name("restoring")
