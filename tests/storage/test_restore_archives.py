"""Which archives a restore accepts, and what it says of the others."""

import json
import shutil
import zipfile
from hashlib import sha256

import pytest

from twentyone_qt.engine.errors import InputError
from twentyone_qt.storage import backup_file, match_file, sql

from helpers import ROOT, contents_of, match_with
from records import everybodys_records, restore


def repacked(path, change, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in change(entries).items():
            archive.writestr(name, data)


def test_a_backup_that_was_unzipped_and_zipped_again_is_the_same(old, open_data, tmp_path):
    extras = {"__MACOSX/backup/matches/._a.t21": b"\0", "backup/.DS_Store": b"\0"}
    path = tmp_path / "backup.zip"
    repacked(path, lambda entries: {f"backup/{name}": entries[name] for name in entries} | extras)
    restore(new := open_data(tmp_path / "new"), path)
    assert everybodys_records(new) == everybodys_records(old)


def with_entry(name, data):
    return lambda path: repacked(path, lambda entries: entries | {name: data})


def without_entry(name):
    return lambda path: repacked(
        path, lambda entries: {n: entries[n] for n in entries if n != name}
    )


def with_a_byte_changed(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 0xFF
    path.write_bytes(data)


def with_listed_entry(name, data):
    """As if the game itself had written it."""

    def change(entries):
        manifest = json.loads(entries["twentyone-backup.json"])
        manifest["members"][name] = sha256(data).hexdigest()
        return entries | {name: data, "twentyone-backup.json": json.dumps(manifest)}

    return lambda path: repacked(path, change)


def in_version_1(spoil):
    return lambda path: spoil(shutil.copyfile(ROOT / "tests/backups/backup.zip", path))


def newer_database():
    (db := sql.empty()).run("PRAGMA user_version = 7")
    return db.serialize()


NEWER = json.dumps({"version": 3})
MATCH = match_file.encode(match_with("1-1 1-2"))
A_MATCH = "matches/a1575fdd87d48fa9b0f4.t21"
REFUSED = {
    "cut": (lambda path: path.write_bytes(path.read_bytes()[:2000]), "it is damaged"),
    "changed": (with_a_byte_changed, "it is damaged"),
    "no zip": (lambda path: path.write_text("hello"), "not a zip file"),
    "missing": (lambda path: path.unlink(), "No such file"),
    "foreign": (without_entry("twentyone-backup.json"), "not a Twenty-One backup"),
    "no records": (without_entry("records.sqlite"), "records.sqlite is missing"),
    "a match left out": (without_entry(A_MATCH), f"{A_MATCH} is missing"),
    "a match changed": (with_entry(A_MATCH, MATCH), f"{A_MATCH} is missing from it, or is damaged"),
    "newer": (with_entry("twentyone-backup.json", NEWER), "needs a newer Twenty-One"),
    "newer records": (with_listed_entry("records.sqlite", newer_database()), "format version 7"),
    "bad records": (with_listed_entry("records.sqlite", MATCH), "records.sqlite: it is damaged"),
    "bad match": (with_listed_entry("matches/z.t21", MATCH[:90]), "z.t21: it is truncated"),
    "old and partial": (in_version_1(without_entry("drills.json")), "it lacks drills.json"),
    "old, bad people": (in_version_1(with_entry("people.json", "{")), "people.json: it is trunc"),
    "old and unknown": (in_version_1(with_entry("matches/z.t2", MATCH)), "z.t2 does not belong"),
    "unpacks too large": (with_entry("matches/z.t21", bytes(1_000_001)), "larger than 1 MB"),
    "too large": (lambda path: path.write_bytes(bytes(1_000_001)), "larger than 1 MB"),
    "unknown": (with_entry("notes.txt", b"hi"), "notes.txt does not belong"),
    "misplaced": (with_entry("z.t21", MATCH), "z.t21 does not belong"),
    "misnamed": (with_entry("matches/z.t2", MATCH), "matches/z.t2 does not belong"),
    "twice": (with_entry("Records.sqlite", b"{}"), "Records.sqlite does not belong"),
    "bzip2": (lambda path: repacked(path, dict, zipfile.ZIP_BZIP2), "packed in a way"),
    "parent": (with_entry("matches/../../z.t21", MATCH), "outside the game’s folder"),
    "backslashes": (with_entry("matches\\..\\..\\z.t21", MATCH), "outside the game’s folder"),
    "absolute": (with_entry("/z.t21", MATCH), "outside the game’s folder"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_bad_archive_is_refused_with_its_cause_before_anything_is_written(
    old, open_data, tmp_path, monkeypatch, fault
):
    monkeypatch.setattr(backup_file, "LARGEST_BACKUP", 1_000_000)
    spoil, cause = REFUSED[fault]
    spoil(tmp_path / "backup.zip")
    new = open_data(tmp_path / "new")
    before = contents_of(tmp_path)
    with pytest.raises(InputError, match=cause):
        restore(new, tmp_path / "backup.zip")
    assert contents_of(tmp_path) == before
