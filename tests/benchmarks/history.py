"""Saving a long match, and working with histories of 300 and 3,000. Needs no display.

Give it the path of the `twentyone_qt` package of release 1.1, to time that release's backup and
restore in the same run.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtWidgets import QApplication

from twentyone_qt.analysis.arena import play_out
from twentyone_qt.app.session import GameSession
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.position_screen import PositionScreen
from twentyone_qt.storage import match_file
from twentyone_qt.storage.files import write_atomically
from twentyone_qt.storage.history import History, stem_for
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Settings

from helpers import finish_background_work, named
from records import back_up, restore


def played(players, rotations, people=()):
    match, rng = (
        Match.begin(Setup(seating.fill(players, people)[0], rotations=rotations)),
        Random(1),
    )
    while not match.finished:
        match, _ = match.next_round()
        finished = play_out(match.rounds[-1], [Seat("", "regular")] * len(players), rng)
        match = replace(match, rounds=(*match.rounds[:-1], finished))
    return match


def milliseconds(action, times=1):
    def once():
        start = perf_counter()
        action()
        return (perf_counter() - start) * 1000

    return median(once() for _ in range(times))


def saving(folder):
    record, match = History(folder).admit(played(["human"] * 5, 100))
    data = match_file.encode(match)
    whole = milliseconds(lambda: record.save(match), 50)
    disk = milliseconds(lambda: write_atomically(folder / "plain", data), 50)
    print(f"saving round 500: {whole:.1f} ms, of which writing and flushing is {disk:.1f} ms")


def open_data(home):
    return UserData(Settings(home / "settings.ini", SaveQueue()), home / "data", home / "cache")


def fill(home, count):
    """Three people, who play alone and together. Fifty deals are used over and over."""
    people = named("Ana", "Bo", "Cy")
    tables = (["human", "regular", "regular"], ["human", "beginner"], ["human"] * 3 + ["regular"])
    deals = [played(tables[n % 5 // 2], 3, people) for n in range(50)]
    (folder := home / "data/matches").mkdir(parents=True)
    for number in range(count):
        started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        match = replace(deals[number % 50], id=str(number), started=started)
        (folder / f"{stem_for(match.id)}.t21").write_bytes(match_file.encode(match))


def answer(game, *commands):
    """The time from the last of these commands until its screen has been painted."""
    for command in commands:
        start = perf_counter()
        game.window.command_actions.trigger(command)
        while isinstance(screen := game.navigator.current, PositionScreen) and not screen._is_posed:
            QApplication.processEvents()
        game.window.repaint()
        took = (perf_counter() - start) * 1000
        QApplication.processEvents()
    game.router.show_lobby()
    return took


def screens(game, keep_going):
    times = {name: [] for name in SCREENS}
    while keep_going(len(times["lobby"])):
        for name, commands in SCREENS.items():
            times[name].append(answer(game, *commands))
    return ", ".join(f"{name} {median(own):.0f} ({max(own):.0f})" for name, own in times.items())


def many_matches(home):
    game = GameSession(open_data(home))
    game.window.show()
    game.router.show_lobby()
    answer(game, *SCREENS["first puzzle"])  # The table is built, and NumPy imported, only once.
    game.data.scan.start()
    print(
        "  ms while first read, median (most):", screens(game, lambda _: game.data.scan.is_running)
    )
    print("  ms afterwards, median (most):", screens(game, lambda runs: runs < 9))
    game.window.close()
    finish_background_work()
    print(f"  opening and checking the database: {milliseconds(lambda: open_data(home), 5):.0f} ms")


def backup_and_restore(home):
    path, old, new = home / "backup.zip", open_data(home), open_data(home / "new")
    times = milliseconds(lambda: back_up(old, path)), milliseconds(lambda: restore(new, path))
    print("  backup {:.0f} ms, restore {:.0f} ms".format(*times))


SCREENS = {
    "lobby": [Command.LOBBY],
    "calendar": [Command.PUZZLES],
    "first puzzle": [Command.PUZZLES, Command.GO_ON],
    "History": [Command.HISTORY],
    "Statistics": [Command.STATISTICS],
}
IN_RELEASE_1_1 = """
import sys
from pathlib import Path
from time import perf_counter
from twentyone_qt.model.backup import Restore, back_up
from twentyone_qt.model.user_data import UserData
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Settings

home = Path(sys.argv[1])
homes = home, home / "new"
old, new = (UserData(Settings(one / "s.ini", SaveQueue()), one / "data", one) for one in homes)
start = perf_counter()
list(back_up(old, home / "backup.zip"))
middle, restore = perf_counter(), Restore(new, home / "backup.zip")
list(restore.check()), restore.merge_records(), list(restore.merge_matches()), restore.finish()
times = 1000 * (middle - start), 1000 * (perf_counter() - middle)
print("  in 1.1: backup {:.0f} ms, restore {:.0f} ms".format(*times))
"""


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication()
    with tempfile.TemporaryDirectory() as scratch:
        saving(Path(scratch, "long"))
        for count in (300, 3000):
            print(f"{count} matches")
            fill(home := Path(scratch, str(count)), count)
            earlier = shutil.copytree(home, home.with_suffix(".earlier"))
            many_matches(home)
            backup_and_restore(home)
            for package in map(Path, sys.argv[1:]):
                subprocess.run(
                    [sys.executable, "-c", IN_RELEASE_1_1, earlier], cwd=package.parent, check=True
                )
