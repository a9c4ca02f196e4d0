"""The files that the game ships with."""

from pathlib import Path


def path(name: str) -> Path:
    return Path(__file__).with_name(name)
