"""Play, an import and a restore, with each write failing in turn, or a kill just before it."""

import shutil
from dataclasses import replace
from datetime import date
from itertools import count

import pytest
from PySide6.QtCore import QObject

from twentyone_qt.app.save_warnings import SaveWarnings
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.puzzles import practice_records
from twentyone_qt.features.tour import stops
from twentyone_qt.storage import files, registry
from twentyone_qt.storage.settings import Preferences

from helpers import ROOT, contents_of, moves_of, named
from records import (
    answer_puzzles,
    back_up,
    everybodys_records,
    finished_match,
    restore,
    wait_for_records,
)
from writes import Writes

ANA, BO, ANNA = named("Ana", "Bo", "Anna")
SETUP = Setup((ANA.seat, BO.seat, Seat("Ivory", "regular")), tile_price=5, rotations=1)
MATCH = replace(Match.begin(SETUP, "evening"), deal_typed=False)
STOP = replace(
    Match.begin(stops.setup_at("guided", ANNA.seat), "stop"), tour="guided", deal_typed=False
)
MOVES = [match := MATCH, *moves_of(match)], [STOP, list(moves_of(STOP))[-1]]


def evening(data):
    """Play a match, a stop and some puzzles, and change the people. Yields after each step."""
    yield data.settings.set_last_setup(SETUP)
    yield data.write(registry.save, [ANA, BO, ANNA])
    for moves in MOVES:
        data.open_match.open(moves[0])
        for move in moves:
            data.open_match.save(move)
            yield wait_for_records(data)
    yield answer_puzzles(data, ANA, 25, True)
    yield data.write(practice_records.note_a_missed_puzzle, BO, "a position", date(2026, 12, 25))
    yield data.write(registry.merge, ANNA.id, ANA.id)
    yield data.write(registry.reset, BO.id)


def earned(data):
    """All that the player has, under the names that the warning uses."""
    paths = [*data.history.folder.glob("*.t21"), *data.open_match.in_memory]
    return {
        "Matches": {data.open_match.read(path) for path in paths},
        "Records": everybodys_records(data),
        "Preferences": data.settings.portable,
    }


class Banner(QObject):
    """Takes the table's place, for the warnings."""

    text = ""

    def warn(self, message, _topic):
        self.text = message


@pytest.fixture
def writes(monkeypatch):
    return Writes(monkeypatch)


@pytest.fixture
def restart(open_data, writes, tmp_path):
    """What a start of the game finds in a copy of a home, once the disk has room again."""

    def restart(home):
        writes.before_each(None)
        data = open_data(shutil.copytree(home, files.unused(tmp_path / "copy")))
        assert data.messages == []
        return earned(data)

    return restart


def test_play_with_the_disk_full_from_each_write_on(open_data, writes, restart, tmp_path):
    for number in count(1):
        data, banner = open_data(home := tmp_path / str(number)), Banner()
        saving, steps = SaveWarnings(banner, data.saves), evening(data)
        writes.fail(number)
        for _ in steps:
            assert bool(banner.text) == (writes.count >= number)
            if banner.text:
                break
        else:
            break
        assert banner.text.startswith("Saving failed: ")
        assert not saving.may_close()
        had, found = earned(data), restart(home)
        assert [one for one in had if found[one] != had[one] and one not in banner.text] == []
        list(steps)
        assert saving.may_close()
        assert banner.text == "Saving works again, and nothing was lost."
        assert restart(home) == earned(data)
    assert number > 25


def test_play_with_a_kill_before_each_write(open_data, writes, restart, tmp_path):
    data = open_data(home := tmp_path / "home")
    states, kills, steps = [earned(data)], writes.copies_of(home), []
    for _ in evening(data):
        steps += [len(states)] * (len(kills) - len(steps))
        states.append(earned(data))
    assert any((home / "data/records.sqlite-journal").exists() for home in kills)
    for killed, step in zip(kills, steps, strict=True):
        assert restart(killed) in states[step - 1 : step + 1]


@pytest.fixture(params=["228bd2a", "611e826-family"])
def old_home(request, tmp_path):
    source = ROOT / "tests/released" / request.param
    return lambda: shutil.copytree(source, files.unused(tmp_path / "home"))


def old_files(home):
    return sorted(
        data for name, data in contents_of(home / "data").items() if name.endswith(".json")
    )


def test_an_import_with_a_kill_before_each_write(open_data, old_home, writes, restart):
    kills = writes.copies_of(home := old_home())
    before, imported = old_files(home), earned(open_data(home))
    assert len(kills) > 6
    for killed in kills:
        assert restart(killed) == imported
        assert old_files(killed) == before


def test_an_import_with_the_disk_full_from_each_write_on(open_data, old_home, writes, restart):
    imported = earned(open_data(old_home()))
    for number in range(1, writes.count + 1):
        home = old_home()
        writes.fail(number)
        assert earned(open_data(home)) == imported
        assert restart(home) == imported


@pytest.fixture(params=["version 1", "version 2"])
def restoring(request, open_data, tmp_path):
    """Gives a backup, and a function that makes a machine with records of its own."""
    path = ROOT / "tests/backups/backup.zip"
    match = finished_match(ANA.seat, BO.seat, Seat("Ivory", "regular"))
    if request.param == "version 2":
        old = open_data(tmp_path / "old")
        old.settings.set_preferences(Preferences(theme="midnight"))
        list(evening(old))
        old.open_match.add(match)
        back_up(old, path := tmp_path / "backup.zip")

    def machine():
        data = open_data(files.unused(tmp_path / "home"))
        data.open_match.add(replace(match, rounds=match.rounds[:1]))
        return data, data.history.folder.parents[1]

    return path, machine


def test_a_restore_with_a_kill_before_each_write_is_whole_or_absent(restoring, writes, restart):
    path, machine = restoring
    data, home = machine()
    before, kills = earned(data), writes.copies_of(home)
    restore(data, path)
    found = [[before, earned(data)].index(restart(killed)) for killed in kills]
    assert found == sorted(found)
    assert set(found) == {0, 1}


@pytest.mark.parametrize("lasting", [0, 10**6], ids=["once", "from then on"])
def test_a_restore_with_each_write_failing_is_whole_or_absent(restoring, writes, restart, lasting):
    path, machine = restoring
    data, _ = machine()
    before = earned(data)
    writes.before_each(None)
    restore(data, path)
    after, outcomes = earned(data), set()
    for number in range(1, writes.count + 1):
        writes.before_each(None)
        data, home = machine()
        writes.fail(number, number + lasting)
        try:
            restore(data, path)
        except OSError:
            assert earned(data) == restart(home) == before
            assert not (home / "data/restoring").exists()
            outcomes.add("refused")
        else:
            assert restart(home) == after
            outcomes.add("restored")
    assert outcomes == {"refused", "restored"}
