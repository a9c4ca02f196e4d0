"""Start-up, frame times, idling and memory. Needs an X display of 1920×1080:

xvfb-run -s "-screen 0 1920x1080x24" dbus-run-session .venv/bin/python tests/benchmarks/window.py X

X is `launch`, `table` or `masters`. After `launch`, name any other checkouts to compare with.
"""

import os
import subprocess
import sys
import tempfile
from itertools import pairwise, product
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time, sleep
from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from twentyone_qt.app.session import GameSession
from twentyone_qt.engine.actions import parse_action
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import PAGAT, STANDARD, Rules
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.scene.animator import Animator
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Preferences, Settings

BARE = """
from PySide6.QtWidgets import QApplication, QPushButton
app = QApplication()
window = QPushButton("Twenty-One")
window.setStyleSheet("background: green")
window.resize(1280, 760)
window.show()
app.exec()
"""


def patch_of_screen():
    return QApplication.primaryScreen().grabWindow(0, 600, 360, 60, 60).toImage()


def launch_time(command, folder, key):
    """Seconds until the middle of the window has the look that it keeps.

    The key is pressed as soon as the window shows, so that look is the answer to it.
    """
    empty = last = patch_of_screen()
    start, changes = perf_counter(), []
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as program:
        while not changes or perf_counter() - start < changes[0] + 1.5:
            assert program.poll() is None, f"{command[0]} ended by itself"
            if (now := patch_of_screen()) != last:
                changes.append(perf_counter() - start)
                last = now
                if key and len(changes) == 1:
                    press = ["search", "--onlyvisible", "--name", "Twenty", "windowfocus"]
                    subprocess.run(["xdotool", *press, "key", key], check=True)
            sleep(0.003)
        program.kill()
    while patch_of_screen() != empty:
        sleep(0.01)
    return changes[-1]


def launches(other_checkouts, rounds=15):
    game = [sys.executable, "-m", "twentyone_qt"]
    programs = {"bare PySide6 window": ([sys.executable, "-c", BARE], ".", None)}
    for folder in (".", *other_checkouts):
        programs[f"{folder}: the lobby"] = (game, folder, None)
        programs[f"{folder}: the answer to Enter"] = (game, folder, "Return")
    runs = [[launch_time(*program) for program in programs.values()] for _ in range(rounds)]
    medians = list(map(median, zip(*runs, strict=True)))
    for name, seconds in zip(programs, medians, strict=True):
        print(f"{name}: {seconds * 1000:.0f} ms ({seconds / medians[0]:.2f}× bare)")


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


class TimedWindow(MainWindow):
    """A frame is all the painting for one update, and the copy to the screen."""

    frames = None

    def event(self, event):
        timed = event.type() == QEvent.Type.UpdateRequest and self.frames is not None
        start, result = perf_counter(), super().event(event)
        if timed and self.findChild(Animator).running:
            self.frames.append(perf_counter() - start)
        return result


def play_rounds(game, count):
    for _ in range(count):
        game.window.command_actions.trigger(Command.GO_ON)
        wait(game)


def wait(game):
    while game.navigator.current.model.watching:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def report(what, frames):
    print(
        f"{what}, {len(frames)} frames: median {median(frames) * 1000:.1f} ms, "
        f"95% under {quantiles(frames, n=20)[-1] * 1000:.1f} ms"
    )


def grand_showdown(game, window):
    """A person's win on five tiles, which is the most that the table ever draws."""
    match = Match(Setup(seating.fill(["regular", "human"])[0]), 0)
    match, _ = match.next_round(stacked("1-1 1-2 1-3 2-2 0-1 5-5 6-6"))
    for action in ("draw", "show 1-1", "draw", "show 1-2", "draw", "show 1-3"):
        match, _ = match.apply(parse_action(action))
    game.data.open_match.open(match)
    wait(game)
    window.frames = []
    game.window.command_actions.trigger(Command.STAND)
    wait(game)
    report("a five-tile win", window.frames)


def at_the_table(folder):
    settings = Settings(folder / "benchmark.ini", SaveQueue())
    with patch("twentyone_qt.app.session.MainWindow", TimedWindow):
        game = GameSession(UserData(settings, folder, folder))
    window = game.window
    window.resize(1920, 1080)
    window.show()
    grand_showdown(game, window)
    game.data.open_match.open(
        Match.begin(Setup(seating.fill(["regular"] * 5)[0], rotations=100), "benchmark")
    )
    wait(game)
    window.frames = []
    play_rounds(game, 3)
    report("five seats", window.frames)
    window.frames = None
    pause(1000)
    start = process_time()
    pause(5000)
    print(f"CPU in 5 s of waiting for a person: {(process_time() - start) * 1000:.1f} ms")
    game.preferences.save(Preferences(speed="instant"))
    for rounds in (97, 200, 199):
        play_rounds(game, rounds)
        print(
            f"resident after {len(game.data.open_match.match.rounds)} rounds: {resident():.0f} MiB"
        )
    window.close()


def against_masters(folder):
    """From a cold start, so that loading NumPy and the tables is counted too."""
    settings = Settings(folder / "masters.ini", SaveQueue())
    game = GameSession(UserData(settings, folder, folder))
    window = game.window
    window.resize(1920, 1080)
    window.show()
    for seats, rules in ((2, STANDARD), (5, STANDARD), (5, PAGAT)):
        game.data.open_match.open(
            Match.begin(Setup(seating.fill(["master"] * seats)[0], rules=rules), "benchmark")
        )
        pause(500)
        beats, pulse = [], QTimer(interval=2)
        pulse.timeout.connect(lambda beats=beats: beats.append(perf_counter()))
        pulse.start()
        play_rounds(game, 4)
        pulse.stop()
        stall = max(after - before for before, after in pairwise(beats))
        print(
            f"{seats} Masters: longest stall {stall * 1000:.0f} ms, {resident():.0f} MiB resident"
        )
    game.preferences.save(Preferences(speed="instant"))
    most = 0
    for choices in product(("wager", "price"), *[(False, True)] * 3):
        for seats in (2, 4):
            setup = Setup(seating.fill(["master"] * seats)[0], rules=Rules(*choices), aim="match")
            game.data.open_match.open(Match.begin(setup, "benchmark"))
            wait(game)
            play_rounds(game, 2)
            most = max(most, resident())
    print(f"through all 16 sets of house rules: at most {most:.0f} MiB resident")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("CONFIG", "DATA", "CACHE")}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed game is compiled.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As the `twentyone` command sets it.
        app = QApplication()
        match sys.argv[1]:
            case "launch":
                launches(sys.argv[2:])
            case "table":
                at_the_table(Path(home))
            case "masters":
                against_masters(Path(home))
