"""The real program, started twice."""

import os
import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import QObject

from twentyone_qt.app.startup import single_instance
from twentyone_qt.app.startup.single_instance import SingleInstance
from twentyone_qt.storage import match_file

from helpers import match_with

# It prints the id of each match that comes to the table, and on a line of input acts as macOS does.
REPORTING = """
import sys
from PySide6.QtCore import QCoreApplication, QSocketNotifier
from PySide6.QtGui import QFileOpenEvent
from twentyone_qt.cli.main import main
from twentyone_qt.app.session import GameSession

def start(game, file, start=GameSession.start):
    game.data.open_match.switched.connect(lambda: print(game.data.open_match.match.id, flush=True))
    start(game, file)
    finder = QSocketNotifier(0, QSocketNotifier.Type.Read, game)
    opened = lambda: QFileOpenEvent(sys.stdin.readline().strip())
    running = QCoreApplication.instance()
    finder.activated.connect(lambda: running.sendEvent(running, opened()))

GameSession.start = start
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can move a child's data folder")
def test_a_second_start_goes_to_the_first_and_a_dead_game_shuts_nobody_out(tmp_path):
    matches = [match_with("1-1 1-2") for _ in range(3)]
    files = [tmp_path / name for name in ("one.t21", os.fsdecode(b"caf\xe9.t21"), "three.t21")]
    for match, file in zip(matches, files, strict=True):
        file.write_bytes(match_file.encode(match))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", REPORTING, files[0]]
    with subprocess.Popen(command, **pipes) as killed:
        assert killed.stdout.readline().strip() == matches[0].id
        killed.kill()
    with subprocess.Popen(command, **pipes) as first:
        try:
            assert first.stdout.readline().strip() == matches[0].id
            second = subprocess.run([sys.executable, "-m", "twentyone_qt", files[1]], timeout=60)
            assert second.returncode == 0
            assert first.stdout.readline().strip() == matches[1].id
            print(files[2], file=first.stdin, flush=True)
            assert first.stdout.readline().strip() == matches[2].id
        finally:
            first.send_signal(signal.SIGTERM)
        assert first.wait(60) == 0
    kept = (tmp_path / "user/xdg_data_home/twentyone/matches").iterdir()
    assert {match_file.read(path) for path in kept} == set(matches)


def test_a_game_that_took_over_from_a_hung_one_still_answers_after_that_ends(
    qtbot, tmp_path, monkeypatch
):
    monkeypatch.setattr(single_instance, "_TIMEOUT", 50)
    # On one thread, the first cannot answer while the second waits: it is as good as hung.
    owner = QObject()
    first, second = (SingleInstance(tmp_path, owner) for _ in range(2))
    assert first.claim(None)
    assert second.claim(None)
    first.close()
    claim = (
        "import sys; from pathlib import Path; from PySide6.QtCore import QCoreApplication;"
        "from twentyone_qt.app.startup.single_instance import SingleInstance;"
        "sys.exit(SingleInstance(Path(sys.argv[1]), QCoreApplication()).claim(Path('a.t21')))"
    )
    with qtbot.waitSignal(second.started_again, timeout=60_000) as call:
        started_by_wayland = os.environ | {"XDG_ACTIVATION_TOKEN": "token"}
        third = subprocess.Popen([sys.executable, "-c", claim, tmp_path], env=started_by_wayland)
    assert call.args[0].name == "a.t21"
    assert os.environ.pop("XDG_ACTIVATION_TOKEN") == "token"
    qtbot.waitUntil(lambda: third.poll() is not None, timeout=60_000)
    assert third.returncode == 0
    second.close()
