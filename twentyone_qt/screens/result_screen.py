"""The base class of the screens that show a finished match."""

from PySide6.QtCore import Signal

from twentyone_qt.engine.match import Match
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.replay_screen import replay_of_the_last_round
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow


class ResultScreen(Screen):
    """The base of the screens that show how a match ended, whether or not it is the open one."""

    review_wanted = Signal(object)
    opened_over_the_lobby = Signal(object)
    """Emitted with a screen to open in place of this one, so that Back leads to the lobby."""

    def __init__(self, window: MainWindow, finished: Match) -> None:
        super().__init__(window)
        self.is_old = False
        """Whether the match was opened from a file or the history, and not just played."""
        self._match = finished

    @property
    def match(self) -> Match:
        return self._match

    def handlers(self) -> Handlers:
        match = self.match
        handlers: Handlers = {Command.LEAVE: self.finished.emit} if self.is_old else {}
        if match.finished_rounds:
            replay = replay_of_the_last_round
            handlers[Command.REPLAY] = lambda: self.opened.emit(replay(self.window, match))
        if match.finished_rounds and match.setup.human_seats:
            handlers[Command.REVIEW] = lambda: self.review_wanted.emit(match)
        return handlers
