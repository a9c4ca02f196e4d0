"""One evening's play, with each of its writes failing in turn, or being the last before a kill."""

import errno
import os
import shutil
from collections import Counter
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import QObject

from twentyone_qt.app.save_warnings import SaveWarnings
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.tour import stops
from twentyone_qt.storage import files
from twentyone_qt.storage.days import DailyTry
from twentyone_qt.storage.people import newcomer
from twentyone_qt.storage.settings import Settings

from helpers import match_with, moves_of, read_matches, wait_for_records

ANA = newcomer("Ana", ())
SETUP = Setup((ANA.seat, Seat("Ivory", "regular")), rotations=1)
MATCH = Match.begin(SETUP, "evening")
STOP = replace(
    Match.begin(stops.setup_at("blank", ANA.seat), "stop"), tour="blank", deal_typed=False
)
MOVES = {match: [match, *moves_of(match)] for match in (MATCH, STOP)}
POSITION = match_with("1-1 1-2", "", "master human")


def evening(data):
    """Play a match, a stop and some puzzles, and take a new name. Yields after each step."""
    yield data.settings.set_last_setup(SETUP)
    yield data.registry.save(ANA)
    for match, moves in MOVES.items():
        if match.tour:
            yield data.choose_player(ANA)
        data.open_match.open(match)
        for move in moves:
            data.open_match.save(move)
            yield wait_for_records(data)
        yield read_matches(data)
    for answers in ((True,), (True, False)):
        yield data.dailies.save(ANA, date(2026, 12, 25), DailyTry("id", answers))
    yield data.practice.note_a_missed_puzzle(ANA, POSITION)
    for run in (1, 2):
        yield data.practice.note_a_run(ANA, run)
    yield data.registry.save(ANA.changed("Anna", "teal", "moon"))


def earned(data):
    """All that the player has, under the names that the warning uses."""
    paths = [*data.history.folder.glob("*.t21"), *data.open_match.in_memory]
    return {
        "Matches": ({data.open_match.read(path) for path in paths}, len(data.open_match.bookmarks)),
        "People": data.registry.people,
        "Daily puzzles": data.dailies.days_of(ANA),
        "Practice": data.practice.progress_of(ANA),
        "The tour": data.tour.stars_of(ANA),
        "Preferences": data.settings.portable,
    }


class Banner(QObject):
    """Takes the table's place, for the warnings."""

    text = ""

    def warn(self, message, _topic):
        self.text = message


@pytest.fixture
def around_writes(monkeypatch):
    """Has every write but a cache's go through a function, with its file's kind and itself."""

    write_atomically, write_settings = files.write_atomically, Settings._write
    wrappers = [lambda _, write: write()]

    def write_file(path, data):
        if path.parent.name == "cache":
            return write_atomically(path, data)
        kind = "match" if path.suffix == ".t21" else path.name
        return wrappers[-1](kind, lambda: write_atomically(path, data))

    monkeypatch.setattr(files, "write_atomically", write_file)
    monkeypatch.setattr(
        Settings, "_write", lambda own: wrappers[-1]("settings", lambda: write_settings(own))
    )
    return wrappers.append


@pytest.fixture
def restart(open_data, around_writes, tmp_path):
    """What a start of the game finds in a copy of a home, as that is now."""

    def restart(home):
        copy = shutil.copytree(home, files.unused(tmp_path / "copy"))
        around_writes(lambda _, write: write())
        data = open_data(copy)
        assert data.messages == []
        return earned(data)

    return restart


WRITES = {
    "settings": 2,
    "people.json": 2,
    "match": sum(map(len, MOVES.values())),
    "last-match": 2,
    "tour.json": 1,
    "daily.json": 2,
    "drills.json": 3,
}


@pytest.mark.parametrize(
    ("kind", "number"), [(kind, n + 1) for kind, count in WRITES.items() for n in range(count)]
)
def test_with_one_write_failing(open_data, around_writes, restart, tmp_path, kind, number):
    (home := tmp_path / "home").mkdir()
    data, banner, asked = open_data(home), Banner(), Counter()
    saving = SaveWarnings(banner, data.saves)

    def refuse_from_that_write(file, write):
        asked[file] += 1
        if file == kind and asked[file] >= number:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        write()

    around_writes(refuse_from_that_write)
    steps = evening(data)
    while asked[kind] < number:
        assert banner.text == ""
        next(steps)
    assert banner.text.startswith("Saving failed: No space left on device. Not saved: ")
    assert not saving.may_close()
    had, found = earned(data), restart(home)  # From here on, the disk has room again.
    # A day's result is its match's, so it is lost or kept with that.
    at_risk = banner.text + (" Daily deal" if kind == "match" else "")
    assert [title for title in had if found[title] != had[title] and title not in at_risk] == []

    list(steps)
    assert saving.may_close()
    assert banner.text == "Saving works again, and nothing was lost."
    assert restart(home) == earned(data)


def test_with_the_process_ending_after_each_write(open_data, around_writes, restart, tmp_path):
    """Writes are atomic, so a copy of the home just after one is what a kill there would leave."""
    (home := tmp_path / "home").mkdir()
    data, written, kills = open_data(home), Counter(), []
    before_each_step = [earned(data)]

    def write_and_copy(kind, write):
        write()
        written[kind] += 1
        copy = shutil.copytree(
            home, files.unused(tmp_path / "killed"), ignore=shutil.ignore_patterns("cache")
        )
        kills.append((copy, len(before_each_step) - 1))

    around_writes(write_and_copy)
    for _ in evening(data):
        before_each_step.append(earned(data))
    assert written == WRITES
    for copy, step in kills:
        before, after, found = before_each_step[step], before_each_step[step + 1], restart(copy)
        for title in ("People", "Practice", "Preferences"):
            assert found[title] in (before[title], after[title])
        matches, bookmarks = found["Matches"]
        assert matches == after["Matches"][0]
        assert bookmarks >= before["Matches"][1]
        assert found["Daily puzzles"] == after["Daily puzzles"]
