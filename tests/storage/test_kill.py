import os
import signal
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from twentyone_qt.engine.match import Match
from twentyone_qt.storage import match_file

from helpers import setup_for

# The real program, with someone who keeps pressing Enter. It reports each move as the engine
# makes it, which is before the move is saved, and each event as the table shows it. Each line
# of input starts it anew, in a fork, which saves importing it each time.
PLAYER = """
import os, sys
from PySide6.QtCore import QTimer
from twentyone_qt.cli.main import main
from twentyone_qt.engine.match import Match
from twentyone_qt.screens.commands import Command
from twentyone_qt.app.session import GameSession

def reporting(move):
    def report(*arguments):
        match, steps = move(*arguments)
        os.write(1, b"%d\\n" % sum(1 + len(played.actions) for played in match.rounds))
        return match, steps
    return report

def start(game, file, start=GameSession.start):
    start(game, file)
    game.window.command_actions.trigger(Command.CONTINUE)
    Match.apply, Match.next_round = reporting(Match.apply), reporting(Match.next_round)
    game.navigator.current.model.happened.connect(lambda *_: os.write(1, b"shown\\n"))
    enter = QTimer(game)
    for command in (Command.GO_ON, Command.SKIP):
        enter.timeout.connect(game.window.command_actions[command].trigger)
    enter.start(1)

GameSession.start = start
for line in sys.stdin:
    if not os.fork():
        os.write(1, b"%d\\n" % os.getpid())
        os._exit(main(line.strip().splitlines()))
    os.wait()
    os.write(1, b"gone\\n")
"""


@pytest.fixture
def play_and_kill():
    """Starts the game, kills it after so many lines, and gives all that it had reported."""

    def play_and_kill(file, count):
        print(file, file=starter.stdin, flush=True)
        game = int(starter.stdout.readline())
        report = iter(starter.stdout.readline, "gone\n")
        lines = list(islice(report, count))
        assert len(lines) == count, "the game ended by itself"
        os.kill(game, signal.SIGKILL)
        return [*lines, *report]

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PLAYER], **pipes) as starter:
        yield play_and_kill


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test move the data folder")
def test_a_kill_at_any_moment_loses_at_most_the_action_in_flight(tmp_path, play_and_kill):
    rng, first = Random(1), tmp_path / "first.t21"
    first.write_bytes(match_file.encode(Match.begin(setup_for("regular " * 3, rotations=100), "a")))
    saved = 0
    for kill in range(12):
        lines = play_and_kill("" if kill else first, rng.randint(1, 25))
        moves = [saved, *(int(line) for line in lines if line != "shown\n")]
        assert moves == list(range(saved, saved + len(moves)))  # It resumed where it was.
        [path] = Path(tmp_path, "user/xdg_data_home/twentyone/matches").glob("*.t21")
        saved = sum(1 + len(played.actions) for played in match_file.read(path).rounds)
        assert moves[-1] - 1 <= saved <= moves[-1]
    assert saved > 25
