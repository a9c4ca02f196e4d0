"""Regenerate the pictures in docs/ from the running game. Run with .venv's Python."""

import os
import tempfile
import threading
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random

from bootstrap import ROOT, install_packages
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QFont, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tools import run

from twentyone_qt.analysis.arena import play_out
from twentyone_qt.app.session import GameSession
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import COME_FIRST, HUMAN, Seat, Setup
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.screens.play_screen import PlayScreen
from twentyone_qt.storage.people import People, newcomer
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Settings

PICTURES = ROOT / "docs" / "pictures"
FRAME_MILLISECONDS = 130
TILES_DRAWN = "3-4 5-6 2-3 1-5 2-2 0-4 2-5 4-6 1-2 1-1 2-4 5-5 2-6"


@cache
def _people() -> People:
    """The people in the pictures. They are made once, so that each keeps one id."""
    people: People = ()
    for name in ("Ana", "Bo", "Cy", "Di"):
        people += (newcomer(name, people),)
    return people


def staged_match(*players: str) -> Match:
    """A round in which the first seat, which plays last, can win on five tiles."""
    boneyard = stacked(TILES_DRAWN)
    people = _people()
    return Match(Setup(seating.fill(players, people)[0], tile_price=5), 1).next_round(boneyard)[0]


def finished_match(setup: Setup, deal: str) -> Match:
    match = Match.begin(setup, deal)
    rng = Random(1)
    while not match.finished:
        match, _ = match.next_round()
        played = play_out(match.rounds[-1], [Seat("", "regular")] * len(setup.seats), rng)
        match = replace(match, rounds=(*match.rounds[:-1], played))
    return match


def play_an_evening(game: GameSession) -> Match:
    """Two matches for pence, between which Bo leaves and Di arrives. Gives the second."""
    people = _people()
    for hour, names in enumerate((("Ana", "Bo", "Cy"), ("Ana", "Cy", "Di"))):
        seats = tuple(person.seat for person in people if person.name in names)
        match = finished_match(Setup(seats, rotations=2, currency="p"), f"evening {hour}")
        started = datetime.now(UTC) + timedelta(hours=hour - 2)
        match = game.data.open_match.add(replace(match, evening="evening", started=started))
    return match


def save_result(game: GameSession, match: Match, name: str) -> None:
    game.router.show_result(match)
    while threading.active_count() > 1:  # The coach is going over it.
        pause(100)
    pause(3000)
    game.window.grab().save(str(PICTURES / name))


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def press(game: GameSession, keys: str) -> None:
    """Each key at a person's pace; a space only waits."""
    for key in keys:
        if key != " ":
            QTest.keyClick(game.window, Qt.Key(ord(key.upper())))
        pause(50)
        while isinstance(screen := game.navigator.current, PlayScreen) and screen.model.watching:
            pause(50)
        pause(700)


def film_a_round(game: GameSession, folder: Path) -> None:
    frames: list[QPixmap] = []
    camera = QTimer(interval=FRAME_MILLISECONDS)
    camera.timeout.connect(lambda: frames.append(game.window.pages.grab()))
    game.data.open_match.open(staged_match(HUMAN, "regular", "regular", "beginner"))
    press(game, " ")
    camera.start()
    press(game, "bb")
    still = game.window.grab()
    press(game, "bs   ")
    camera.stop()
    still.save(str(PICTURES / "table.png"))
    for number, frame in enumerate(frames):
        small = frame.scaledToWidth(720, Qt.TransformationMode.SmoothTransformation)
        small.save(str(folder / f"{number:04}.bmp"))
    # One palette and no dither keep the felt from shimmering, and the file small.
    colours = ("+dither", "+remap", "-layers", "optimize")
    delay = ("-delay", str(FRAME_MILLISECONDS // 10))
    run("convert", *delay, *sorted(folder.glob("*.bmp")), *colours, PICTURES / "round.gif")


def main() -> None:
    install_packages(["imagemagick", "fonts-noto-core"])
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "en_US.UTF-8"}
    app = QApplication()
    app.setFont(QFont("Noto Sans", 9))
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        settings = Settings(Path(scratch, "settings.ini"), SaveQueue())
        game = GameSession(UserData(settings, Path(scratch), Path(scratch)))
        window = game.window
        game.preferences.save(replace(settings.preferences, sound=False))
        window.resize(1200, 720)
        window.show()
        game.data.scan.start()  # Tonight's table is shown only once the folder has been read.
        film_a_round(game, Path(scratch))
        setup = staged_match(HUMAN, "master", "regular", "beginner").setup
        alone = finished_match(replace(setup, tile_price=1, aim=COME_FIRST), "podium")
        save_result(game, alone, "result.png")
        save_result(game, play_an_evening(game), "evening.png")
        game.preferences.save(replace(settings.preferences, theme="midnight"))
        game.data.open_match.open(staged_match(HUMAN, HUMAN, "regular", "regular", HUMAN))
        press(game, " ")
        window.grab().save(str(PICTURES / "pass-and-play.png"))
        window.close()
