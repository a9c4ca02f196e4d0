"""The folder that keeps every match, one file to each."""

import hashlib
import os
import time
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from twentyone_qt.engine.match import Match
from twentyone_qt.storage import match_file

Stamp = tuple[int, int]
"""A file's time and size, which change when it does."""

_RETRIES = (0.01, 0.03, 0.06, 0.1)
"""Seconds. On Windows, a scanner or a backup may have the file open for a moment."""


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, the file holds either all of the old data or all of the new."""
    for pause in (*_RETRIES, None):
        file = QSaveFile(str(path))
        if _write_all(file, data) and file.commit():
            return
        if pause is None or file.error() != QSaveFile.FileError.RenameError:
            raise OSError(0, file.errorString())
        time.sleep(pause)


def _write_all(file: QSaveFile, data: bytes) -> bool:
    # Unbuffered, or Qt loses the reason when a full disk refuses the buffer.
    written = file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered)
    while data and written:
        count = file.write(data)  # A disk that is filling up takes a part before it refuses.
        data, written = data[count:], count > 0
    return written


def readable_name(name: str) -> str:
    """A file's name may be bytes that are no text."""
    return os.fsencode(name).decode(errors="replace")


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


def joined(kept: Match, copy: Match) -> Match | None:
    """All that two records of one match hold, or None if they went different ways."""
    newer = continues(copy, kept)
    if newer and continues(kept, copy):
        newer = copy.setup.rotations >= kept.setup.rotations
    elif not (newer or continues(kept, copy)):
        return None
    longer, other = (copy, kept) if newer else (kept, copy)
    seats = tuple(
        replace(seat, changed_hands=seat.changed_hands or twin.changed_hands)
        for seat, twin in zip(longer.setup.seats, other.setup.seats, strict=True)
    )
    return replace(
        longer,
        setup=replace(longer.setup, seats=seats),
        id=identity(kept),
        diverged=kept.diverged,
        deal_typed=kept.deal_typed or copy.deal_typed,
        aided=kept.aided | copy.aided,
    )


def _terms(match: Match) -> object:
    """The part of the set-up that cannot change during a match."""
    setup = match.setup
    seats = [(seat.name, seat.player) for seat in setup.seats]
    return seats, setup.tile_price, setup.starting_chips, setup.rules, match.first_banker


class Record:
    """A match's file. It never saves over moves that something else has put there."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = stamp_of(path)
        self._forked = False

    def save(self, match: Match) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._holds_other_moves(match):
            self.path = unused(self.path)
            self._forked = True
        kept = replace(match, diverged=True) if self._forked else match
        write_atomically(self.path, match_file.encode(kept))
        self._stamp = stamp_of(self.path)

    def _holds_other_moves(self, match: Match) -> bool:
        """Whether the file has been given something that saving would wipe out."""
        if stamp_of(self.path) in (self._stamp, None):
            return False
        try:
            return not continues(match, match_file.read(self.path))
        except match_file.MatchFileError:
            return True


def unused(path: Path) -> Path:
    """This path, or the first like it that is free."""
    others = (path.with_stem(f"{path.stem}-{n}") for n in count(2))
    return next(free for free in chain([path], others) if not os.path.lexists(free))


class History:
    """Gives each match a file of its own, and remembers which was played last."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "matches"
        self._bookmark = data_folder / "last-match"

    @property
    def trouble(self) -> str | None:
        """Why the folder cannot be read, if it is there."""
        try:
            os.scandir(self.folder).close()
        except OSError as error:
            return error.strerror if os.path.lexists(self.folder) else None
        return None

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
        match = match_file.read(path)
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
            if both := joined(kept, match):
                return Record(path), both
            match = replace(match, diverged=True)
        with suppress(OSError):  # Saving will report it.
            self.folder.mkdir(parents=True, exist_ok=True)
        return Record(unused(self.folder / f"{stem}.t21")), match

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
