"""Saving a long match, and working with a history of 2,000. Needs no display."""

import os
import tempfile
import threading
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from twentyone_qt.analysis.arena import play_out
from twentyone_qt.app.session import GameSession
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file
from twentyone_qt.storage.files import write_atomically
from twentyone_qt.storage.history import History
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Settings


def played(players, rotations):
    match, rng = Match.begin(Setup(seating.fill(players)[0], rotations=rotations)), Random(1)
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


def start(folder):
    """The game, once it has read the history, and the time until its lobby was up."""
    began = perf_counter()
    settings = Settings(folder / "settings.ini", SaveQueue())
    game = GameSession(UserData(settings, folder, folder))
    surveyed = []
    game.data.index.updated.connect(lambda: surveyed.append(True))
    game.start()
    QApplication.processEvents()
    took = (perf_counter() - began) * 1000
    while not surveyed:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return game, took


def start_time(folder):
    game, took = start(folder)
    game.window.close()
    return took


def open_screen(game, command):
    """The time until it is filled in, and the longest that the window stalled meanwhile."""
    beats, pulse = [perf_counter()], QTimer(interval=5)
    pulse.timeout.connect(lambda: beats.append(perf_counter()))
    pulse.start()
    game.window.command_actions.trigger(command)
    card = game.navigator.current.page.cards.top
    while not card.progress.isHidden():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    card.repaint()
    beats.append(perf_counter())
    game.router.show_lobby()
    stall = max(after - before for before, after in pairwise(beats))
    return f"{(beats[-1] - beats[0]) * 1000:.0f} ms (longest stall {stall * 1000:.0f} ms)"


def many_matches(empty, full):
    for folder in (empty, full):
        game, _ = start(folder)
        game.data.open_match.open(Match.begin(Setup(seating.fill(["human", "regular"])[0])))
        game.window.close()
    for number in range(2000):
        data = match_file.encode(played(["human", "regular", "regular"], 3))
        (History(full).folder / f"{number}.t21").write_bytes(data)
    runs = [[start_time(folder) for folder in (empty, full)] for _ in range(15)]
    few, many = map(median, zip(*runs, strict=True))
    print(f"building the window and its lobby: {few:.0f} ms with 1 match, {many:.0f} ms with 2,000")
    game, _ = start(full)
    (full / "summaries.json").unlink()
    print("History, rebuilding the cache:", open_screen(game, Command.HISTORY))
    print("History:", open_screen(game, Command.HISTORY))
    print("Statistics:", open_screen(game, Command.STATISTICS))
    game.window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication()
    with tempfile.TemporaryDirectory() as scratch:
        saving(Path(scratch, "long"))
        many_matches(Path(scratch, "empty"), Path(scratch, "full"))
        for thread in threading.enumerate()[1:]:  # Cancelled work still saves its cache.
            thread.join()
