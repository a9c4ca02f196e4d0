"""The database's file: a full disk, a second game, a newer release, damage, and the copies."""

import gc
import shutil
import sqlite3
import sys
from datetime import date

import pytest

from twentyone_qt.engine.setup import Seat
from twentyone_qt.storage import registry, sql

from helpers import contents_of, full_disk, named
from records import (
    answer_puzzles,
    close,
    everybodys_records,
    finished_match,
    matches_played,
    record_of,
)

ANA, BO, CY = named("Ana", "Bo", "Cy")
IVORY = Seat("Ivory", "regular")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data/records.sqlite"


@pytest.fixture
def played(open_data, set_date):
    """Ana did the puzzles of the 20th, quit, and then did those of the 21st and played a match."""
    set_date(date(2026, 12, 20))
    data = open_data()
    data.write(registry.save, [ANA, BO])
    answer_puzzles(data, ANA, 20, *[True] * 8)
    data.database.keep_a_copy(date(2026, 12, 20))
    answer_puzzles(data, ANA, 21, *[True] * 8)
    data.open_match.add(finished_match(ANA.seat, CY.seat, IVORY))
    close(data)
    set_date(date(2026, 12, 21))


def names(data):
    return [person.name for person in data.people]


def overwrite(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "text": lambda path: path.write_text("hello " * 900),
    "a name that is no text": lambda path: overwrite(path, b"Ana", b"A\xffa"),
    "a date that is none": lambda path: overwrite(path, b"2026-12-21", b"2026-1x-21"),
    "another column": lambda path: overwrite(path, b"longest_win", b"longest_wim"),
}


@pytest.mark.parametrize("damage", [*DAMAGE, "missing"])
def test_the_newest_good_copy_is_opened_with_the_matches_since(played, open_data, file, damage):
    DAMAGE.get(damage, lambda path: path.unlink())(file)
    damaged = file.read_bytes() if file.exists() else None
    (file.parent / "records-copies/2026-12-21.sqlite").write_text("no good either")
    data = open_data()
    assert matches_played(data) == {"Ana": 1, "Bo": 0, "Cy": 1}
    assert list(record_of(data, ANA)["days"]) == [date(2026, 12, 20)]
    [message] = data.messages
    assert "could not be recovered, if they came later: puzzles, practice, changes" in message
    assert message.startswith(f"The records were {'missing' if damaged is None else 'damaged'}")
    if damaged is not None:
        assert file.with_name("records-damaged.sqlite").read_bytes() == damaged
    assert open_data().messages == []


def test_with_no_good_copy_the_people_come_from_the_matches(played, open_data, file):
    shutil.rmtree(file.with_name("records-copies"))
    for stem in ("records-damaged", "records-damaged-2"):
        file.write_text(stem * 99)
        data = open_data()
        assert matches_played(data) == {"Ana": 1, "Cy": 1}
        assert f"set aside as {stem}.sqlite. There is no good copy" in data.messages[0]
        shutil.rmtree(file.with_name("records-copies"))
        close(data)


def test_the_latest_five_days_have_a_copy_whatever_the_clock_once_said(open_data, set_date, file):
    for day in (date(2030, 1, 1), *(date(2026, 12, day) for day in (1, 2, 3, 4, 5, 5, 9))):
        set_date(day)
        open_data()
    copies = sorted(path.stem for path in file.with_name("records-copies").iterdir())
    assert copies == [f"2026-12-0{day}" for day in (2, 3, 4, 5, 9)]
    set_date(date(2000, 1, 1))
    open_data()
    assert len(list(file.with_name("records-copies").iterdir())) == 5


def test_a_recovery_on_a_full_disk_is_used_and_told_at_once(played, open_data, file):
    file.write_text("damaged " * 99)
    with full_disk():
        data = open_data()
        assert names(data) == ["Ana", "Bo", "Cy"]
    assert "set aside as records-damaged.sqlite" in data.messages[0]
    assert data.saves.flush()
    assert open_data().messages == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete an open file")
def test_a_database_that_is_deleted_during_play_is_written_again(played, open_data, file):
    data = open_data()
    answer_puzzles(data, BO, 20, True)
    file.unlink()
    answer_puzzles(data, BO, 21, True)
    assert len(record_of(open_data(), BO)["days"]) == 2


def test_a_change_waits_while_a_second_game_has_the_file_locked(open_data, file, monkeypatch):
    monkeypatch.setattr(sql, "_SECONDS_TO_WAIT", 0)
    data = open_data()
    (other := sql.Connection(file)).run("BEGIN EXCLUSIVE")
    data.write(registry.save, [ANA])
    assert data.saves.failure.cause == "database is locked"
    other.close()
    assert data.saves.flush()
    assert names(open_data()) == ["Ana"]


@pytest.mark.parametrize("locked_at_the_start", [False, True])
def test_a_file_that_is_damaged_while_a_change_waits_is_set_aside(
    played, open_data, file, monkeypatch, request, locked_at_the_start
):
    """Windows renames no file that is open, and only the collector closes a lost connection."""
    gc.disable()
    request.addfinalizer(gc.enable)
    monkeypatch.setattr(sql, "_SECONDS_TO_WAIT", 0)
    other = sql.Connection(file)
    if locked_at_the_start:
        other.run("BEGIN EXCLUSIVE")
    data = open_data()
    if not locked_at_the_start:
        other.run("BEGIN IMMEDIATE")
    data.write(registry.save, named("Di"))
    other.close()
    DAMAGE["text"](file)
    assert data.saves.flush()
    assert file.with_name("records-damaged.sqlite").exists()
    assert {"Ana", "Bo", "Di"} <= set(names(open_data()))


def test_damage_during_play_does_not_reach_the_days_copy(open_data, file):
    data = open_data()
    data.write(registry.save, [ANA])
    data.database.keep_a_copy(today := date(2026, 12, 20))
    before = contents_of(file.with_name("records-copies"))
    data.db.run("UPDATE people SET name = CAST(x'ff' AS TEXT)")
    data.database.keep_a_copy(today)
    assert contents_of(file.with_name("records-copies")) == before


def test_a_newer_releases_database_is_left_alone_and_the_game_plays_on(played, open_data, file):
    sql.Connection(file).run("PRAGMA user_version = 99")
    (file.parent / "people.json").write_text('{"version": 1, "people": []}')
    before = contents_of(file.parent)
    data = open_data()
    data.write(registry.save, [BO])
    data.database.keep_a_copy(date(2026, 12, 21))
    assert names(data) == ["Ana", "Cy", "Bo"]
    assert data.messages == [
        "records.sqlite was left as it is, and changes to it will not be kept: "
        "it has format version 99, which needs a newer Twenty-One."
    ]
    assert contents_of(file.parent) == before


def test_an_older_database_is_migrated_in_one_step_or_not_at_all(played, file, monkeypatch):
    released, db = sql.MIGRATIONS, sql.Connection(file)
    step = "CREATE TABLE badges (person, is_reset); {} PRAGMA user_version = 2;"
    monkeypatch.setattr(sql, "MIGRATIONS", [*released, step.format("SELECT nonsense;")])
    with pytest.raises(sqlite3.OperationalError):
        db.migrate()
    assert (db.version, "badges" in db.tables) == (1, False)
    monkeypatch.setattr(sql, "MIGRATIONS", [*released, step.format("")])
    db.check()
    assert (db.version, "badges" in db.personal_tables) == (2, True)


def test_a_change_that_the_disk_refuses_is_used_and_is_written_by_the_next_retry(open_data):
    data = open_data()
    with full_disk():
        data.write(registry.save, [ANA, BO])
        data.write(registry.merge, BO.id, ANA.id)
        assert names(data) == ["Ana"]
        assert data.saves.failure.titles == ("Records",)
        assert names(open_data()) == []
    open_data().write(registry.save, [CY])
    assert data.saves.flush()
    assert names(data) == names(open_data()) == ["Cy", "Ana"]


def test_a_second_games_changes_are_kept_with_this_ones(open_data):
    first, second = open_data(), open_data()
    first.write(registry.save, [ANA])
    second.write(registry.save, [BO])
    answer_puzzles(first, BO, 20, True)
    assert everybodys_records(first) == everybodys_records(second)
    assert names(first) == ["Ana", "Bo"]


def test_a_locked_database_is_not_taken_for_a_damaged_one(played, open_data, file, monkeypatch):
    monkeypatch.setattr(sql, "_SECONDS_TO_WAIT", 0)
    (other := sql.Connection(file)).run("BEGIN EXCLUSIVE")
    data = open_data()
    assert data.messages == ["The records cannot be read: database is locked."]
    other.close()
    assert data.saves.flush()
    assert len(record_of(data, ANA)["days"]) == 2


def test_a_faulty_change_is_undone_and_holds_up_no_later_one(open_data):
    data = open_data()

    def faulty(db):
        registry.save(db, [ANA])
        db.insert("matches_played", person="nobody", match_id="a")

    with pytest.raises(sqlite3.IntegrityError):
        data.write(faulty)
    data.write(registry.save, [BO])
    assert names(open_data()) == ["Bo"]
