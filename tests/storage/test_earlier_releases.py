"""Folders that earlier releases made, by being played, open with all that they showed."""

import json
import shutil
from datetime import UTC, date, datetime
from random import Random

import pytest

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.puzzles.streaks import best_streak, current_streak
from twentyone_qt.features.puzzles.words import result_text
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import registry, sql
from twentyone_qt.storage.people import newcomer

from driver import Driver
from helpers import ROOT, contents_of, finished_daily
from records import (
    answer_puzzles,
    close,
    everybodys_records,
    finished_match,
    matches_played,
    person,
    record_of,
    restore,
    wait_for_records,
)

# Won, lost and the longest win, as each release itself worked them out. The third left out the
# stops of the tour, which are added here.
STATISTICS = {
    "abdd375": {"Ana": (1, 1, 3), "Zoë": (0, 2, 0)},
    "228bd2a": {"Anna": (2, 3, 3), "Bo": (0, 1, 2)},
    "611e826": {"Ana": (2 + 1, 4 + 1, 5), "Bo": (1, 1, 4)},
}


def released(release, tmp_path):
    return shutil.copytree(ROOT / "tests/released" / release, tmp_path / release)


@pytest.fixture
def starts(open_data, tmp_path):
    """Yields a release's data at its first start, at the next, and restored from its backup."""

    def starts(release):
        home = released(release, tmp_path)
        for _ in range(2):
            data = open_data(home)
            yield data
            assert data.messages == []
            assert not data.settings.damaged
        if (backup := ROOT / f"tests/backups/{release}.zip").exists():
            restore(data := open_data(tmp_path / "restored"), backup)
            yield data

    return starts


@pytest.mark.parametrize("release", STATISTICS)
def test_the_people_their_statistics_and_the_match_in_play(starts, release):
    for data in starts(release):
        careers = {name: one["career"] for name, one in everybodys_records(data).items()}
        figures = {name: (one.won, one.lost, one.longest_win) for name, one in careers.items()}
        assert figures == STATISTICS[release]
        in_play = data.open_match.read(data.open_match.bookmarks[0])
        assert len(in_play.rounds) == (3 if release == "611e826" else 2)


def test_the_first_releases_accuracy_no_longer_needs_the_cache(starts, tmp_path):
    for data in starts("abdd375"):
        assert record_of(data, person(data, "Ana"))["career"].accuracies == [0.75]
        shutil.rmtree(tmp_path / "abdd375/cache", ignore_errors=True)


def test_the_streak_and_the_drills_go_to_whoever_played(starts):
    """Anna played on the 19th and from the 21st to the 23rd, and deleted the 22nd's match."""
    for data in starts("228bd2a"):
        anna, bo = data.people
        assert data.current_player == anna
        assert (anna.id, anna.colour) == ("6fbcc9a5032430ccfff4918214199112", "teal")
        days = record_of(data, anna)["days"]
        assert sorted(when.day for when in days) == [19, 21, 22, 23]
        assert days[date(2026, 12, 19)].par == (3, 8, 3, 27, 3, -4, 3, -2)
        assert current_streak(days, date(2026, 12, 23)) == best_streak(days) == 3
        assert record_of(data, bo)["days"] == {}
        assert [one.is_learned for one in record_of(data, anna)["practice"].values()] == [True]
        assert data.db.column("SELECT drill_score FROM practice_runs") == [4]


def test_stars_daily_results_and_practice_carry_over_and_the_streak_runs_on(starts):
    """Ana finished the 25th, 26th, 28th and 29th, and left the 30th's match unfinished."""
    today = date(2026, 12, 30)
    for data in starts("611e826"):
        record = record_of(data, ana := person(data, "Ana"))
        assert [result_text(record["days"][date(2026, 12, day)]) for day in (25, 26, 28)] == [
            "You made −2, where Master would have made −2",
            "8 of 8 right",
            "5 of 8 right",
        ]
        assert {stop: len(stars) for stop, stars in record["stars"].items()} == {
            "blank": 3,
            "bank": 1,
        }
        assert record["best run"] == 5
        assert [one.is_due(today) for one in record["practice"].values()] == [True]
        assert current_streak(record["days"], today) == 2
    answer_puzzles(data, ana, 30, *[True] * 8)
    assert current_streak(record_of(data, ana)["days"], today) == 3


def test_a_familys_merge_reset_removal_and_new_name_all_come_across(starts):
    """Anna was merged into Ana, Bo was reset and played on, Di was removed, and Cy is now Cyril."""
    all_three = ["feat", "played_well", "won"]
    for data in starts("611e826-family"):
        found = {
            name: (
                one["career"][:3],
                {when.day: "".join(m[0] for m in day.marks) for when, day in one["days"].items()},
                best_streak(one["days"]),
                {stop: sorted(stars) for stop, stars in one["stars"].items()},
                sorted(position.due.day for position in one["practice"].values()),
                one["best run"],
            )
            for name, one in everybodys_records(data).items()
        }
        anas_days = {26: "rrrrrrrr", 27: "wrrwrwwr", 28: "wrrrwwww"}
        anas_stars = {"blank": all_three, "bank": ["played_well"]}
        assert found == {
            "Ana": ((4, 2 + 1, 0), anas_days, 3, anas_stars, [21, 29], 3),
            "Bo": ((1 + 1, 1, 0), {28: "rrrrrrrr"}, 1, {"bank": all_three}, [], 0),
            "Cyril": ((0, 3, 1), {}, 0, {}, [28], 0),
        }
        assert (data.settings.preferences.theme, data.settings.preferences.speed) == (
            "contrast",
            "fast",
        )


def test_the_old_files_are_kept_untouched_and_are_imported_only_once(open_data, tmp_path):
    home = released("611e826", tmp_path)
    old = {path.name: path.read_bytes() for path in (home / "data").iterdir() if path.is_file()}
    data = open_data(home)
    assert contents_of(home / "data/before-1.2") == old
    assert not any((home / "data" / name).exists() for name in old)
    data.write(registry.remove, person(data, "Bo").id)
    shutil.copytree(home / "data/before-1.2", home / "data", dirs_exist_ok=True)
    assert [one.name for one in open_data(home).people] == ["Ana"]


def test_a_start_that_finds_the_records_locked_imports_nothing_again(
    open_data, tmp_path, monkeypatch
):
    monkeypatch.setattr(sql, "_SECONDS_TO_WAIT", 0)
    data = open_data(home := released("611e826", tmp_path))
    data.write(registry.remove, person(data, "Bo").id)
    wait_for_records(data).blockSignals(True)
    data.db.run("BEGIN EXCLUSIVE")
    locked_out = open_data(home)
    data.db.close()
    assert locked_out.saves.flush()
    assert [one.name for one in locked_out.people] == ["Ana"]


def test_the_kept_files_are_imported_again_if_the_database_and_its_copies_are_lost(
    open_data, tmp_path
):
    data = open_data(home := released("611e826-family", tmp_path))
    before = everybodys_records(data)
    close(data)
    (home / "data/records.sqlite").unlink()
    shutil.rmtree(home / "data/records-copies")
    assert everybodys_records(open_data(home)) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_an_editor_saved_it(open_data, tmp_path, encoding):
    clean = everybodys_records(open_data(released("611e826", tmp_path / "clean")))
    home = released("611e826", tmp_path)
    for path in (home / "data").glob("*.json"):
        path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert everybodys_records(open_data(home)) == clean


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:50], "truncated"),
        (lambda data: data.replace(b'"Bo"', b'""'), "a name is empty"),
        (lambda data: data.replace(b'"Bo"', b"7"), "expected str, got int"),
        (lambda data: data + b" " * 20_000_000, "larger than 20 MB"),
    ],
)
def test_a_damaged_file_is_named_and_kept_and_the_others_are_imported(
    open_data, tmp_path, damage, cause
):
    clean = everybodys_records(open_data(released("611e826", tmp_path / "clean")))
    file = released("611e826", tmp_path) / "data/people.json"
    file.write_bytes(damaged := damage(file.read_bytes()))
    data = open_data(file.parents[1])
    assert everybodys_records(data) == clean
    [message] = data.messages
    assert message.startswith("people.json could not be read") and cause in message
    assert (file.parent / "before-1.2/people.json").read_bytes() == damaged


def as_the_second_release_left_it(open_data, tmp_path, matches, name, contents):
    earlier = open_data(tmp_path / "earlier")
    for match in matches:
        earlier.open_match.add(match)
    shutil.copytree(earlier.history.folder, tmp_path / "data/matches")
    (tmp_path / "data" / name).write_text(json.dumps({"version": 1} | contents))
    return open_data()


def test_days_without_a_person_go_to_whoever_sat_in_each_match_or_the_nearest(open_data, tmp_path):
    ana, bo = newcomer("Ana", ()).seat, newcomer("Bo", ()).seat
    played = {n: finished_daily(date(2026, 12, n), ana if n < 23 else bo) for n in range(21, 25)}
    days = {f"2026-12-{n}": {"match_id": played[n].id, "nets": [n], "par": [0]} for n in played}
    del played[24]
    data = as_the_second_release_left_it(
        open_data, tmp_path, played.values(), "daily.json", {"days": days}
    )
    assert {
        name: sorted(day.nets[0] for day in one["days"].values())
        for name, one in everybodys_records(data).items()
    } == {"Ana": [21, 22], "Bo": [23, 24]}


def test_a_reset_with_the_clock_ahead_spares_later_matches(open_data, tmp_path):
    seats = Seat("Ana", person="a"), Seat("Ivory", "regular")
    since = datetime(2099, 1, 1, tzinfo=UTC).timestamp()
    people = [{"id": "a", "name": "Ana", "colour": "sky", "emblem": "sun", "since": since}]
    matches = [finished_match(*seats)]
    data = as_the_second_release_left_it(
        open_data, tmp_path, matches, "people.json", {"people": people}
    )
    assert matches_played(data) == {"Ana": 0}
    data.open_match.add(finished_match(*seats))
    assert matches_played(open_data()) == {"Ana": 1}


def test_an_unfinished_daily_is_played_out_as_an_ordinary_match(qtbot, tmp_path):
    game = Driver(qtbot, shutil.copytree(ROOT / "tests/released/611e826", tmp_path / "old"))
    game.press("enter")
    assert game.match.daily == date(2026, 12, 30)
    game.finish(Random(1))
    assert game.match.follows_its_code
    assert game.card.podium
    game.menu(Command.REPLAY)
    assert game.prompt.startswith("Replay: Round 8")
