"""The zip file that holds everything a player has stored.

No name in an archive is ever used as a path: its contents are read into memory and checked.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Generator, Mapping
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, TypeVar

import msgspec

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.engine.match import Match
from twentyone_qt.storage import json_reader, match_file, sql
from twentyone_qt.storage.database import FILE as RECORDS
from twentyone_qt.storage.earlier_releases import importer
from twentyone_qt.storage.files import is_sidecar, read_start, readable_name, write_atomically
from twentyone_qt.storage.summary import summary_of

VERSION = 2
LARGEST_BACKUP = 250_000_000
"""The most bytes in a backup, packed or unpacked: about 60,000 matches of the usual length."""
_MANIFEST = "twentyone-backup.json"
_MATCHES = "matches"
_DIRECTORY_ENTRY = b"PK\x01\x02"
"""The bytes that begin each entry in the directory of a zip file."""
Decoded = TypeVar("Decoded")


class _Manifest(msgspec.Struct):
    """The file that marks an archive as a backup."""

    version: int
    settings: dict[str, str]
    members: dict[str, str]
    """The SHA-256 of every other file in the archive, by its name."""


class Backup(NamedTuple):
    """A backup that has been read: its database, its settings and its number of matches."""

    records: sql.Connection
    settings: dict[str, str]
    matches: int


def member_name(file: str) -> str:
    """The name that a match file has in a backup, where it must suit every system."""
    return f"{_MATCHES}/" + re.sub(r"[^\w .-]", "_", readable_name(file))


def write(
    path: Path, snapshot: bytes, settings: dict[str, str], matches: Mapping[str, bytes]
) -> None:
    """Write a backup. On an `OSError`, any earlier file is left as it was."""
    files = {RECORDS: snapshot}
    for name, data in matches.items():
        while member_name(name) in files:
            name = f"_{name}"
        files[member_name(name)] = data
    checksums = {name: sha256(data).hexdigest() for name, data in files.items()}
    manifest = msgspec.json.format(msgspec.json.encode(_Manifest(VERSION, settings, checksums)))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in ({_MANIFEST: manifest} | files).items():
            archive.writestr(name, data)
    write_atomically(path, packed.getvalue())


def read(
    path: Path, use_match: Callable[[str, bytes, Match], object]
) -> Generator[tuple[int, int], None, Backup]:
    """Check a whole backup, and pass each match on with its name and bytes. Raises `InputError`."""
    files = unpack(path)
    manifest = json_reader.parse(json_reader.text_of(files.pop(_MANIFEST)))
    is_old = json_reader.version_of(manifest) == 1
    if not is_old:
        contents = json_reader.convert(manifest, _Manifest, VERSION)
        _check_members(files, contents.members)
    names = [name for name in files if re.fullmatch(rf"{_MATCHES}/.*\.t21", name, re.IGNORECASE)]
    summaries = []
    for done, name in enumerate(names):
        yield done, len(names)
        match = _decode(name, data := files.pop(name), match_file.decode)
        use_match(member_name(name.removeprefix(f"{_MATCHES}/")), data, match)
        if is_old:
            summaries.append(summary_of(match, name))
    if is_old:
        return Backup(*importer.from_backup(manifest, files, summaries), len(names))
    return Backup(
        _decode(RECORDS, files[RECORDS], sql.from_snapshot), contents.settings, len(names)
    )


def _check_members(files: Mapping[str, bytes], listed: Mapping[str, str]) -> None:
    """Raise `InputError` unless a backup's files are just those that its manifest lists.

    Files are compared by checksum, since zipping them again may change their names.
    """
    found = {sha256(data).hexdigest(): name for name, data in files.items()}
    for name, checksum in listed.items():
        if checksum not in found:
            raise InputError(Message("{file} is missing from it, or is damaged", file=name[:80]))
    if unlisted := found.keys() - listed.values():
        file = found[min(unlisted)][:80]
        raise InputError(Message("{file} does not belong in a backup", file=file))
    if RECORDS not in files:
        raise InputError(Message("it lacks {file}", file=RECORDS))


def _decode(name: str, data: bytes, decode: Callable[[bytes], Decoded]) -> Decoded:
    try:
        return decode(data)
    except InputError as error:
        raise InputError(json_reader.at(name[:80], error.message)) from error


def unpack(path: Path) -> dict[str, bytes]:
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
    """A backup's files by their usual names, even if a re-zip changed folders, slashes or case."""
    # A Windows path takes either slash, and ignores letter case.
    paths = [(PureWindowsPath(name), name[:80], data) for name, data in members if _is_stored(name)]
    root = next((path.parent for path, *_ in paths if path.match(_MANIFEST)), None)
    if root is None:
        raise InputError(Message("it is not a Twenty-One backup"))
    files = {}
    for path, given, data in paths:
        if path.anchor or ".." in path.parts:
            raise InputError(Message("{file} would lie outside the game’s folder", file=given))
        if root / _MATCHES in path.parents and path.match("*.t21"):
            name = f"{_MATCHES}/{path.relative_to(root / _MATCHES).as_posix()}"
        else:
            name = path.relative_to(root).as_posix().lower() if root in path.parents else ""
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
        return file.read(entry.file_size + 1)


def _check_size(size: int) -> None:
    if size > LARGEST_BACKUP:
        raise InputError(Message("it is larger than {size} MB", size=LARGEST_BACKUP // 10**6))
