"""Reading and writing whole files, for everything that the game stores."""

import os
import time
from itertools import chain, count
from pathlib import Path, PurePath

from PySide6.QtCore import QIODevice, QSaveFile

from twentyone_qt.engine.errors import InputError, Message

Stamp = tuple[int, int]
"""A file's modification time and size, which show whether it has changed."""

_RETRIES = (0.01, 0.03, 0.06, 0.1)
"""The seconds to wait before each retry of a write. On Windows, a scanner may hold the file."""


def read_start(path: Path, size: int) -> bytes:
    """The first `size` bytes of a file, so that a huge one cannot fill the memory."""
    # A pipe or a device could keep a reader waiting for ever.
    if path.exists() and not path.is_file():
        raise InputError(Message("it is not a regular file"))
    with path.open("rb") as file:
        return file.read(min(size, path.stat().st_size))  # `read` first allocates all it may need.


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file so that, whatever happens, it holds all of the old data or all of the new."""
    for pause in (*_RETRIES, None):
        file = QSaveFile(str(path))
        if _write_all(file, data) and file.commit():
            return
        if pause is None or file.error() != QSaveFile.FileError.RenameError:
            raise OSError(0, file.errorString())
        time.sleep(pause)


def write_with_folders(path: Path, data: bytes) -> None:
    """Write one of the game's own files atomically, making its folder if that is missing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def _write_all(file: QSaveFile, data: bytes) -> bool:
    # Unbuffered, or Qt loses the reason when a full disk refuses the buffer.
    written = file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered)
    while data and written:
        taken = file.write(data)  # A disk that is filling up takes a part before it refuses.
        data, written = data[taken:], taken > 0
    return written


def readable_name(name: str) -> str:
    """A file's name as text that can be shown. On Linux, a name may be any bytes."""
    return os.fsencode(name).decode(errors="replace")


def is_sidecar(path: PurePath) -> bool:
    """Whether macOS or Windows put this file beside the player's own, for its own use."""
    name = path.name.lower()
    return name.startswith("._") or name in (".ds_store", "thumbs.db", "desktop.ini")


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def unused(path: Path) -> Path:
    """The path itself if no file has it, or else the first free one with a number added."""
    others = (path.with_stem(f"{path.stem}-{n}") for n in count(2))
    return next(free for free in chain([path], others) if not os.path.lexists(free))
