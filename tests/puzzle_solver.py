"""Answers puzzles in the window, rightly or wrongly as a test asks."""

from twentyone_qt.engine.actions import DRAW
from twentyone_qt.screens.commands import Command

from helpers import finish_background_work


class Solver:
    """Answers the puzzles of the screen that is showing."""

    def __init__(self, game):
        self.game = game
        self.wait()

    def wait(self):
        game = self.game
        finish_background_work()
        game.qtbot.waitUntil(
            lambda: Command.STAND in game.offered or bool(game.card or game.model), timeout=30_000
        )

    @property
    def hand(self):
        return {str(tile) for tile in self.game.screen.advice.view.own.seen}

    def answer(self, right):
        self.game.press("b" if (self.game.screen.advice.best == DRAW) == right else "s")
        is_right, words = self.game.table.annotations.verdict
        assert is_right == bool(right)
        assert words.startswith("Right!" if right else "Wrong.")

    def answer_all(self, *rights):
        for right in rights:
            self.answer(right)
            self.game.press("enter")
            self.wait()
