"""Ana banks first. Each round's first two tiles go to its player."""

import re

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QLabel, QWidget

from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.replay_screen import ReplayScreen, replay_of_the_last_round
from twentyone_qt.screens.table_page import boneyard_sheet

from helpers import match_with, painted_text, then

ROUNDS = (
    ("5-5 4-6 6-6 0-3 2-2 1-4 3-3", "stand, stand"),
    ("1-2 2-3 3-4 5-6 4-4 0-6 2-5", "draw, show 3-4, stand, stand"),
    ("6-6 5-6 1-3 0-5 4-5", ""),
)
FIRST_ROUND = [
    "Round 1: Ana took the bank.",
    "You bought 5-5 and 4-6.",
    "You stood.",
    "Ana drew 6-6, making 12.",
    "Ana stood on 12.",
    "You showed 5-5 and 4-6: 20.",
    "20 beats 12. You won 10 × 4 = 40 chips.",
    "Ana paid out 40 chips at the bank.",
]
BACKWARDS = {Command.BACK, Command.FIRST_STEP, Command.EARLIER_ROUND}
FORWARDS = {Command.FORWARD, Command.LAST_STEP, Command.LATER_ROUND}


@pytest.fixture
def game(open_window):
    """The replay of three rounds of a match whose fourth is in play."""
    match = match_with(*ROUNDS[0], "regular human", tile_price=5)
    for one in (*ROUNDS[1:], ("1-1 1-2", "")):
        match = then(match, *one)
    game = open_window()
    game.session.navigator.push(replay_of_the_last_round(game.window, match))
    assert isinstance(game.screen, ReplayScreen)
    return game


def test_each_button_goes_where_it_says_and_is_offered_only_if_it_can(game):
    def place():
        view = game.table.view
        lacking = {one for one in BACKWARDS | FORWARDS if not game.actions.is_available(one)}
        return view.number, "end" if view.outcome else len(game.log.splitlines()), lacking

    assert place() == (3, 1, {Command.LATER_ROUND})
    for command, *expected in [
        (Command.LAST_STEP, 3, "end", FORWARDS),
        (Command.EARLIER_ROUND, 2, 1, set()),
        (Command.BACK, 1, "end", {Command.EARLIER_ROUND}),
        (Command.BACK, 1, 7, {Command.EARLIER_ROUND}),
        (Command.LATER_ROUND, 2, 1, set()),
        (Command.GO_ON, 2, 2, set()),
        (Command.BACK, 2, 1, set()),
        (Command.LATER_ROUND, 3, 1, {Command.LATER_ROUND}),
        (Command.FIRST_STEP, 1, 1, BACKWARDS),
        (Command.FORWARD, 1, 2, {Command.EARLIER_ROUND}),
        (Command.LAST_STEP, 3, "end", FORWARDS),
        (Command.FIRST_STEP, 1, 1, BACKWARDS),
    ]:
        game.menu(command)
        assert place() == tuple(expected), command

    for told, line in enumerate(FIRST_ROUND, 1):
        assert game.log.splitlines() == FIRST_ROUND[:told]
        assert game.prompt == f"Replay: {line if told < 8 else 'The round is settled.'}"
        game.menu(Command.FORWARD)
    assert place()[:2] == (2, 1)

    for turn, lines in [(-360, 4), (120, 3)]:
        none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        wheel = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, turn), *none, False)
        game.screen.page.wheelEvent(wheel)
        assert place()[:2] == (2, lines)
    game.screen.restart()
    assert place()[:2] == (2, 3)


def test_the_boneyard_is_that_of_the_round_on_show(game, monkeypatch):
    faces = []
    monkeypatch.setattr(boneyard_sheet, "paint_tile", lambda _, at, face, __: faces.append(face))
    game.menu(Command.FIRST_STEP)
    for number, takers, coming, spoken in [
        (1, "Bo Bo Ana", "0-3 2-2 1-4", "five five to Bo, four six to Bo, six six to Ana, b"),
        (2, "Ana Ana Ana Bo", "4-4 0-6 2-5", "one two to Ana, two three to Ana, three four"),
        (3, "Bo Bo", "1-3 0-5 4-5", "six six to Bo, five six to Bo, one three, blank five"),
    ]:
        game.menu(Command.BONEYARD)
        title, lead, *_ = (label.text() for label in game.card.findChildren(QLabel))
        assert title == f"The boneyard of round {number}"
        assert re.findall(r"\d-\d", lead) == coming.split()
        [grid] = [w for w in game.card.findChildren(QWidget) if " to Bo" in w.accessibleName()]
        assert grid.accessibleName().startswith(spoken)
        faces.clear()
        under = dict(enumerate([*takers.split(), "Next tile"], 1))
        expected = [text for place in range(1, 29) for text in (str(place), under.get(place))]
        assert painted_text(grid) == list(filter(None, expected))
        assert " ".join(str(face.tile) for face in faces).startswith(ROUNDS[number - 1][0])
        game.menu(Command.LATER_ROUND if number < 3 else Command.CLOSE)
