import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from twentyone_qt.engine.match import Match
from twentyone_qt.storage import match_file

from helpers import setup_for

# The real program, with someone who keeps pressing Enter. It reports each move as the engine
# makes it, which is before the move is saved, and each event as the table shows it.
PLAYER = """
import os, sys
from PySide6.QtCore import QTimer
from twentyone_qt import app
from twentyone_qt.engine.match import Match
from twentyone_qt.window.commands import Command
from twentyone_qt.window.wiring import Wiring

def reporting(move):
    def report(*arguments):
        match, steps = move(*arguments)
        os.write(1, b"%d\\n" % sum(1 + len(played.actions) for played in match.rounds))
        return match, steps
    return report

def start(game, file, start=Wiring.start):
    start(game, file)
    Match.apply, Match.next_round = reporting(Match.apply), reporting(Match.next_round)
    game.controller.mode.model.happened.connect(lambda *_: os.write(1, b"shown\\n"))
    enter = QTimer(game)
    enter.timeout.connect(lambda: game.carry_out(Command.GO_ON))
    enter.start(1)

Wiring.start = start
app.main(sys.argv[1:])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test move the data folder")
def test_a_kill_at_any_moment_loses_at_most_the_action_in_flight(tmp_path):
    rng, first = Random(1), tmp_path / "first.t21"
    first.write_bytes(match_file.encode(Match.begin(setup_for("regular " * 3, rotations=100), "a")))
    saved = 0
    for kill in range(50):
        command = [sys.executable, "-c", PLAYER, *([str(first)] if kill == 0 else [])]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as game:
            lines = [game.stdout.readline() for _ in range(rng.randint(1, 25))]
            game.kill()
            lines += game.stdout.readlines()
        moves = [saved, *(int(line) for line in lines if line != b"shown\n")]
        assert moves == list(range(saved, saved + len(moves)))  # It resumed where it was.
        [path] = Path(tmp_path, "user/xdg_data_home/twentyone/matches").glob("*.t21")
        saved = sum(1 + len(played.actions) for played in match_file.read(path).rounds)
        assert moves[-1] - 1 <= saved <= moves[-1]
    assert saved > 100
