"""Which screen comes after which, and that keys, buttons and menus agree on what is available."""

from dataclasses import replace
from datetime import date
from random import Random
from threading import Event

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from twentyone_qt.analysis import review
from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.lobby.screen import LobbyScreen
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file

from helpers import MATCHES, finish_background_work, finished_daily, match_with, played_out

FINISHED = MATCHES / "finished-match-of-two-rotations.t21"
SOLO = "regular human"


def test_a_screen_that_is_opened_again_does_not_pile_up(open_window):
    game = open_window()
    for command in (Command.PUZZLES, Command.LEARN, Command.PUZZLES, Command.PUZZLES):
        game.menu(command)
    game.press("esc")
    assert isinstance(game.screen, LobbyScreen)


@pytest.mark.parametrize("played_on", [False, True])
def test_play_again_has_the_length_that_was_agreed(open_window, played_on):
    finished = played_out(match_with("1-1 1-2", "", SOLO, rotations=5).cut_short())
    if played_on:
        finished = played_out(finished.one_more_rotation())
    game = open_window()
    game.session.router.show_result(match_file.decode(match_file.encode(finished)))
    game.press("a")
    assert game.match.setup.rotations == 5


def test_a_results_grading_shows_its_progress_and_stops_when_it_is_left(
    open_window, monkeypatch, qtbot
):
    graded, left, grade = [], Event(), review.grade

    def grade_slowly(match, finished, only):
        graded.append(finished.number)
        if finished.number == 2:
            left.wait(30)
        return grade(match, finished, only)

    monkeypatch.setattr(review, "grade", grade_slowly)
    game = open_window()
    game.session.router.show_old_result(played_out(match_with("1-1 1-2", "", SOLO, rotations=5)))
    qtbot.waitUntil(lambda: "going over the match… 10%" in game.card_text, timeout=30_000)
    game.press("l")
    left.set()
    finish_background_work()
    assert graded == [1, 2]


def test_every_button_that_shows_has_an_enabled_action(open_window):
    game = open_window(match_with("1-1 1-2", "", "human human regular", rotations=1))
    rng = Random(2)
    while game.model:
        for command, button in (game.bar.buttons | game.bar.tools).items():
            assert button.isVisible() == game.actions[command].isEnabled(), command
        game.move(rng)
    assert all(map(game.actions.is_available, game.card.buttons))


def test_enter_presses_the_button_that_has_the_focus_but_not_while_held(open_window):
    game = open_window(match_with("1-1 1-2 1-3", "", SOLO))
    game.button(Command.DRAW).setFocus()
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "\r", True)
    QApplication.sendEvent(game.window.windowHandle(), held)
    assert game.match.rounds[0].actions == ()
    game.press("enter")
    assert game.match.rounds[0].actions == (DRAW,)


def test_a_change_of_language_leaves_no_widget_behind(open_window, qapp):
    game = open_window(match_with("1-1 1-2", "", SOLO))
    counts = []
    for code in ("de", "fr", "de"):
        game.session.preferences.save(replace(game.settings.preferences, language=code))
        game.wait()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        counts.append(len(game.window.findChildren(QObject)))
    assert counts[0] == counts[-1]


def test_a_result_offers_no_more_than_its_match_allows(open_window):
    game = open_window()
    game.session.router.show_result(played_out(match_with("1-1 1-2", "", SOLO, rotations=100)))
    assert not game.actions.is_available(Command.ONE_MORE_ROTATION)
    game.session.router.show_result(finished_daily(date(2026, 12, 21), Seat("Ana")))
    assert not game.actions.is_available(Command.DEAL_CODE)  # Its code cannot be typed.


def test_only_the_keys_that_step_through_a_replay_repeat(open_window):
    actions = open_window().actions
    repeating = {command.key for command in Command if actions[command].autoRepeat()}
    assert repeating == {"Home", "PgUp", "Left", "Right", "PgDown", "End"}


def test_the_menus_offer_only_what_applies(open_window):
    game = open_window()

    def offered():
        menus = (one.menu() for one in game.window.menuBar().actions() if one.isEnabled())
        return {one.text() for menu in menus for one in menu.actions() if one.isVisible()} - {""}

    at_a_table = {"&Export…", "&Stop the Match…", "Tile &Count", "&Log", "&Hand Over a Seat"}
    in_the_lobby = offered()
    game.open_match.open(match_with("1-1 1-2", "", SOLO))
    game.wait()
    assert offered() - in_the_lobby == at_a_table
    game.press("l")
    assert offered() == in_the_lobby
