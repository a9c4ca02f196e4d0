"""How long a person alone watches, and how often they click, at normal speed.

The real window plays matches as Master would. Each animation and pause is added up, and then
skipped, so the figures leave out the few milliseconds between one and the next.
"""

import os
import tempfile
from pathlib import Path
from random import Random
from statistics import mean, quantiles

from PySide6.QtWidgets import QApplication

from twentyone_qt.app.session import GameSession
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import COME_FIRST, Setup
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.model.computer import ComputerTurn
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.model.grader import Grader
from twentyone_qt.roster import choose
from twentyone_qt.scene.animator import Animator
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Preferences, Settings

seconds = []
run, make = Animator.run, ComputerTurn.make


def run_at_once(animator, milliseconds, tweens):
    seconds.append(milliseconds / 1000)
    run(animator, 0, tweens)


def think_at_once(computer, strategy, view, ticket, *, watched):
    computer.pause = max(computer.pause, 100 if strategy.is_slow and watched else 0)
    make_at_once(computer, strategy.choose(view, Random(1)), ticket)


def make_at_once(computer, action, ticket):
    seconds.append(computer.pause / 1000)
    computer.pause = 0
    make(computer, action, ticket)


def waits(game, seats, code):
    """The wait before each click, and the part of each from a Stand to the banker's last move."""
    setup = Setup(seating.fill(["human"] + ["regular"] * (seats - 1))[0], aim=COME_FIRST)
    game.data.open_match.open(Match.begin(setup, code))
    screen, whole, to_the_bank, stood = game.navigator.current, [], [], False
    while True:
        while screen.model.watching:
            if stood and screen.model.view.turn is None:
                to_the_bank.append(sum(seconds[:-1]))
                stood = False
            QApplication.processEvents()
        whole.append(sum(seconds))
        seconds.clear()
        if screen.model.prompt.wanted is WaitingFor.NOTHING:
            return whole, to_the_bank
        if screen.model.prompt.wanted is WaitingFor.DECISION:
            action = choose("master", screen.model.view, Random(code))
            stood = str(action) == "stand" and not screen.model.view.banking
            screen.choose(action)
        else:
            screen.go_on()


def report(game, seats, count):
    matches = [waits(game, seats, str(code)) for code in range(count)]
    every = [wait for whole, _ in matches for wait in whole]
    to_the_bank = [wait for _, part in matches for wait in part]
    print(
        f"{seats} seats: {sum(every) / count:.0f} s of watching and {len(every) / count:.0f} "
        f"clicks a match; Stand to the banker's last move {mean(to_the_bank):.1f} s, at most "
        f"{max(to_the_bank):.1f}; 99% of waits under {quantiles(every, n=100)[-1]:.1f} s, "
        f"the longest {max(every):.1f}"
    )


if __name__ == "__main__":
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    Animator.run, ComputerTurn.think, ComputerTurn.make = run_at_once, think_at_once, make_at_once
    Grader.grade = lambda *_: None
    app = QApplication()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        settings = Settings(Path(scratch, "settings.ini"), SaveQueue())
        settings.set_preferences(Preferences(sound=False))
        game = GameSession(UserData(settings, Path(scratch), Path(scratch)))
        report(game, 3, 30)
        report(game, 5, 10)
