"""A backup is read whole, or refused."""

import zipfile

import pytest

from twentyone_qt.engine.errors import InputError
from twentyone_qt.storage import backup_file
from twentyone_qt.storage.history import History

from helpers import ROOT

BACKUPS = ROOT / "tests/backups"


read = backup_file.unpack


@pytest.fixture(scope="module")
def original():
    files = read(BACKUPS / "backup.zip")
    assert len(files) == 5 + 2
    return files


def test_a_directory_that_hides_the_matches_is_damaged():
    with pytest.raises(InputError, match="it is damaged"):
        read(BACKUPS / "backup-flipped-bit.zip")


@pytest.mark.parametrize("name", ["backslashes", "sidecar"])
def test_a_backup_that_another_system_packed_again_is_the_same(original, name):
    assert read(BACKUPS / f"backup-{name}.zip") == original


@pytest.mark.parametrize(
    ("rename", "extras"),
    [
        (lambda name: name.replace("matches", "Matches").replace(".json", ".JSON"), []),
        (lambda name: f"B\\{name}".replace("/", "\\"), ["B\\", "B\\matches\\Thumbs.db"]),
        (lambda name: f"b/{name}", ["b/", "b/desktop.ini", "__MACOSX/b/._twentyone-backup.json"]),
        (lambda name: f"./{name}", ["./", "./.DS_Store"]),
    ],
)
def test_folders_capitals_and_sidecars_change_nothing(original, tmp_path, rename, extras):
    path = tmp_path / "again.zip"
    with zipfile.ZipFile(BACKUPS / "backup.zip") as old, zipfile.ZipFile(path, "w") as new:
        for name in extras:
            new.writestr(name, b"")
        for name in old.namelist():
            new.writestr(rename(name), old.read(name))
    assert read(path) == original


def test_every_changed_bit_is_refused_or_changes_nothing(original, tmp_path):
    packed = (BACKUPS / "backup.zip").read_bytes()
    refused = 0
    with (path := tmp_path / "changed.zip").open("wb", buffering=0) as file:
        for bit in range(8 * len(packed)):
            changed = bytearray(packed)
            changed[bit // 8] ^= 1 << bit % 8
            file.seek(0)
            file.write(changed)
            try:
                assert read(path) == original, bit
            except InputError:
                refused += 1
    assert refused > 4 * len(packed)


def test_a_sidecar_in_the_folder_of_matches_is_no_match(tmp_path):
    history = History(tmp_path)
    history.folder.mkdir()
    for name in ("a.t21", "._a.t21"):
        (history.folder / name).touch()
    assert list(history.stamps()) == ["a.t21"]
