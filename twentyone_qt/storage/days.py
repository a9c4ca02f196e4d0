"""The first try at each daily deal."""

from datetime import date
from pathlib import Path

import msgspec

from twentyone_qt.storage import json_file


class Day(msgspec.Struct, frozen=True):
    """It outlives its match, so that deleting the match does not give a second try."""

    match_id: str
    file: str
    nets: tuple[int, ...] = ()
    """The player's result in each round, once the match is over."""
    par: tuple[int, ...] = ()
    """Master's, in the same seat."""
    helped: bool = False
    """A hint or a warning was given."""


Days = dict[date, Day]


class _File(msgspec.Struct):
    """The file's contents."""

    version: int
    days: Days


def load(path: Path) -> Days:
    contents = json_file.load(path, msgspec.json.Decoder(_File).decode)
    return contents.days if contents else {}


def save(path: Path, days: Days) -> None:
    json_file.save(path, _File(1, days))
