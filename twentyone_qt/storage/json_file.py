"""The small files that are kept beside the matches."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from twentyone_qt.storage.history import unused, write_atomically

Contents = TypeVar("Contents")


def load(path: Path, decode: Callable[[bytes], Contents]) -> Contents | None:
    """None if there is no file yet.

    Raises `OSError`, or `ValueError` with the name under which a damaged file was set aside.
    """
    try:
        return decode(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise ValueError(path.rename(unused(path.with_stem(f"{path.stem}-damaged")))) from error


def save(path: Path, contents: msgspec.Struct) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, msgspec.json.format(msgspec.json.encode(contents)))
