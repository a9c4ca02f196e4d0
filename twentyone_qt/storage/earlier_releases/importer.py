"""Reads an earlier release's records from a data folder, or from a version 1 backup."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.storage import json_reader, match_file
from twentyone_qt.storage.combine import combine
from twentyone_qt.storage.database import Database
from twentyone_qt.storage.earlier_releases.conversion import as_database
from twentyone_qt.storage.earlier_releases.formats import FILES, Manifest, OldAccuracy, OldRecords
from twentyone_qt.storage.files import read_start, unused
from twentyone_qt.storage.history import History
from twentyone_qt.storage.sql import Connection
from twentyone_qt.storage.summary import Summary, summary_of

KEPT_FOLDER = "before-1.2"
_BOOKMARKS = "last-match"
_ACCURACIES = "accuracies.json"
_LARGEST_FILE = 20_000_000


def import_folder(database: Database, history: History, cache_folder: Path) -> None:
    """Import any old files in one transaction, and then move them to a folder of their own.

    If the database has been lost with all of its copies, that folder is imported again.
    """
    if not database.was_read:
        return  # Without the database, there is no knowing what was imported already.
    folder, db = database.path.parent, database.connection
    kept, names = folder / KEPT_FOLDER, (*FILES, _BOOKMARKS)
    imported = db.column("SELECT checksum FROM imports")
    try:
        loose = _read([*(folder / name for name in names), cache_folder / _ACCURACIES])
        earlier = {} if imported else _read([kept / name for name in (*names, _ACCURACIES)])
    except OSError as error:
        database.notices.append(
            Message("The records cannot be read: {cause}.", cause=error.strerror)
        )
        return
    files = {path.name: data for path, data in (earlier | loose).items()}
    if checksums := {sha256(data).hexdigest() for data in files.values()}.difference(imported):
        old = _records_in(files, database.notices)
        converted = as_database(old, _matches_in(history) if old.needs_the_matches else ())

        def take(db: Connection) -> None:
            combine(db, converted)
            for checksum in checksums:
                db.insert("imports", checksum=checksum)

        database.write(take)
    if loose and database.is_saved:
        with suppress(OSError):  # They are known to be imported, and the next start moves them.
            kept.mkdir(exist_ok=True)
            for path in loose:
                shutil.move(path, unused(kept / path.name))


def from_backup(
    manifest: object, files: Mapping[str, bytes], matches: Sequence[Summary]
) -> tuple[Connection, dict[str, str]]:
    """The records and settings of a version 1 backup. `files` are those beside its manifest."""
    contents = json_reader.convert(manifest, Manifest, 1)
    if missing := FILES.keys() - files.keys():
        raise InputError(Message("it lacks {file}", file=min(missing)))
    if unknown := files.keys() - FILES.keys():
        raise InputError(Message("{file} does not belong in a backup", file=min(unknown)[:80]))
    parts = {}
    for name, data in files.items():
        try:
            parts[Path(name).stem] = _decode(name, data)
        except InputError as error:
            raise InputError(json_reader.at(name, error.message)) from error
    old = OldRecords(**parts, accuracies=contents.accuracies, bookmarks=contents.bookmarks)
    return as_database(old, matches), contents.settings


def _read(paths: Sequence[Path]) -> dict[Path, bytes]:
    return {path: read_start(path, _LARGEST_FILE + 1) for path in paths if path.is_file()}


def _records_in(files: Mapping[str, bytes], notices: list[Message]) -> OldRecords:
    """Decode an earlier release's files. Any that cannot be read is left out, with a notice."""
    parts = {}
    for name, data in files.items():
        try:
            parts["bookmarks" if name == _BOOKMARKS else Path(name).stem] = _decode(name, data)
        except InputError as error:
            notices.append(
                Message(
                    "{file} could not be read, and was set aside as {other}: {cause}.",
                    file=name,
                    other=Path(KEPT_FOLDER, name),
                    cause=error.message,
                )
            )
    return OldRecords(**parts)


def _decode(name: str, data: bytes) -> Any:
    if len(data) > _LARGEST_FILE:
        raise InputError(Message("it is larger than {size} MB", size=_LARGEST_FILE // 10**6))
    if name == _BOOKMARKS:
        return [Path(line).name for line in data.decode("utf-8-sig", "replace").splitlines()]
    value = json_reader.parse(json_reader.text_of(data))
    if name in FILES:
        return json_reader.convert(value, FILES[name], 1)
    try:
        return msgspec.convert(value, dict[str, OldAccuracy])
    except msgspec.ValidationError as error:
        raise InputError(Message("it is damaged")) from error


def _matches_in(history: History) -> list[Summary]:
    matches = []
    for name, stamp in history.stamps().items():
        with suppress(InputError):  # The history lists it, with the cause.
            matches.append(summary_of(match_file.read(history.folder / name), name, stamp))
    return matches
