"""The lobby that opens the game, before the rest has been imported."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from twentyone_qt.art.theme import GREEN
from twentyone_qt.window.cards.lobby import News
from twentyone_qt.window.commands import Command
from twentyone_qt.window.startup.foyer import Foyer

from helpers import match_with


@pytest.fixture
def returning(open_window, qtbot):
    """The foyer of somebody who left a match, and the lobby that follows it."""
    open_window(match_with("1-1 1-2")).window.close()
    game = open_window()
    foyer = Foyer(GREEN, game.page.size(), News.from_json(game.settings.news))
    qtbot.addWidget(foyer)
    foyer.resize(game.page.size())
    return foyer, game


def test_it_looks_just_like_the_lobby_and_gives_way_to_it(returning, qtbot):
    foyer, game = returning
    lobby = game.page.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    with qtbot.waitSignal(foyer.done) as done, qtbot.waitActive(foyer):
        foyer.show()
        foyer.setFocus()
    assert done.args == [None, None]
    inside = lobby.rect().adjusted(2, 2, -2, -2)
    assert foyer.grab().toImage().copy(inside) == lobby.copy(inside)


@pytest.mark.parametrize(
    ("key", "command"), [(Qt.Key.Key_Return, Command.GO_ON), (Qt.Key.Key_F1, Command.HELP)]
)
def test_a_key_is_passed_on(returning, qtbot, key, command):
    foyer, _ = returning
    given = []
    foyer.done.connect(lambda command, _: given.append(command))
    with qtbot.waitActive(foyer):
        foyer.show()
        foyer.setFocus()
    QTest.keyClick(foyer.windowHandle(), key)
    assert command in given


def test_enter_continues_the_match_even_if_the_foyer_had_no_news_of_it(returning):
    _, game = returning
    game.parts.take_over(Command.GO_ON, None)
    assert game.match.rounds


@pytest.mark.parametrize(
    "text", ["", "7", "[[[1]], 2]", '[[["red", "human", 99]], ""]', "[" * 9999]
)
def test_damaged_news_is_no_news(text):
    assert News.from_json(text) == News()


def test_it_needs_neither_the_rules_of_a_match_nor_the_table():
    slow = "{'msgspec', 'numpy', 'twentyone_qt.engine.play', 'twentyone_qt.scene.table'}"
    program = f"import sys, twentyone_qt.window.launch; print({slow} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_the_game_keeps_its_style_on_a_desktop_that_has_another(monkeypatch):
    monkeypatch.setenv("QT_STYLE_OVERRIDE", "windows")
    code = "from twentyone_qt.window.startup.qt import start_qt; print(start_qt().style().name())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "fusion\n"
