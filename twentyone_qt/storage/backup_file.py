"""The zip file that holds everything a player has stored.

No name in an archive is ever used as a path: its contents are read into memory and checked.
"""

import io
import zipfile
import zlib
from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import TypeVar

import msgspec

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.storage import days, json_reader, match_file, people, stars, training
from twentyone_qt.storage.accuracies import Accuracies
from twentyone_qt.storage.files import is_sidecar, read_start, write_atomically
from twentyone_qt.storage.history import identity
from twentyone_qt.storage.json_store import LARGEST_FILE, JsonFormat

LARGEST_BACKUP = 250_000_000
"""The most bytes in a backup, packed or unpacked: about 80,000 matches of the usual length."""
_MATCHES = "matches"
_DIRECTORY_ENTRY = b"PK\x01\x02"
"""The bytes that begin each entry in the directory of a zip file."""
Decoded = TypeVar("Decoded")


class Manifest(msgspec.Struct, frozen=True):
    """The file that marks an archive as a backup. It holds what has no file of its own there."""

    settings: dict[str, str]
    bookmarks: list[str]
    """The names of the matches that the lobby offers to continue."""
    accuracies: Accuracies


_MANIFEST = JsonFormat("twentyone-backup.json", "", 1, Manifest({}, [], {}))
_JSON_FILES = [
    one.name for one in (_MANIFEST, people.FORMAT, days.FORMAT, training.FORMAT, stars.FORMAT)
]


@dataclass(frozen=True)
class Backup:
    """A backup in memory: the matches, the people, their records and the settings."""

    manifest: Manifest
    people: people.PeopleFile
    dailies: days.DailyFile
    drills: training.DrillsFile
    tour: stars.TourFile
    matches: dict[str, bytes]
    """Each match file, by its name."""


def write(path: Path, backup: Backup) -> None:
    """Write a backup. On an `OSError`, any earlier file is left as it was."""
    files = {
        _MANIFEST.name: _MANIFEST.encode(backup.manifest),
        people.FORMAT.name: people.FORMAT.encode(backup.people),
        days.FORMAT.name: days.FORMAT.encode(backup.dailies),
        training.FORMAT.name: training.FORMAT.encode(backup.drills),
        stars.FORMAT.name: stars.FORMAT.encode(backup.tour),
    } | {f"{_MATCHES}/{name}": data for name, data in backup.matches.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    write_atomically(path, packed.getvalue())


def read(path: Path) -> Generator[tuple[int, int], None, tuple[Backup, set[str]]]:
    """Check a whole backup, and give it with the ids of its matches. Raises `InputError`."""
    files = _unpack(path)
    manifest = _decode(files, _MANIFEST.name, _MANIFEST.decode)
    names = [name for name in files if name.startswith(f"{_MATCHES}/")]
    ids = set()
    for done, name in enumerate(names):
        yield done, len(names)
        ids.add(identity(_decode(files, name, match_file.decode)))
    backup = Backup(
        manifest,
        _decode(files, people.FORMAT.name, people.FORMAT.decode),
        _decode(files, days.FORMAT.name, days.FORMAT.decode),
        _decode(files, training.FORMAT.name, training.FORMAT.decode),
        _decode(files, stars.FORMAT.name, stars.FORMAT.decode),
        {name.removeprefix(f"{_MATCHES}/"): files[name] for name in names},
    )
    return backup, ids


def _decode(files: dict[str, bytes], name: str, decode: Callable[[bytes], Decoded]) -> Decoded:
    if name not in files:
        raise InputError(Message("it lacks {file}", file=name))
    try:
        return decode(files[name])
    except InputError as error:
        raise InputError(json_reader.at(name[:80], error.message)) from error


def _unpack(path: Path) -> dict[str, bytes]:
    """Every file of the archive, by its name in the backup."""
    try:
        packed = read_start(path, LARGEST_BACKUP + 1)
    except OSError as error:
        raise InputError(Message("it cannot be read: {cause}", cause=error.strerror)) from error
    _check_size(len(packed))
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            entries = archive.infolist()
            _check_size(sum(entry.file_size for entry in entries))
            # Even a file that is then ignored is read, since damage may have changed its name.
            members = [(entry.filename, _read(archive, entry)) for entry in entries]
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise InputError(Message("it is damaged, or is not a zip file")) from error
    return _by_name(members)


def _by_name(members: list[tuple[str, bytes]]) -> dict[str, bytes]:
    """Packing a backup again may add a folder round it, or change its slashes and capitals."""
    # A Windows path takes either slash, and ignores letter case.
    paths = [(PureWindowsPath(name), name[:80], data) for name, data in members if _is_stored(name)]
    manifests = {path: data for path, _, data in paths if path.match(_MANIFEST.name)}
    if not manifests:
        raise InputError(Message("it is not a Twenty-One backup"))
    manifest = next(iter(manifests))
    root = manifest.parent
    _MANIFEST.decode(manifests[manifest])  # A newer backup is refused as that, not for its files.
    files = {}
    for path, given, data in paths:
        if path.anchor or ".." in path.parts:
            raise InputError(Message("{file} would lie outside the game’s folder", file=given))
        if path.parent == root and path.name.lower() in _JSON_FILES:
            name = path.name.lower()
        elif root / _MATCHES in path.parents and path.match("*.t21"):
            name = f"{_MATCHES}/{path.relative_to(root / _MATCHES).as_posix()}"
        else:
            name = ""
        if not name or name in files:
            raise InputError(Message("{file} does not belong in a backup", file=given))
        files[name] = data
    return files


def _is_stored(name: str) -> bool:
    """Whether a member is a file of the player's, and not a folder or a system's own file."""
    return not (name.endswith(("/", "\\")) or is_sidecar(PureWindowsPath(name)))


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    encrypted = entry.flag_bits & 1
    # Python unpacks the other methods with no limit on the memory that they take.
    if encrypted or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(Message("it is encrypted, or packed in a way that the game cannot read"))
    # A damaged length in the directory makes the entries after it part of this one.
    if _DIRECTORY_ENTRY in entry.extra + entry.comment:
        raise zipfile.BadZipFile
    with archive.open(entry) as file:
        return file.read(LARGEST_FILE + 1)


def _check_size(size: int) -> None:
    if size > LARGEST_BACKUP:
        raise InputError(Message("it is larger than {size} MB", size=LARGEST_BACKUP // 10**6))
