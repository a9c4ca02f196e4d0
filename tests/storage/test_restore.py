"""Backing up, and merging a backup in."""

import json
import shutil
import zipfile
from dataclasses import replace
from datetime import date
from hashlib import sha256

import pytest

from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.puzzles import practice_records
from twentyone_qt.storage import match_file, registry
from twentyone_qt.storage.people import newcomer
from twentyone_qt.storage.restore_preview import Preview
from twentyone_qt.storage.settings import Preferences

from helpers import ROOT, contents_of, full_disk, match_with
from records import (
    answer_puzzles,
    back_up,
    close,
    everybodys_records,
    finished_match,
    matches_played,
    person,
    record_of,
    restore,
    summaries,
)

NOTHING = Preview(0, [], 0, 0, 0, 0, False, [], [])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "backup.zip"


@pytest.fixture
def new(open_data, tmp_path):
    return open_data(tmp_path / "new")


@pytest.mark.parametrize("old", ["abdd375", "228bd2a", "611e826"], indirect=True)
def test_a_new_machine_gets_everything_and_a_second_restore_changes_nothing(old, new, path):
    assert restore(new, path).matches == len(summaries(old))
    assert everybodys_records(new) == everybodys_records(old)
    assert new.everyone == old.everyone
    assert new.settings.preferences == old.settings.preferences != Preferences()
    assert new.settings.last_setup() == old.settings.last_setup()
    assert [one.name for one in new.open_match.bookmarks] == [
        one.name for one in old.open_match.bookmarks
    ]
    before = contents_of(new.history.folder), list(new.db.iterdump())
    assert restore(new, path) == NOTHING
    assert (contents_of(new.history.folder), list(new.db.iterdump())) == before


def test_the_preview_counts_what_will_be_added(new):
    """The figures are those that the release which made this backup showed."""
    preview = restore(new, ROOT / "tests/backups/611e826.zip")
    assert preview == Preview(9, ["Ana", "Bo"], 3 + 1, 4, 1, 0, True, [], [])


def test_the_manifest_lists_every_member_with_its_checksum(old, path):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    listed = json.loads(members.pop("twentyone-backup.json"))["members"]
    assert listed == {name: sha256(data).hexdigest() for name, data in members.items()}
    assert len(listed) == 6 + 1


def test_one_preference_set_here_stays_and_all_the_others_arrive(old, new, path):
    old.settings.set_preferences(Preferences(theme="midnight", speed="fast", volume=5))
    back_up(old, path)
    new.settings.set_preferences(Preferences(speed="slow"))
    restore(new, path)
    assert new.settings.preferences == Preferences(theme="midnight", speed="slow", volume=5)


def test_a_namesake_with_another_id_stays_somebody_else(old, path):
    old.write(registry.remove, person(old, "Bo").id)
    old.write(registry.save, [newcomer("BO", ())])
    preview = restore(old, path)
    assert preview.people == preview.numbered == ["Bo 2"]
    assert matches_played(old) == {"Anna": 5, "Bo 2": 1, "BO": 0}


def test_what_was_deleted_reset_or_removed_is_announced_and_comes_back(old, path, tmp_path):
    whole = everybodys_records(old)
    anna, bo = old.people
    old.write(registry.reset, anna.id)
    old.write(registry.remove, bo.id)
    old.open_match.delete(old.history.folder / summaries(old)[0].file)
    back_up(old, tmp_path / "emptied.zip")
    assert restore(old, path) == NOTHING._replace(matches=1, people=["Bo"], days=4, reset_matches=6)
    assert everybodys_records(old) == whole
    assert restore(old, tmp_path / "emptied.zip") == NOTHING
    assert everybodys_records(old) == whole


@pytest.mark.parametrize("lost", ["the database", "its copies too"])
def test_merges_resets_and_removals_come_back_after_damage(open_data, tmp_path, path, lost):
    data = open_data()
    ana, anna, bo, cy, di = people = [
        newcomer(name, ()) for name in ("Ana", "Anna", "Bo", "Cy", "Di")
    ]
    data.write(registry.save, people)
    for one in (ana, anna):
        data.open_match.add(finished_match(one.seat, bo.seat, cy.seat, di.seat))
    answer_puzzles(data, bo, 20, *[True] * 8)
    data.database.keep_a_copy(date.today())
    data.write(registry.merge, anna.id, ana.id)
    data.write(registry.reset, bo.id)
    data.write(registry.remove, cy.id)
    data.write(registry.save, [di.changed("Diana", "lime", "cat")])
    before = everybodys_records(data)
    back_up(data, path)
    close(data)
    data.database.path.write_text("damaged " * 99)
    if lost == "its copies too":
        shutil.rmtree(tmp_path / "data/records-copies")
    again = open_data()
    assert sorted(restore(again, path).changed) == ["Anna", "Bo", "Cy", "Di"]
    assert everybodys_records(again) == before


def test_a_removal_elsewhere_does_not_hide_somebody_who_has_played_here_since(old, new, path):
    restore(new, path)
    answer_puzzles(new, bo := person(new, "Bo"), 24, True)
    old.write(registry.remove, bo.id)
    back_up(old, path)
    assert restore(new, path).changed == []
    assert bo in new.people


def test_nor_does_it_through_a_merge(old, new, path):
    restore(new, path)
    anna, bo = old.people
    answer_puzzles(new, bo, 24, True)
    old.write(registry.merge, bo.id, anna.id)
    old.write(registry.remove, anna.id)
    back_up(old, path)
    restore(new, path)
    assert date(2026, 12, 24) in record_of(new, person(new, "Anna"))["days"]


def test_a_namesake_from_the_first_release_keeps_their_own_matches(open_data, new, path):
    old, pip = open_data(), Seat("Pip", "beginner")
    for seat in (Seat("Ana"), Seat("Ana"), Seat("Ana", person="a friend")):
        old.open_match.add(finished_match(seat, pip))
    back_up(old, path)
    new.open_match.add(finished_match(newcomer("Ana", ()).seat, pip))
    restore(new, path)
    assert matches_played(new) == {"Ana": 1, "Ana 3": 2, "Ana 2": 1}


def test_an_older_backup_does_not_undo_later_practice(old, path):
    anna, _ = old.people
    old.write(practice_records.note_a_missed_puzzle, anna, "x", date(2026, 12, 1))
    for day in (2, 5):
        old.write(practice_records.note_an_answer, anna, "x", date(2026, 12, day), is_right=True)
    back_up(old, path)
    old.write(practice_records.note_a_missed_puzzle, anna, "x", date(2026, 12, 6))
    restore(old, path)
    assert record_of(old, anna)["practice"]["x"][2:] == (date(2026, 12, 7), 0)


def test_records_that_became_damaged_in_play_are_left_out_and_the_matches_kept(old, new, path):
    old.db.run("UPDATE people SET colour = CAST(x'ff' AS TEXT)")
    assert back_up(old, path).left_out == ["records.sqlite"]
    assert restore(new, path).matches == 6
    old.blockSignals(True)


def test_two_machines_that_merged_a_pair_both_ways_end_with_one_person(old, new, path):
    restore(new, path)
    anna, bo = old.people
    new.write(registry.merge, anna.id, bo.id)
    old.write(registry.merge, bo.id, anna.id)
    back_up(old, path)
    restore(new, path)
    assert [set(one.ids) for one in new.people] == [{anna.id, bo.id}]


def test_the_same_day_on_two_machines_counts_once_and_this_machines_try_stands(old, new, path):
    restore(new, path)
    for data, right in ((old, True), (new, False)):
        answer_puzzles(data, anna := person(data, "Anna"), 24, *[right] * 8)
    answer_puzzles(old, anna, 25, True, True)
    answer_puzzles(new, anna, 25, False)
    back_up(old, path)
    assert restore(new, path).days == 0
    days = record_of(new, anna)["days"]
    assert [days[date(2026, 12, day)].results for day in (24, 25)] == [(False,) * 8, (True,) * 2]


def test_matches_that_were_copied_by_hand_get_their_people_and_no_doubles(
    old, open_data, tmp_path, path
):
    (folder := tmp_path / "new/data/matches").mkdir(parents=True)
    shutil.copy(old.history.folder / summaries(old)[0].file, folder / "first evening.t21")
    new = open_data(tmp_path / "new")
    assert [one.name for one in new.people] == ["Ana", "Bo"]
    restore(new, path)
    assert everybodys_records(new) == everybodys_records(old)
    assert len(summaries(new)) == len(summaries(old))


def test_a_backup_holds_what_the_disk_refused_and_names_what_it_cannot_read(old, new, path):
    (old.history.folder / "bad.t21").write_text("{")
    with full_disk():
        old.open_match.add(unsaved := match_with("1-1 1-2"))
        old.write(registry.save, [newcomer("Cy", ())])
    assert back_up(old, path) == (6 + 1, 3, ["bad.t21"])
    restore(new, path)
    assert "Cy" in everybodys_records(new)
    assert unsaved.id in {one.id for one in summaries(new)}


def test_nothing_is_restored_into_a_newer_releases_database(old, new, open_data, tmp_path, path):
    new.db.run("PRAGMA user_version = 9")
    newer, before = open_data(tmp_path / "new"), contents_of(tmp_path / "new")
    with pytest.raises(OSError, match="needs a newer Twenty-One"):
        restore(newer, path)
    assert contents_of(tmp_path / "new") == before
    assert back_up(newer, path).left_out == ["records.sqlite"]


def test_the_open_match_gets_its_later_moves_and_another_ending_is_kept_apart(open_data, tmp_path):
    start = match_with("1-1 1-2")
    old, new = open_data(tmp_path / "old"), open_data(tmp_path / "new")
    stood, drew = start.apply(STAND)[0], start.apply(DRAW)[0]
    for match in (stood, drew):
        old.open_match.add(match)
    back_up(old, tmp_path / "backup.zip")
    new.open_match.open(start)
    new.open_match.save(start)
    for _ in range(2):
        restore(new, tmp_path / "backup.zip")
        assert new.open_match.read(new.open_match.bookmarks[0]) == stood
        kept = [match_file.read(path) for path in new.history.folder.iterdir()]
        assert sorted(kept, key=lambda one: one.diverged) == [stood, replace(drew, diverged=True)]
