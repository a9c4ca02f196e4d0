"""The first moments of the game."""

import subprocess
import sys

import pytest

from twentyone_qt.app.session import GameSession
from twentyone_qt.features.lobby.screen import LobbyScreen
from twentyone_qt.screens.commands import Command

from helpers import MATCHES, match_with


def test_enter_in_the_lobby_continues_the_match_and_only_then_is_the_table_built(open_window):
    open_window(match := match_with("1-1 1-2")).window.close()
    game = open_window()
    assert game.view is None
    game.press("enter")
    assert game.match == match
    assert game.view.isVisible()


def test_a_finished_match_that_the_game_starts_with_has_the_lobby_under_it(open_data, qtbot):
    session = GameSession(open_data())
    qtbot.addWidget(session.window)
    session.start(MATCHES / "finished-match-of-two-rotations.t21")
    assert session.navigator.current.match.finished
    session.window.command_actions.trigger(Command.LEAVE)
    assert isinstance(session.navigator.current, LobbyScreen)


def test_the_window_opens_without_numpy():
    program = (
        "import sys, twentyone_qt.cli.main, twentyone_qt.app.launch; print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


@pytest.mark.parametrize(
    ("module", "used"), [("fcitx", "ibus 1"), ("fcitx5", "ibus 1"), ("xim", "xim None")]
)
def test_fcitx_is_reached_as_ibus(monkeypatch, module, used):
    monkeypatch.setenv("QT_IM_MODULE", module)
    monkeypatch.delenv("IBUS_USE_PORTAL", raising=False)
    code = """
import os
from twentyone_qt.app.startup.qt import start_qt
start_qt()
print(os.getenv("QT_IM_MODULE"), os.getenv("IBUS_USE_PORTAL"))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == used


def test_the_game_keeps_its_style_on_a_desktop_that_has_another(monkeypatch):
    monkeypatch.setenv("QT_STYLE_OVERRIDE", "windows")
    code = "from twentyone_qt.app.startup.qt import start_qt; print(start_qt().style().name())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "fusion\n"
