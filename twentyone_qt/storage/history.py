"""The folder that keeps every match, one file to each."""

import hashlib
import os
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile

from twentyone_qt.engine.match import Match
from twentyone_qt.storage import match_file

Stamp = tuple[int, int]
"""A file's time and size, which change when it does."""


class InUse(Exception):
    """Another running copy of the game is playing this match."""


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, the file holds either all of the old data or all of the new."""
    file = QSaveFile(str(path))
    # Unbuffered, or Qt loses the reason when a full disk refuses the buffer.
    written = file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered)
    while data and written:
        count = file.write(data)  # A disk that is filling up takes a part before it refuses.
        data, written = data[count:], count > 0
    if not (written and file.commit()):
        raise OSError(0, file.errorString())


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def identity(match: Match) -> str:
    """Which match this is. One with no id is known by its set-up and first tiles."""
    if match.id:
        return match.id
    first_tiles = [str(tile) for played in match.rounds[:1] for tile in played.boneyard]
    setup = match.setup
    # Stored matches are known by this very text, so its spelling never changes.
    terms = (f"{name}={value!r}" for name, value in match_file.spelled(setup.rules).items())
    rules = f"Rules({', '.join(terms)})"
    facts = (*setup.names, setup.tile_price, setup.starting_chips, rules, match.first_banker)
    return hashlib.sha256("\n".join(map(str, (*facts, *first_tiles))).encode()).hexdigest()[:32]


def continues(longer: Match, shorter: Match) -> bool:
    """Whether one record is the other, with perhaps more moves."""
    return (
        _terms(longer) == _terms(shorter)
        and len(longer.rounds) >= len(shorter.rounds)
        and all(
            long.boneyard == short.boneyard and long.actions[: len(short.actions)] == short.actions
            for long, short in zip(longer.rounds, shorter.rounds, strict=False)
        )
    )


def _terms(match: Match) -> object:
    """The part of the set-up that cannot change during a match."""
    setup = match.setup
    seats = [(seat.name, seat.player) for seat in setup.seats]
    return seats, setup.tile_price, setup.starting_chips, setup.rules, match.first_banker


class Record:
    """A match's file, held against other running copies of the game until it is released."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = self._new_lock()
        if self._lock_is_taken():
            raise InUse
        self._stamp = stamp_of(path)
        self._forked = False

    def save(self, match: Match) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # While the disk was unwritable there was no lock, so another copy may have got in.
        if self._lock_is_taken() or self._holds_other_moves(match):
            self._fork()
        kept = replace(match, diverged=True) if self._forked else match
        write_atomically(self.path, match_file.encode(kept))
        self._stamp = stamp_of(self.path)

    def release(self) -> None:
        self._lock.unlock()

    def _holds_other_moves(self, match: Match) -> bool:
        """Whether the file has been given something that saving would wipe out."""
        if stamp_of(self.path) in (self._stamp, None):
            return False
        try:
            return not continues(match, match_file.read(self.path))
        except match_file.MatchFileError:
            return True

    def _fork(self) -> None:
        self.release()
        self.path = unused(self.path)
        self._forked = True
        self._lock = self._new_lock()
        self._lock.tryLock(0)

    def _new_lock(self) -> QLockFile:
        lock = QLockFile(f"{self.path}.lock")
        lock.setStaleLockTime(0)  # Stale only once its process is gone, however long a match is.
        return lock

    def _lock_is_taken(self) -> bool:
        """Try for the lock. An unwritable disk also refuses it, but then nobody has it."""
        held = self._lock.isLocked() or self._lock.tryLock(0)
        return not held and self._lock.error() == QLockFile.LockError.LockFailedError


def unused(path: Path) -> Path:
    """This path, or the first like it that is free."""
    others = (path.with_stem(f"{path.stem}-{n}") for n in count(2))
    return next(
        free
        for free in chain([path], others)
        if not os.path.lexists(free) and not os.path.lexists(f"{free}.lock")
    )


class History:
    """Gives each match a file of its own, and remembers which was played last."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "matches"
        self._bookmark = data_folder / "last-match"

    def stamps(self) -> dict[str, Stamp]:
        """Every match file, by name."""
        paths = (path for path in self.folder.glob("*") if path.suffix.lower() == ".t21")
        return {path.name: stamp for path in paths if (stamp := stamp_of(path))}

    @property
    def last_played(self) -> Path | None:
        try:
            path = self.folder / Path(self._bookmark.read_text("utf-8")).name
            return path if path.is_file() else None
        except (OSError, ValueError):
            return None

    def bookmark(self, path: Path) -> None:
        write_atomically(self._bookmark, path.name.encode(errors="replace"))

    def resume(self, path: Path) -> tuple[Record, Match]:
        record = Record(path)
        try:
            match = match_file.read(path)
        except match_file.MatchFileError:
            record.release()
            raise
        return record, replace(match, id=identity(match))

    def admit(self, match: Match) -> tuple[Record, Match]:
        """Find a match its place. If it is here already, the longer record is the one to play."""
        match = replace(match, id=identity(match))
        # An id can be any text, so it never becomes a file name itself.
        stem = hashlib.sha256(identity(match).encode()).hexdigest()[:20]
        for path in sorted(self.folder.glob(f"{stem}*.t21"), key=lambda path: path.stem):
            try:
                kept = match_file.read(path)
            except match_file.MatchFileError:
                continue
            if continues(kept, match):
                return self.resume(path)
            if continues(match, kept):
                return Record(path), replace(match, diverged=kept.diverged)
            match = replace(match, diverged=True)
        with suppress(OSError):  # Saving will report it.
            self.folder.mkdir(parents=True, exist_ok=True)
        return Record(unused(self.folder / f"{stem}.t21")), match

    def delete(self, path: Path) -> None:
        record = Record(path)
        try:
            path.unlink(missing_ok=True)
        finally:
            record.release()
