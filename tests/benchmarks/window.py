"""Start-up, frame times, idling and memory. Needs an X display of 1920×1080 and xdotool:

xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python tests/benchmarks/window.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time, sleep

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from twentyone_qt.dialogs.players import default_seats
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Setup
from twentyone_qt.storage.settings import Preferences, Settings
from twentyone_qt.window.action_bar import Command
from twentyone_qt.window.main_window import MainWindow

BARE = """
from PySide6.QtWidgets import QApplication, QPushButton
app = QApplication()
window = QPushButton("Twenty-One")
window.setStyleSheet("background: green")
window.resize(1280, 760)
window.show()
app.exec()
"""
KPAT = shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games")


def launch_time(command):
    """Until the middle of the screen's top left quarter has been painted."""

    def pixel():
        return QApplication.primaryScreen().grabWindow(0, 300, 300, 1, 1).toImage().pixel(0, 0)

    empty, start = pixel(), perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
        while pixel() == empty:
            sleep(0.003)
        seconds = perf_counter() - start
        program.kill()
    while pixel() != empty:
        sleep(0.01)
    return seconds


def launches(rounds=15):
    commands = {
        "bare PySide6 window": [sys.executable, "-c", BARE],
        "Twenty-One": [sys.executable, "-m", "twentyone_qt"],
    } | ({"kpat": [KPAT]} if KPAT else {})
    runs = [[launch_time(command) for command in commands.values()] for _ in range(rounds)]
    medians = [median(times) for times in zip(*runs, strict=True)]
    for name, seconds in zip(commands, medians, strict=True):
        print(f"launch, {name}: {seconds * 1000:.0f} ms ({seconds / medians[0]:.2f}× bare)")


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
        if timed and self.page.table.animator.running:
            self.frames.append(perf_counter() - start)
        return result


def play_rounds(window, count):
    for _ in range(count):
        window.page.activity.command(Command.GO_ON)
        while window.model.watching:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def at_the_table(folder):
    window = TimedWindow(Settings(folder / "benchmark.ini"))
    window.resize(1920, 1080)
    window.show()
    window.play(Match.begin(Setup(default_seats(["regular"] * 5), rotations=100), "benchmark"))
    pause(1500)
    window.frames = []
    play_rounds(window, 5)
    frames, window.frames = window.frames, None
    print(
        f"{len(frames)} frames: median {median(frames) * 1000:.1f} ms, "
        f"95% under {quantiles(frames, n=20)[-1] * 1000:.1f} ms"
    )
    pause(1000)
    start = process_time()
    pause(5000)
    print(f"CPU in 5 s of waiting for a person: {(process_time() - start) * 1000:.1f} ms")
    window.set_preferences(Preferences(speed="instant"))
    for rounds in (95, 100, 100, 100, 100):
        play_rounds(window, rounds)
        print(f"resident after {len(window.model.match.rounds)} rounds: {resident():.0f} MiB")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("CONFIG", "DATA", "CACHE")}
        app = QApplication()
        launches()
        at_the_table(Path(home))
