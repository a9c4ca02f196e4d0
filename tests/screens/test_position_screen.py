"""A position with a made-up coach. Ana banks, and a tile costs 5."""

import pytest
from PySide6.QtWidgets import QLabel

from twentyone_qt.ai import master
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.position_screen import PositionScreen

from helpers import match_with


class Series(PositionScreen):
    def __init__(self, window):
        super().__init__(window)
        self.rights = []

    def pose_next(self):
        pass

    def corner(self):
        return "Title", "Detail"

    def note_answer(self, *, is_right):
        self.rights.append(is_right)


@pytest.fixture
def game(open_window, monkeypatch):
    """The coach would always stand."""
    values = {DRAW: -12.5, STAND: 30}
    monkeypatch.setattr(master, "advise", lambda view: Advice(view, values, 0.5, estimated=False))
    game = open_window()
    game.session.navigator.push(Series(game.window))
    return game


def pose(game, *table):
    with game.qtbot.waitSignal(game.page.announcer.queued, timeout=30_000):
        game.screen.pose(match_with(*table, tile_price=5, currency="$"))


def test_each_position_is_asked_from_its_own_seat_and_then_explained(game):
    for table, question, key, shows_count in [
        (("1-1 5-5 1-2 4-6", "stand", "master master human"), "Buy, or stand?", "s", True),
        (("1-1 1-2 5-5 4-6", "stand, draw", "human master"), "Draw, or stand?", "b", True),
        (("0-0 3-4 2-5", "draw, show 0-0", "master human"), "Buy, or stand?", "s", False),
    ]:
        pose(game, *table)
        assert game.prompt == question
        assert game.readable == set(table[0].split()) - {"1-1", "1-2"}
        assert game.offered == {Command.DRAW, Command.STAND, Command.LEAVE}
        assert not any(button.detail for button in game.bar.buttons.values())
        game.press(key)
        assert game.table.annotations.verdict[0] == (key == "s")
        assert game.offered == {Command.GO_ON, Command.WATCH, Command.LEAVE}
        assert game.tile_count.isVisible() == shows_count
    assert game.screen.rights == [True, False, True]


def test_a_hint_puts_each_worth_on_its_own_button_and_each_seat_and_tile_is_named_in_place(game):
    pose(game, "1-1 5-5 1-2 4-6", "stand", "master master human")
    game.screen.page.advise("So.", game.screen.advice)
    buy, stand = (game.bar.buttons[move] for move in (Command.DRAW, Command.STAND))
    assert [buy.detail.split()[-1], stand.detail.split()[-1]] == ["−$12.50", "+$30.00"]
    assert [buy.property("primary"), stand.property("primary")] == [False, True]
    assert game.prompt == "So. Of 26 unseen tiles, 24 would bust you."

    named = {label.accessibleName(): label for label in game.view.findChildren(QLabel)}
    places = {
        "five five, hidden from the others": game.table.tiles.hands[2][0].rect,
        "four six, hidden from the others": game.table.tiles.hands[2][1].rect,
        "Bo, $490. Wager $10. Stood.": game.table.layout.seats[1].plate,
    }
    for name, place in places.items():
        middle = game.view.mapFromScene(place.center())
        assert named[name].rect().contains(named[name].mapFrom(game.view.viewport(), middle))


def test_watching_plays_the_coachs_move_and_then_comes_back_to_the_answer(game):
    pose(game, "5-5 4-6 6-6 5-6", "", "regular human")
    game.press("b")
    explanation = game.prompt
    game.press("w")
    assert game.model.match.rounds[0].outcome.net == (-40, 40)
    assert game.log.splitlines()[1:3] == ["You bought two tiles.", "You stood."]
    assert game.prompt == "That is one way for the tiles to fall."
    assert game.button(Command.GO_ON).text() == "Back"
    game.press("enter")
    assert (game.prompt, game.screen.rights) == (explanation, [False])


def test_watching_a_loss_says_that_the_best_move_can_lose(game):
    pose(game, "5-5 4-6 4-5 5-6", "", "regular human")
    game.press("b", "w")
    assert game.model.match.rounds[0].outcome.net[1] < 0
    assert game.prompt.endswith("Even the best move can lose.")
