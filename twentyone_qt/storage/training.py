"""How far each person has come with the drills."""

from pathlib import Path

import msgspec

from twentyone_qt.storage import json_file


class Training(msgspec.Struct, frozen=True):
    """One person's progress."""

    score: int = 0
    """It rises with each fresh position that is answered well, and sets the level."""
    mended: frozenset[str] = frozenset()
    """Mistakes from matches that have since been answered well."""
    missed: tuple[str, ...] = ()
    """Fresh positions that were answered badly, each as a match file."""


Trainings = dict[str, Training]
"""By the person's id."""


class _File(msgspec.Struct):
    """The file's contents."""

    version: int
    people: Trainings


def load(path: Path) -> Trainings:
    contents = json_file.load(path, msgspec.json.Decoder(_File).decode)
    return contents.people if contents else {}


def save(path: Path, trainings: Trainings) -> None:
    json_file.save(path, _File(1, trainings))
