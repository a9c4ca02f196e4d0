"""The rest of a puzzle's round, played by the computer."""

from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.play_screen import PlayScreen
from twentyone_qt.screens.table_page.action_bar import ButtonRow, Instruction
from twentyone_qt.screens.window.main_window import MainWindow


class WatchScreen(PlayScreen):
    """Plays a position to the end of its round, with the coach's moves. Nothing is saved."""

    buttons = ButtonRow()
    rounds_in_the_log = 1

    def __init__(self, window: MainWindow, position: Match) -> None:
        super().__init__(window)
        self._position = position

    def create_model(self) -> GameModel:
        model = GameModel(self._position)
        model.is_routine = lambda _: True
        return model

    def handlers(self) -> Handlers:
        return super().handlers() | {Command.LEAVE: self.finished.emit}

    def instruction(self) -> Instruction:
        if self.model.watching:
            return Instruction(tr("The coach is playing your seat."))
        prompt = tr("That is one way for the tiles to fall.")
        seat, outcome = self._position.rounds[-1].turn, self.model.view.outcome
        if outcome and seat is not None and outcome.net[seat] < 0:
            prompt = tr("That is one way for the tiles to fall. Even the best move can lose.")
        return Instruction(prompt, {Command.GO_ON: tr("Back")})

    def go_on(self) -> None:
        self.finished.emit()
