"""The folder that keeps every match, one file to each."""

import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat
from twentyone_qt.storage import match_file
from twentyone_qt.storage.files import Stamp, is_sidecar, stamp_of, unused, write_with_folders


def identity(match: Match) -> str:
    """Which match this is. One with no id is known by its set-up and first tiles."""
    if match.id:
        return match.id
    first_tiles = [str(tile) for played in match.rounds[:1] for tile in played.boneyard]
    setup = match.setup
    # Stored matches are known by this very text, so its spelling never changes.
    names = "payout", "half_doubles", "show_busts", "printed_special"
    terms = (f"{name}={getattr(setup.rules, name)!r}" for name in names)
    rules = f"Rules({', '.join(terms)})"
    facts = (*setup.names, setup.tile_price, setup.starting_chips, rules, match.first_banker)
    return hashlib.sha256("\n".join(map(str, (*facts, *first_tiles))).encode()).hexdigest()[:32]


def continues(longer: Match, shorter: Match) -> bool:
    """Whether both are the same match, and the first has all the moves of the second."""
    return (
        identity(longer) == identity(shorter)
        and _terms(longer) == _terms(shorter)
        and all(map(_is_same_player, longer.setup.seats, shorter.setup.seats))
        and len(longer.rounds) >= len(shorter.rounds)
        and not (shorter.stopped and longer.rounds != shorter.rounds)
        and all(
            long.boneyard == short.boneyard and long.actions[: len(short.actions)] == short.actions
            for long, short in zip(longer.rounds, shorter.rounds, strict=False)
        )
    )


def joined(kept: Match, copy: Match) -> Match | None:
    """Merge two copies of one match, or give None if their moves differ."""
    newer = continues(copy, kept)
    if newer and continues(kept, copy):
        # A match that was cut short stays finished, unless the copy was played on after its end.
        may_grow = copy.decided_after is not None or not kept.finished
        newer = may_grow and copy.setup.rotations > kept.setup.rotations
    elif not (newer or continues(kept, copy)):
        return None
    longer, other = (copy, kept) if newer else (kept, copy)
    seats = tuple(
        seat
        if seat.changed_hands
        else replace(seat, changed_hands=twin.changed_hands, handed_over_at=twin.handed_over_at)
        for seat, twin in zip(longer.setup.seats, other.setup.seats, strict=True)
    )
    return replace(
        longer,
        setup=replace(longer.setup, seats=seats),
        id=identity(kept),
        diverged=kept.diverged,
        stopped=kept.stopped or copy.stopped,
        deal_typed=kept.deal_typed or copy.deal_typed,
        aided=kept.aided | copy.aided,
        hinted=kept.hinted | copy.hinted,
    )


def take_copy(match: Match, kept: Mapping[str, Match]) -> tuple[str | None, Match]:
    """Join a match to the first of these files' matches that has the same moves, and name it.

    If none has, it gets no name, and is marked as diverged from any that there are.
    """
    match = replace(match, id=identity(match))
    for name, copy in kept.items():
        if both := joined(copy, match):
            return name, both
        match = replace(match, diverged=True)
    return None, match


def stem_for(match_id: str) -> str:
    """How the name of a match's file begins. An id can be any text, so it is no name itself."""
    return hashlib.sha256(match_id.encode()).hexdigest()[:20]


def _terms(match: Match) -> object:
    """The part of the set-up that cannot change during a match. Names can."""
    setup = match.setup
    return setup.opening_chips, setup.tile_price, setup.rules, match.first_banker


def _is_same_player(one: Seat, other: Seat) -> bool:
    """A seat that changed hands may be a computer's that an earlier release gave to a person."""
    return one.player == other.player or one.changed_hands or other.changed_hands


class SaveFile:
    """The file of one match. It refuses any other match, and never drops moves that it holds."""

    def __init__(self, path: Path, match: Match) -> None:
        self.path = path
        self._match = match
        self._stamp = stamp_of(path)
        self._forked = False

    def check(self, match: Match) -> None:
        if not continues(match, self._match):
            raise ValueError(f"{self.path.name} belongs to another match, or holds later moves")

    def save(self, match: Match) -> None:
        """Write the match. If something else has put other moves in the file, use a new file."""
        self.check(match)
        if self._holds_other_moves(match):
            self.path = unused(self.path)
            self._forked = True
        kept = replace(match, diverged=True) if self._forked else match
        write_with_folders(self.path, match_file.encode(kept))
        self._match = match
        self._stamp = stamp_of(self.path)

    def _holds_other_moves(self, match: Match) -> bool:
        if stamp_of(self.path) in (self._stamp, None):
            return False
        try:
            stored = match_file.read(self.path)
        except InputError:
            return True
        return not continues(match, stored)


class History:
    """The folder of matches. It gives each match a file."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "matches"

    @property
    def read_error(self) -> str | None:
        """Why the folder cannot be read, if it is there."""
        try:
            os.scandir(self.folder).close()
        except OSError as error:
            return error.strerror if os.path.lexists(self.folder) else None
        return None

    def stamps(self) -> dict[str, Stamp]:
        """Every match file, by name."""
        paths = (path for path in self.folder.glob("*") if path.suffix.lower() == ".t21")
        return {
            path.name: stamp for path in paths if not is_sidecar(path) and (stamp := stamp_of(path))
        }

    def resume(self, path: Path) -> tuple[SaveFile, Match]:
        """The match in one of the history's own files."""
        match = match_file.read(path)
        match = replace(match, id=identity(match))
        return SaveFile(path, match), match

    def admit(self, match: Match) -> tuple[SaveFile, Match]:
        """Give a match its file. If the history has the match, give the copy that is further on."""
        stem, kept = stem_for(identity(match)), {}
        for path in sorted(self.folder.glob(f"{stem}*.t21"), key=lambda path: path.stem):
            with suppress(InputError):  # A damaged file is left alone.
                kept[path.name] = match_file.read(path)
        name, longest = take_copy(match, kept)
        path = self.folder / name if name else unused(self.folder / f"{stem}.t21")
        return SaveFile(path, longest), longest
