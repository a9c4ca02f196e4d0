"""Stepping through a person's clear mistakes, on the table."""

from functools import partial

from twentyone_qt.analysis.review import Decision, position_before
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.match import Match
from twentyone_qt.language import number, tr
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.position_screen import PositionScreen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.wording import coaching


class MistakesScreen(PositionScreen):
    """The screen that steps through a person's mistakes, each with the better move and why."""

    def __init__(self, window: MainWindow, match: Match, mistakes: list[Decision]) -> None:
        super().__init__(window)
        self._match = match
        self._mistakes = mistakes
        self._index = -1

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        if self._index > 0:
            handlers[Command.BACK] = partial(self._go_to, self._index - 1)
        if self._index < len(self._mistakes) - 1:
            handlers[Command.FORWARD] = self.pose_next
        return handlers

    def pose_next(self) -> None:
        if self._index == len(self._mistakes) - 1:
            self.finished.emit()
        else:
            self._go_to(self._index + 1)

    def corner(self) -> tuple[str, str]:
        title = tr("Mistake {number} of {count}")
        return title.format(number=number(self._index + 1), count=number(len(self._mistakes))), ""

    def verdict(self, answer: Action) -> tuple[str, str]:
        return coaching.better_move(self.advice), coaching.move_made(answer, self.advice.view)

    def _go_to(self, index: int) -> None:
        self._index = index
        turn, _, action = self._mistakes[index]
        self.pose(position_before(self._match, turn), action)
