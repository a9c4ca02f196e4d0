"""The accuracy that the first release noted for each review. It is only read, and only shown."""

from pathlib import Path

import msgspec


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
