"""Stepping back and forth through a match's finished rounds, with every tile in sight."""

from functools import partial

from twentyone_qt.engine.hiding import uncovered_frames
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.view import Frame
from twentyone_qt.language import tr
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.screen import TableScreen
from twentyone_qt.screens.table_page.action_bar import ButtonRow, Instruction
from twentyone_qt.screens.table_page.boneyard_sheet import BoneyardSheet
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.wording.narration import Narrator


class ReplayScreen(TableScreen):
    """Steps through a match's finished rounds, one event at a time."""

    buttons = ButtonRow(
        small=[Command.FIRST_STEP, Command.LAST_STEP],
        main=[Command.EARLIER_ROUND, Command.LATER_ROUND, Command.BACK, Command.FORWARD],
        last=[Command.LEAVE],
        are_always_shown=True,
    )

    def __init__(self, window: MainWindow, match: Match, first_round: int) -> None:
        super().__init__(window)
        self._setup = match.setup
        self._rounds = match.finished_rounds
        self._narrator = Narrator(match.setup, match.setup.solo_seat)
        self._round = first_round
        self._step = 0
        self._frames: list[Frame] = []

    def start(self) -> None:
        super().start()
        self._open_round(self._round, self._step)

    def handlers(self) -> Handlers:
        last_round = len(self._rounds) - 1
        handlers: Handlers = {
            Command.BONEYARD: self._show_boneyard,
            Command.LEAVE: self.finished.emit,
        }
        if self._round > 0:
            handlers[Command.EARLIER_ROUND] = partial(self._open_round, self._round - 1)
        if self._round < last_round:
            handlers[Command.LATER_ROUND] = partial(self._open_round, self._round + 1)
        if self._round > 0 or self._step > 0:
            handlers[Command.BACK] = self._step_back
            handlers[Command.FIRST_STEP] = partial(self._open_round, 0)
        if self._round < last_round or self._step < len(self._frames) - 1:
            handlers[Command.FORWARD] = handlers[Command.GO_ON] = self._step_forward
            handlers[Command.LAST_STEP] = partial(self._open_round, last_round, step=-1)
        return handlers

    def _step_back(self) -> None:
        if self._step > 0:
            self._go_to(self._step - 1)
        else:
            self._open_round(self._round - 1, step=-1)

    def _step_forward(self) -> None:
        if self._step < len(self._frames) - 1:
            self._go_to(self._step + 1)
        else:
            self._open_round(self._round + 1)

    def _show_boneyard(self) -> None:
        self.open_sheet(BoneyardSheet(self.page.look, self._rounds[self._round], self._setup.names))

    def _open_round(self, index: int, step: int = 0) -> None:
        """Show a round at one of its steps. Step -1 is its last."""
        self._round = index
        self._frames = list(filter(self._narrator.tell, uncovered_frames(self._rounds[index])))
        self._step = step % len(self._frames)
        self._go_to(self._step)

    def _go_to(self, step: int) -> None:
        forward = step > self._step
        self._step = step
        frame = self._frames[step]
        self.page.show_frame(self._setup, frame, at_once=not forward)
        so_far = self._frames[: step + 1]
        self.page.log((line for told in so_far for line in self._narrator.tell(told)), afresh=True)
        news = tr("The round is settled.") if frame.view.outcome else self._narrator.tell(frame)[0]
        prompt = tr("Replay: {event}").format(event=news)
        self.instruct(Instruction(prompt))


def replay_of_the_last_round(window: MainWindow, match: Match) -> ReplayScreen:
    return ReplayScreen(window, match, len(match.finished_rounds) - 1)
