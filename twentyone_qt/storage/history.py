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
    """A match's id or, if it has none, a hash of its set-up and its first round's tiles."""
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
    """Whether two matches are copies of one, and `longer` has all the moves of `shorter`."""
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
    """Merge a match with the first copy in `kept` whose moves agree, and return its file name too.

    If none agrees, the name is None, and the match is marked as diverged if there is any copy.
    """
    match = replace(match, id=identity(match))
    for name, copy in kept.items():
        if both := joined(copy, match):
            return name, both
        match = replace(match, diverged=True)
    return None, match


def stem_for(match_id: str) -> str:
    """The start of a match's file name: a hash of its id, since an id can be any text."""
    return hashlib.sha256(match_id.encode()).hexdigest()[:20]


def _terms(match: Match) -> object:
    """The parts of a match's set-up that cannot change during it, for comparing two copies."""
    setup = match.setup
    return setup.opening_chips, setup.tile_price, setup.rules, match.first_banker


def _is_same_player(one: Seat, other: Seat) -> bool:
    """Whether two copies of a seat can have the same player.

    Any seat that changed hands can, since an earlier release could give a computer's to a person.
    """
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
        """Why the folder of matches cannot be read, or None if it can or does not exist."""
        try:
            os.scandir(self.folder).close()
        except OSError as error:
            return error.strerror if os.path.lexists(self.folder) else None
        return None

    def stamps(self) -> dict[str, Stamp]:
        """The modification time and size of every match file in the folder, by file name."""
        paths = (path for path in self.folder.glob("*") if path.suffix.lower() == ".t21")
        return {
            path.name: stamp for path in paths if not is_sidecar(path) and (stamp := stamp_of(path))
        }

    def resume(self, path: Path) -> tuple[SaveFile, Match]:
        """Read a match from a file in the history, and return it with its `SaveFile`."""
        match = match_file.read(path)
        match = replace(match, id=identity(match))
        return SaveFile(path, match), match

    def admit(self, match: Match) -> tuple[SaveFile, Match]:
        """Find or choose a match's file, and return it with the most advanced copy of the match."""
        stem, kept = stem_for(identity(match)), {}
        for path in sorted(self.folder.glob(f"{stem}*.t21"), key=lambda path: path.stem):
            with suppress(InputError):  # A damaged file is left alone.
                kept[path.name] = match_file.read(path)
        name, longest = take_copy(match, kept)
        path = self.folder / name if name else unused(self.folder / f"{stem}.t21")
        return SaveFile(path, longest), longest
