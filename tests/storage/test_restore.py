"""Backing up, and merging a backup in."""

import json
import shutil
import zipfile
from dataclasses import replace
from datetime import date

import pytest

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.errors import InputError
from twentyone_qt.features.backup.work import back_up
from twentyone_qt.features.people.statistics import careers
from twentyone_qt.storage import accuracies, backup_file, match_file
from twentyone_qt.storage.people import newcomer
from twentyone_qt.storage.settings import Preferences
from twentyone_qt.storage.training import DrillProgress

from helpers import (
    ROOT,
    completed,
    contents_of,
    finished_daily,
    full_disk,
    match_with,
    read_matches,
    restore,
)


def records(data):
    found = careers(data.index.summaries, data.registry.everyone)
    return {
        one.person.name: (
            one.won + one.lost,
            one.accuracies(accuracies.load(data.cache_folder)),
            data.dailies.days_of(one.person),
            data.practice.progress_of(one.person),
        )
        for one in found
    }


def stored(home):
    return contents_of(home / "data"), (home / "settings.ini").read_bytes()


@pytest.fixture
def old(request, open_data, tmp_path):
    """The old machine, whose backup is `backup.zip`."""
    release = getattr(request, "param", "228bd2a")
    data = open_data(shutil.copytree(ROOT / "tests/released" / release, tmp_path / "old"))
    completed(back_up(data, tmp_path / "backup.zip"))
    return data


@pytest.mark.parametrize("old", ["abdd375", "228bd2a"], indirect=True)
def test_a_new_machine_gets_everything_and_a_second_restore_changes_nothing(
    old, open_data, tmp_path
):
    home = tmp_path / "new"
    assert restore(open_data(home), tmp_path / "backup.zip") == len(old.index.summaries)
    new = open_data(home)
    assert records(new) == records(old)
    assert new.registry.everyone == old.registry.everyone
    assert new.settings.preferences == old.settings.preferences != Preferences()
    assert new.settings.last_setup() == old.settings.last_setup()
    [in_play] = new.open_match.bookmarks
    assert in_play.name == old.open_match.bookmarks[0].name
    new.open_match.hold(new.open_match.read(in_play), in_play)
    before = stored(home)
    assert restore(new, tmp_path / "backup.zip") == 0
    assert stored(home) == before


def test_restoring_keeps_all_that_is_here_and_joins_namesakes(old, open_data, tmp_path):
    new = open_data(tmp_path / "new")
    anna, cy = newcomer("ANNA", ()), newcomer("Cy", ())
    for person in (anna, cy):
        new.open_match.add(finished_daily(date(2026, 12, 24), person.seat))
    new.practice.save(anna, DrillProgress(17))
    new.settings.set_preferences(Preferences(theme="midnight"))
    restore(read_matches(new), tmp_path / "backup.zip")
    found = records(new)
    assert {name: found[name][0] for name in found} == {"ANNA": 5 + 1, "Bo": 1, "Cy": 1}
    assert sorted(when.day for when in found["ANNA"][2]) == [19, 21, 22, 23, 24]
    assert found["ANNA"][3].score == 17
    assert new.settings.preferences.theme == "midnight"


def test_restoring_brings_back_what_was_removed_and_removes_nothing(old, tmp_path):
    whole = records(old)
    anna, bo = old.registry.people
    old.reset_record(anna)
    old.registry.remove(bo)
    old.open_match.delete(old.history.folder / old.index.summaries[-1].file)
    completed(back_up(old, tmp_path / "emptied.zip"))
    for backup in ("backup.zip", "emptied.zip"):
        restore(old, tmp_path / backup)
        assert records(old) == whole


def test_matches_that_were_copied_by_hand_get_their_people_and_no_doubles(old, open_data, tmp_path):
    (folder := tmp_path / "new/data/matches").mkdir(parents=True)
    first = old.index.summaries[-1]
    shutil.copy(old.history.folder / first.file, folder / "first evening.t21")
    new = open_data(tmp_path / "new")
    assert [one.name for one in new.registry.people] == ["Ana", "Bo"]
    restore(new, tmp_path / "backup.zip")
    assert [one.name for one in new.registry.people] == ["Anna", "Bo"]
    assert len(new.index.summaries) == len(old.index.summaries)


def test_a_backup_holds_what_the_disk_refused_and_names_what_it_cannot_read(
    old, open_data, tmp_path
):
    (old.history.folder / "bad.t21").write_text("{")
    with full_disk():
        old.open_match.add(unsaved := match_with("1-1 1-2"))
        old.registry.save(newcomer("Cy", ()))
    report = completed(back_up(old, tmp_path / "backup.zip"))
    assert report.matches == 6 + 1
    assert report.left_out == ["bad.t21"]
    restore(new := open_data(tmp_path / "new"), tmp_path / "backup.zip")
    assert "Cy" in records(new)
    assert unsaved.id in {one.id for one in new.index.summaries}


def test_the_open_match_gets_its_later_moves_and_another_ending_is_kept_apart(open_data, tmp_path):
    start = match_with("1-1 1-2")
    old, new = open_data(tmp_path / "old"), open_data(tmp_path / "new")
    stood, drew = start.apply(STAND)[0], start.apply(DRAW)[0]
    for match in (stood, drew):
        old.open_match.add(match)
    completed(back_up(old, tmp_path / "backup.zip"))
    new.open_match.open(start)
    new.open_match.save(start)
    for _ in range(2):
        restore(new, tmp_path / "backup.zip")
        assert new.open_match.match == stood
        kept = [match_file.read(path) for path in new.history.folder.iterdir()]
        assert sorted(kept, key=lambda one: one.diverged) == [stood, replace(drew, diverged=True)]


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
    assert records(new) == records(old)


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


NEWER = json.dumps({"version": 2})
MATCH = match_file.encode(match_with("1-1 1-2"))
REFUSED = {
    "cut": (lambda path: path.write_bytes(path.read_bytes()[:2000]), "it is damaged"),
    "changed": (with_a_byte_changed, "it is damaged"),
    "no zip": (lambda path: path.write_text("hello"), "not a zip file"),
    "missing": (lambda path: path.unlink(), "No such file"),
    "foreign": (without_entry("twentyone-backup.json"), "not a Twenty-One backup"),
    "partial": (without_entry("drills.json"), "it lacks drills.json"),
    "newer": (with_entry("twentyone-backup.json", NEWER), "needs a newer Twenty-One"),
    "newer people": (with_entry("people.json", NEWER), "people.json: it has format version 2"),
    "bad match": (with_entry("matches/z.t21", MATCH[:90]), "matches/z.t21: it is truncated"),
    "unpacks too large": (with_entry("matches/z.t21", bytes(1_000_001)), "larger than 1 MB"),
    "too large": (lambda path: path.write_bytes(bytes(1_000_001)), "larger than 1 MB"),
    "unknown": (with_entry("notes.txt", b"hi"), "notes.txt does not belong"),
    "misplaced": (with_entry("z.t21", MATCH), "z.t21 does not belong"),
    "misnamed": (with_entry("matches/z.t2", MATCH), "matches/z.t2 does not belong"),
    "twice": (with_entry("People.json", b"{}"), "People.json does not belong"),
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
