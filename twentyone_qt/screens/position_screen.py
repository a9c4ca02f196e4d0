"""The base screen for puzzles and reviewed mistakes: one decision, its answer and the reason."""

from functools import partial

from twentyone_qt.ai import deferred
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.odds import finish_after
from twentyone_qt.ai.coach.reasons import Reason, reason_for
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.view import View
from twentyone_qt.language import tr
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.scene.items import Annotations
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.prompts import choice_between_moves, move_handlers
from twentyone_qt.screens.screen import TableScreen
from twentyone_qt.screens.table_page.action_bar import ButtonRow, Instruction
from twentyone_qt.screens.watch_screen import WatchScreen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.wording import coaching
from twentyone_qt.wording.characters import habit_text
from twentyone_qt.wording.description import describe_table
from twentyone_qt.wording.reasons import reason

_ASKING = ButtonRow(small=[Command.LEAVE])
_ANSWERED = ButtonRow(small=[Command.LEAVE, Command.BACK], main=[Command.WATCH])


class PositionScreen(TableScreen):
    """Shows a position with one decision, takes an answer, and says whether it was right and why.

    A subclass gives it one position after another, through `pose`.
    """

    buttons = _ASKING
    position: Match
    advice: Advice

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.answer: Action | None = None
        self._is_posed = False
        self._coach = BackgroundTask(self)
        self._coach.done.connect(self._take_advice)
        self._coach.failed.connect(self.finished)

    def pose_next(self) -> None:
        """Show the next position by calling `pose`, or end the series if there is none."""
        raise NotImplementedError

    def corner(self) -> tuple[str, str]:
        """The title and detail for the table's corner, such as "Puzzle 2 of 8" and its date."""
        raise NotImplementedError

    def question(self) -> str:
        return tr("Draw, or stand?") if self.advice.view.banking else tr("Buy, or stand?")

    def note_answer(self, *, is_right: bool) -> None:
        """Record the answer that has just been given."""

    def verdict(self, answer: Action) -> tuple[str, str]:
        """The verdict on an answer, and any words to put before the coach's reason."""
        return coaching.verdict_on(self.advice, answer), ""

    def pose(self, position: Match, answer: Action | None = None) -> None:
        """Show a position that waits for a decision. With an `answer`, nothing is asked."""
        self.position, self.answer, self._is_posed = position, answer, False
        self.instruct(Instruction(""))
        state = position.rounds[-1]
        self._coach.call(partial(deferred.advise, view_in(position, state, state.turn)))

    def end_series(self) -> None:
        """Remove the last position's buttons, before a card sums up the series."""
        self._is_posed = False
        self.page.set_buttons(ButtonRow((), (), ()))
        self.instruct(Instruction(""))

    def start(self) -> None:
        super().start()
        self.on_stop(self._coach.cancel)
        if self._is_posed:
            self._show()
        else:
            self.pose_next()

    def handlers(self) -> Handlers:
        handlers: Handlers = {Command.LEAVE: self.finished.emit}
        if not self._is_posed:
            return handlers
        if self.answer is None:
            return handlers | move_handlers(self.advice.view, self._take_answer)
        return handlers | {Command.GO_ON: self.pose_next, Command.WATCH: self._watch}

    @property
    def _all_seats(self) -> range:
        """Every seat's index. All habits are shown, since the answer may depend on any."""
        return range(len(self.position.setup.seats))

    def _watch(self) -> None:
        self.opened.emit(WatchScreen(self.window, self.position))

    def _take_advice(self, advice: Advice) -> None:
        self.advice, self._is_posed = advice, True
        self._show()

    def _take_answer(self, answer: Action) -> None:
        self.answer = answer
        self.note_answer(is_right=not self.advice.cost(answer))
        self._explain(answer)

    def _show(self) -> None:
        setup, view = self.position.setup, self.advice.view
        self.page.show_position(setup, view)
        known = filter(None, map(habit_text, setup.seats))
        self.page.announce([*self.corner(), *describe_table(view, setup), *known])
        if self.answer is not None:
            self._explain(self.answer)
            return
        self.page.set_buttons(_ASKING)
        self.page.annotate(Annotations(self.corner(), self._all_seats))
        # In a match the buttons count the tiles that bust, which here would often be the answer.
        question = choice_between_moves(view, setup, self.question())
        self.instruct(question._replace(details={}))
        self.page.announce_instruction()

    def _explain(self, answer: Action) -> None:
        advice, why = self.advice, reason_for(self.advice)
        words, lead_in = self.verdict(answer)
        self.page.set_buttons(_ANSWERED)
        verdict = not advice.cost(answer), words
        self.page.annotate(
            Annotations(self.corner(), self._all_seats, verdict, _ladder_wins(advice.view, why))
        )
        self.page.announce([words])
        self.instruct(
            Instruction(
                f"{lead_in} {reason(advice, self.position.setup)}".strip(),
                {Command.GO_ON: tr("Next"), Command.BACK: tr("‹ Previous")},
                shows_tile_count=why not in (Reason.LOSS_IS_SAFE, Reason.UNBEATABLE),
            )
        )
        self.page.announce_instruction()


def _ladder_wins(view: View, why: Reason) -> bool | None:
    """Whether the pay ladder shows the final lead after a win (True), a loss (False) or neither."""
    if why in (Reason.WIN_IS_TOO_SMALL, Reason.WIN_IS_ENOUGH):
        return True
    lost = finish_after(view, view.own.size, wins=False)
    return False if lost and why in (Reason.LOSS_IS_SAFE, Reason.TOTAL_IS_LOW) else None
