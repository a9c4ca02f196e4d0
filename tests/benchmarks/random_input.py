"""Random input on every screen, in any language, theme and size: errors, lost moves and memory."""

import os
import sys
import tempfile
import threading
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from twentyone_qt.app.session import GameSession
from twentyone_qt.art.theme import THEMES
from twentyone_qt.features.people.seating import guest
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.tour import stops
from twentyone_qt.language import LANGUAGES
from twentyone_qt.screens.commands import TAKE_COMMANDS, Command
from twentyone_qt.storage import match_file
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Preferences, Settings

STEPS = int(sys.argv[1]) if sys.argv[1:] else 30_000
SKIPPED = {Command.QUIT, Command.OPEN, Command.EXPORT, Command.BACK_UP, Command.RESTORE}
MOVES = [
    Command.DRAW,
    Command.STAND,
    Command.SHOW_FIRST,
    Command.GO_ON,
    Command.HINT,
    *TAKE_COMMANDS,
]


ENDINGS = [Command.REVIEW, Command.GO_ON, Command.STAND, Command.SHOW_FIRST, *TAKE_COMMANDS]
"""What leads through a match to its result and its review. Random commands seldom get that far."""


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def click_any_button(window, rng):
    buttons = [one for one in window.findChildren(QAbstractButton) if one.isVisible()]
    if buttons and not (button := rng.choice(buttons)).objectName().startswith("qt_"):
        button.click()


def is_saved(open_match):
    """Whether the match on the table is on the disk, to its last move."""
    return not open_match.match or match_file.read(open_match.path) == open_match.match


def step(game, rng, *, is_playing_on):
    actions = game.window.command_actions
    dialog = QApplication.activeModalWidget()
    if popup := QApplication.activePopupWidget():
        popup.close()
    elif dialog and (isinstance(dialog, QFileDialog) or rng.random() < 0.3):
        dialog.reject()
    elif rng.random() < 0.02:
        game.window.resize(round(800 * 4.8 ** rng.random()), round(480 * 4.5 ** rng.random()))
    elif (
        is_playing_on
        and not dialog
        and game.navigator.current.handlers().keys() & {*ENDINGS, Command.SKIP}
    ):
        for command in ENDINGS:
            if actions.is_available(command) and rng.random() < 0.7:
                actions.trigger(command)
                break
    elif dialog or rng.random() < 0.03:
        click_any_button(dialog or game.window, rng)
    elif rng.random() < 0.01:
        change = {"language": rng.choice(list(LANGUAGES)), "theme": rng.choice(list(THEMES))}
        game.preferences.save(replace(game.data.settings.preferences, **change))
    else:
        # A click in Preferences may have asked for animations, which would only be waited for.
        if game.data.settings.preferences.speed != "instant":
            game.preferences.save(replace(game.data.settings.preferences, speed="instant"))
        available = [one for one in Command if actions.is_available(one) and one not in SKIPPED]
        moves = [one for one in available if one in MOVES]
        actions.trigger(rng.choice(moves if moves and rng.random() < 0.9 else available))
    loop = QEventLoop()  # A real loop, in which `deleteLater` takes effect.
    QTimer.singleShot(2, loop.quit)
    loop.exec()


if __name__ == "__main__":
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    app = QApplication()
    errors = []
    qInstallMessageHandler(
        lambda *told: "does not support" in told[-1] or errors.append(print(told[-1]))
    )
    with tempfile.TemporaryDirectory() as scratch:
        settings = Settings(Path(scratch, "settings.ini"), SaveQueue())
        settings.set_preferences(Preferences(speed="instant", sound=False))
        game = GameSession(UserData(settings, Path(scratch), Path(scratch)))
        game.start()
        rng, lost, screens = Random(1), 0, Counter()
        sys.excepthook = lambda *error: errors.append(traceback.print_exception(*error))
        threading.excepthook = lambda failure: sys.excepthook(*failure[:3])
        for done in range(1, STEPS + 1):
            if done % 1000 == 0:
                game.data.open_match.open(stops.deal("blank", guest(()).seat))
            step(game, rng, is_playing_on=done % 500 < 250)
            lost += not is_saved(game.data.open_match)
            screens[type(game.navigator.current).__name__] += 1
            if done % 2000 == 0:
                size = f"{resident():.0f} MiB, {len(app.allWidgets())} widgets"
                print(f"{done} steps: {size}, {len(errors)} errors, {lost} unsaved", flush=True)
        print(dict(screens))
        game.window.close()
        for thread in threading.enumerate()[1:]:
            thread.join()
