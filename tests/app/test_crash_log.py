"""Slow thoughts, failed thoughts, and exceptions that nothing expected."""

import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication

from twentyone_qt.ai import master
from twentyone_qt.app.startup.crash_log import CrashLog
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import Command

from helpers import MATCHES, finish_background_work, match_with


@pytest.fixture
def guarded(open_window, monkeypatch, tmp_path):
    """Opens a window that has the real program's crash log."""

    def open_guarded(match=None, **preferences):
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        monkeypatch.setattr(threading, "excepthook", threading.excepthook)
        game = open_window(match, **preferences)
        game.session.report_crashes(CrashLog(tmp_path / "errors.log", game.window))
        return game

    return open_guarded


def fail(*_):
    raise KeyError("surprise")


def assert_reported(game, folder):
    game.qtbot.waitUntil(lambda: "your match is safe" in game.banner)
    assert "KeyError: 'surprise'" in (folder / "errors.log").read_text()


@pytest.mark.parametrize("leave", [Command.LEARN, Command.QUIT])
def test_the_window_never_waits_for_a_thought(open_window, monkeypatch, leave):
    game = open_window(match_with("5-5 4-6", "", "master human"))
    model, thinking, release, timed_out = game.model, threading.Event(), threading.Event(), []

    def think(*_):
        thinking.set()
        timed_out.append(not release.wait(10))
        return DRAW

    monkeypatch.setattr(master, "choose", think)
    game.tap("s")
    game.qtbot.waitUntil(thinking.is_set)
    game.menu(leave)
    release.set()
    finish_background_work()
    QApplication.processEvents()
    assert timed_out == [False]
    assert model.match.rounds[0].actions == (STAND,)


def test_when_masters_thought_fails_it_is_reported_and_play_goes_on(guarded, monkeypatch, tmp_path):
    game = guarded(match_with("5-5 4-6 4-4 4-5 1-1", "", "master human"))
    monkeypatch.setattr(master, "choose", fail)
    game.press("s")
    assert game.model.match.rounds[0].outcome.totals == (19, 20)  # As Regular: on from 17.
    assert_reported(game, tmp_path)


def test_when_the_coach_fails_a_hint_says_so_and_a_move_is_played(guarded, monkeypatch, tmp_path):
    game = guarded(match_with("5-5 4-6", "", "regular human"), warn=True)
    monkeypatch.setattr(master, "advise", fail)
    game.tap("h")
    game.qtbot.waitUntil(lambda: "no answer" in game.prompt)
    with game.qtbot.waitSignal(game.model.happened):
        game.tap("s")
    assert_reported(game, tmp_path)


def test_a_review_that_fails_goes_back_to_the_result(guarded, monkeypatch, tmp_path):
    game = guarded()
    monkeypatch.setattr(master, "advise", fail)
    game.session.files.open(MATCHES / "finished-match-of-two-rotations.t21")
    game.menu(Command.REVIEW)
    assert "Whose review?" in game.card_text
    game.press("enter")  # The first person's.
    game.qtbot.waitUntil(lambda: "wins the match" in game.card_text)
    assert_reported(game, tmp_path)


def test_after_an_exception_the_table_is_set_again_once_for_each_position(guarded, tmp_path):
    game = guarded(match_with("1-1 1-2 1-3", "", "regular human"))

    def strike():
        game.table.clear_table()  # As if it had come in the middle of a frame.
        sys.excepthook(KeyError, KeyError("surprise"), None)
        QApplication.processEvents()
        game.wait()
        return game.readable if game.table.view else None

    assert strike() == {"1-1", "1-2"}
    assert game.wanted is WaitingFor.DECISION
    assert strike() is None
    game.press("b")
    assert strike() == {"1-1", "1-2", "1-3"}
    assert_reported(game, tmp_path)


def test_a_log_that_cannot_be_written_is_not_pointed_to(guarded, tmp_path):
    (tmp_path / "errors.log").mkdir()
    game = guarded()
    sys.excepthook(KeyError, KeyError("surprise"), None)
    game.qtbot.waitUntil(lambda: game.banner.endswith("Details: KeyError('surprise')"))
