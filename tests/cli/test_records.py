"""`records`, `backup` and `restore`."""

import json
import os
import shutil
import subprocess
import sys
from datetime import date

import pytest

from twentyone_qt.analysis import skill
from twentyone_qt.app.startup.qt import user_folders
from twentyone_qt.app.startup.single_instance import SingleInstance
from twentyone_qt.cli.main import main

from helpers import ROOT

BACKUP = str(ROOT / "tests/backups/611e826.zip")


@pytest.fixture
def run(qapp, capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def test_records_gives_what_an_earlier_releases_files_held(run, set_date, monkeypatch):
    set_date(date(2026, 12, 30))
    monkeypatch.setattr(skill, "SETTLED_DECISIONS", 20)
    shutil.copytree(ROOT / "tests/released/611e826/data", user_folders()[1])
    ana, bo = json.loads(run("records", "--json")[1])["people"]
    assert (ana["id"], ana["name"]) == ("2e687ee953930ab76655103948745b8f", "Ana")
    assert ana["stars"] == {"blank": ["won", "played_well", "feat"], "bank": ["played_well"]}
    assert list(ana["daily"]) == ["2026-12-25", "2026-12-26", "2026-12-28", "2026-12-29"]
    assert ana["daily"]["2026-12-26"]["marks"] == ["right"] * 8
    assert (ana["streak"], ana["best_streak"], ana["best_run"]) == (2, 2, 5)
    assert 1000 < ana["rating"] < 2000
    assert (bo["rating"], bo["stars"], bo["daily"], bo["streak"]) == (None, {}, {}, 0)
    assert run("records")[1].startswith(
        f"Ana\n  Matches: 3 won, 5 lost, 1 unfinished\n  Rating: {ana['rating']}\n"
        "  Stars on the tour: 4\n  Days of puzzles: 4; in a row now: 2; at best: 2\nBo\n"
    )


def test_the_tests_are_kept_out_of_the_real_users_folders(tmp_path):
    assert all(tmp_path in folder.parents for folder in user_folders())


def test_a_restore_says_what_it_adds_and_a_backup_what_it_holds(run, tmp_path):
    assert run("records") == (0, "Nobody has played yet.\n", "")
    status, out, _ = run("restore", BACKUP)
    assert status == 0
    assert out.startswith("Restoring this backup adds:\n• People: Ana and Bo\n")
    assert out.endswith("The backup is restored.\n")
    for command in ("backup", "restore"):
        held = json.loads(run(command, tmp_path / "new.zip", "--json")[1])
        assert (held["matches"], held["people"]) == (9, 2)


def test_refusals_name_their_cause(run, tmp_path):
    def refusal(*arguments):
        status, out, error = run(*arguments)
        assert (status, out, error.count("\n")) == (2, "", 1)
        return error

    assert "it is damaged" in refusal("restore", ROOT / "tests/backups/backup-flipped-bit.zip")
    no_folder = "path" if sys.platform == "win32" else "no such file"
    assert no_folder in refusal("backup", tmp_path / "no/folder.zip").rpartition(": ")[2].lower()
    game = SingleInstance(user_folders()[1], None)
    assert game.claim(None)
    assert "the game is open" in refusal("restore", BACKUP)
    game.close()
    assert json.loads(run("records", "--json")[1]) == {"people": []}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can move a child's data folder")
def test_they_need_no_display():
    environment = {
        name: os.environ[name] for name in os.environ.keys() - {"QT_QPA_PLATFORM", "DISPLAY"}
    }
    command = [sys.executable, "-m", "twentyone_qt", "restore", BACKUP, "--json"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert (json.loads(done.stdout), done.stderr) == ({"matches": 9, "people": 2}, "")
    assert (user_folders()[1] / "records.sqlite").exists()
