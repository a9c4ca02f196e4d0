"""Playing at the table: events go from the model to the page, and input goes back."""

from functools import partial

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.view import Frame
from twentyone_qt.language import tr
from twentyone_qt.model.coach import Coach
from twentyone_qt.model.game import GameModel, WaitingFor
from twentyone_qt.scene.timing import pause_before_a_move
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import SHOW_COMMANDS, Command
from twentyone_qt.screens.prompts import instruction_for, move_handlers
from twentyone_qt.screens.screen import TableScreen
from twentyone_qt.screens.table_page.action_bar import Instruction
from twentyone_qt.wording import coaching
from twentyone_qt.wording.description import describe_own_hand
from twentyone_qt.wording.narration import Narrator


class PlayScreen(TableScreen):
    """The base of the screens on which a person plays rounds, such as `MatchScreen`.

    It owns a `GameModel`, shows its events on the table, and passes the person's moves to it.
    """

    model: GameModel
    rounds_in_the_log = 30
    """How many of the latest rounds the log shows when the screen starts."""

    def create_model(self) -> GameModel:
        """Make the model that the screen plays, each time that it starts."""
        raise NotImplementedError

    def start(self) -> None:
        super().start()
        model = self.model = self.create_model()
        model.setParent(self)
        self.coach = Coach(model)
        self._narrator = Narrator(model.match.setup, model.match.setup.solo_seat)
        self._skipping = False
        for cleanup in (model.deleteLater, model.stop, self.coach.forget):
            self.on_stop(cleanup)
        model.happened.connect(self._show)
        model.prompted.connect(self.show_prompt)
        self.listen(self.page.animation_finished, self._proceed)
        self.listen(self.window.input_watcher.dialog_closed, self._proceed)
        recalled = model.recall(self.rounds_in_the_log)
        self.page.log(line for frame in recalled for line in self._narrator.tell(frame))
        model.start()

    def handlers(self) -> Handlers:
        match self.model.prompt.wanted:
            case WaitingFor.DECISION:
                hint = partial(self.coach.consult, self._hint)
                return move_handlers(self.model.view, self.choose) | {Command.HINT: hint}
            case (
                WaitingFor.BUST_SEEN | WaitingFor.ROOM | WaitingFor.NEXT_ROUND | WaitingFor.NOTHING
            ):
                return {Command.GO_ON: self.go_on}
            case WaitingFor.TABLE | WaitingFor.COMPUTER:
                return {Command.SKIP: partial(self.hurry, Command.SKIP)}
            case _:
                return {}

    def instruction(self) -> Instruction:
        return instruction_for(self.model)

    def choose(self, action: Action) -> None:
        """Play the legal action that the person whose turn it is has picked."""
        self.model.submit(action, self.model.prompt.ticket)

    def go_on(self) -> None:
        self.model.go_on(self.model.prompt.ticket)

    def advise(self, headline: str, advice: Advice) -> None:
        self.model.note_aid()
        self.page.advise(headline, advice)

    def hurry(self, key: Command | None = None) -> None:
        """Finish the animation on any input, without acting on a turn that has not been seen.

        Enter and Skip also skip the rest of the round, if no person has a decision left in it.
        """
        if self.model.watching:
            self._skipping |= key in (Command.GO_ON, Command.SKIP) and self.model.people_are_done
            self.model.catch_up()
            self.page.finish_animation()

    def click(self, action: Action | None) -> None:
        shows = self.model.view.shows
        if self.model.watching:
            self.hurry()
        elif action in shows:
            self.window.command_actions.trigger(SHOW_COMMANDS[shows.index(action)])
        else:
            super().click(action)

    def show_prompt(self) -> None:
        """Show and announce what the model is now waiting for."""
        model = self.model
        self._skipping &= model.watching
        pause = pause_before_a_move(model.view, model.match.setup)
        model.computer.pause = 0 if self._skipping else round(pause * self.page.pace)
        instruction = self.instruction()
        self.instruct(instruction)
        if not model.watching:
            self.page.announce(describe_own_hand(model.view, model.match.setup))
            self.page.announce_instruction()

    def _proceed(self) -> None:
        # Behind a dialog, nobody would see the computers play. Tiles are still covered.
        unseen = self.window.input_watcher.behind_a_dialog and self.model.awaited is None
        if not (unseen or self.page.is_animating):
            self.model.proceed()

    def _hint(self, advice: Advice | None) -> None:
        if advice:
            self.advise(coaching.best_move(advice), advice)
        else:
            prompt = tr("The coach has no answer this time.")
            self.instruct(self.instruction()._replace(prompt=prompt))
            self.page.announce([prompt])

    def _show(self, frame: Frame, public: Frame) -> None:
        lines = self._narrator.tell(public)
        self.page.show_frame(self.model.match.setup, frame, lines, at_once=self._skipping)
