"""A cache of the accuracy that each review found, so that Statistics never has to review."""

from contextlib import suppress
from pathlib import Path

import msgspec

from twentyone_qt.storage.history import write_atomically


class Reviewed(msgspec.Struct, frozen=True):
    """What the review of one match found."""

    rounds: int
    """How long the match was then. It may since have been given one more rotation."""
    by_name: dict[str, float]


def load(path: Path) -> dict[str, Reviewed]:
    """By the match's id."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, Reviewed])
    except (OSError, ValueError, msgspec.MsgspecError):
        return {}


def remember(path: Path, match_id: str, reviewed: Reviewed) -> None:
    with suppress(OSError):  # Reviewing again brings it back.
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, msgspec.json.encode(load(path) | {match_id: reviewed}))
