"""Every write to the disk as a step, so that a test can make it fail, or stop the game there."""

import errno
import os
import shutil
import sqlite3

from twentyone_qt.storage import files
from twentyone_qt.storage.settings import Settings
from twentyone_qt.storage.sql import Connection

from helpers import contents_of


class Writes:
    """Calls `before_each` ahead of every file written, moved or deleted, and every commit."""

    def __init__(self, monkeypatch):
        self.count = 0
        self._hook = None
        for owner, name in ((files, "write_atomically"), (Settings, "_write")):
            monkeypatch.setattr(owner, name, self._stepping(getattr(owner, name)))
        for name in ("replace", "rename"):
            monkeypatch.setattr(os, name, self._stepping(getattr(os, name)))
        transact = Connection.transact

        def before_the_commit(db):
            try:
                self._step()
            except OSError as error:
                raise sqlite3.OperationalError("database or disk is full") from error

        def transact_in_steps(db, *changes):
            if not db.value("SELECT file FROM pragma_database_list").endswith(".sqlite"):
                return transact(db, *changes)
            # With no cache, part of the change is in the file when the commit begins.
            db.run("PRAGMA cache_size = 1")
            db.run("PRAGMA cache_spill = 1")
            return transact(db, *changes, before_the_commit)

        monkeypatch.setattr(Connection, "transact", transact_in_steps)

    def before_each(self, hook):
        self.count, self._hook = 0, hook

    def fail(self, first, last=10**6):
        """Have the disk refuse these writes, counted from 1."""

        def refuse():
            if first <= self.count <= last:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        self.before_each(refuse)

    def copies_of(self, home):
        """A list that gains what a kill at each step would leave: a copy of the home just then."""
        copies, seen = [], []

        def copy():
            if (contents := contents_of(home)) not in seen[-1:]:
                seen.append(contents)
                copies.append(shutil.copytree(home, files.unused(home.with_name("killed"))))

        self.before_each(copy)
        return copies

    def _step(self):
        self.count += 1
        if self._hook:
            self._hook()

    def _stepping(self, write):
        def stepping(*arguments):
            self._step()
            return write(*arguments)

        return stepping
