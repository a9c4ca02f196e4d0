"""The screen on which the open match is played."""

from functools import partial

from PySide6.QtCore import QPoint, Signal

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.obvious import obvious_move
from twentyone_qt.ai.coach.reasons import is_clear_mistake
from twentyone_qt.ai.players.habits import habit_at
from twentyone_qt.engine.actions import DRAW, Action
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import View
from twentyone_qt.features.match.hand_off import HandOff
from twentyone_qt.features.match.hand_over import fill_hand_over_menu, open_seat_menu
from twentyone_qt.features.match.rules_sheet import RulesSheet
from twentyone_qt.features.match.stop_dialog import StopDialog
from twentyone_qt.features.people.rivals import against_characters
from twentyone_qt.features.people.seating import with_current_names
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel, WaitingFor
from twentyone_qt.model.grader import Grader
from twentyone_qt.scene.items import Annotations
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.match_kind import MatchKind
from twentyone_qt.screens.play_screen import PlayScreen
from twentyone_qt.screens.prompts import routine_text
from twentyone_qt.screens.replay_screen import replay_of_the_last_round
from twentyone_qt.screens.table_page.action_bar import ButtonRow, Instruction
from twentyone_qt.screens.table_page.boneyard_sheet import BoneyardSheet
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import with_id
from twentyone_qt.storage.sql import IDS_OF
from twentyone_qt.wording import coaching


class MatchScreen(PlayScreen):
    """The screen on which the current match is played. The match is saved at every move."""

    match_ended = Signal(object)
    review_wanted = Signal(object)

    def __init__(self, window: MainWindow, data: UserData, grader: Grader, kind: MatchKind) -> None:
        super().__init__(window)
        self._kind = kind
        self._data = data
        self._grader = grader
        self._recovered_at: Match | None = None

    @property
    def match(self) -> Match:
        return self.model.match

    def create_model(self) -> GameModel:
        model = GameModel(self._stored_match(), self._data.open_match.save)
        model.is_routine = self._is_routine
        self._hand_off = HandOff(self, model)
        self._annotate(model.match)
        return model

    def start(self) -> None:
        setup = self._stored_match().setup
        self._known_habits = self._seats_met_before(setup)
        has_secrets = setup.solo_seat is None and not setup.open_table
        self.buttons = ButtonRow([Command.COVER, Command.HINT] if has_secrets else [Command.HINT])
        self._warned_of: Action | None = None
        self._turning_up = False
        """Whether the game is turning up a tile for a person, who may already buy or stand."""
        self._early_choice: Command | None = None
        self.listen(self._data.changed, self._follow_names)
        self.on_stop(self._grader.cancel)
        self.on_stop(self.window.menus.hand_over_menu.hide)
        super().start()
        self.listen(self.page.seat_clicked, self._open_seat_menu)

    def handlers(self) -> Handlers:
        handlers = super().handlers() | self._hand_off.handlers() | self._menu_handlers()
        if self._turning_up:
            handlers.pop(Command.SKIP, None)
            for command in (Command.DRAW, Command.STAND):
                handlers[command] = partial(self._choose_early, command)
        if self.model.can_cover:
            handlers[Command.COVER] = self.model.cover
        return handlers

    def instruction(self) -> Instruction:
        if self._kind.is_fixed and self.model.prompt.wanted is WaitingFor.NOTHING:
            return Instruction("", {Command.GO_ON: tr("See how you did")})
        return super().instruction()

    def recover(self) -> None:
        # Restart only once for each position, or an error in `start` would loop for ever.
        if self._data.open_match.match != self._recovered_at:
            self._recovered_at = self._data.open_match.match
            self.restart()

    def go_on(self) -> None:
        if self.model.prompt.wanted is WaitingFor.NOTHING:
            self.match_ended.emit(self.match)
        else:
            super().go_on()

    def choose(self, action: Action) -> None:
        if self._data.settings.preferences.warn and action != self._warned_of:
            self.coach.consult(partial(self._warn_or_play, action))
        else:
            super().choose(action)

    def show_prompt(self) -> None:
        model = self.model
        wanted = model.prompt.wanted
        self._warned_of = None
        if wanted is not WaitingFor.TABLE:
            self._turning_up = wanted is WaitingFor.ROUTINE and bool(model.view.shows)
        super().show_prompt()
        if wanted is WaitingFor.ROUTINE:
            self.page.announce([routine_text(model.view)])
        elif (
            wanted is WaitingFor.DECISION
            and self.match.setup.seats[model.view.turn or 0].always_hinted
        ):
            self.window.command_actions.trigger(Command.HINT)
        if not model.watching:
            choice, self._early_choice = self._early_choice, None
            if choice:
                self.window.command_actions.trigger(choice)
        if wanted in (WaitingFor.NEXT_ROUND, WaitingFor.NOTHING):
            self._between_rounds()

    def _between_rounds(self) -> None:
        match = self.match
        self._annotate(match)
        is_playing_on = match.decided_after and match.deal is None and not match.finished
        if not match.rounds and (names := self._newcomers()):
            sheet = RulesSheet(self.page.look, match.setup, names)
            self.open_sheet(sheet, then=self.go_on)
        elif not match.rounds or is_playing_on:
            self.go_on()  # There is no new result to look at.
        elif match.setup.human_seats:
            self._grader.grade(match)  # Grade now, while no animation needs the processor.

    def _newcomers(self) -> list[str]:
        """The names of the seated people who have never played. The tour has none: it teaches."""
        if self._kind.is_fixed:
            return []
        query = f"""SELECT 1 FROM seats JOIN matches USING (file)
            WHERE owner IN {IDS_OF} AND rounds_played > 0 LIMIT 1"""
        seated = (with_id(self._data.people, seat.person or "") for seat in self.match.setup.seats)
        return [one.name for one in seated if one and not self._data.db.value(query, one.id)]

    def _menu_handlers(self) -> Handlers:
        """The commands of the Match menu that make sense now."""
        match = self.match
        can_change = not self._kind.is_fixed
        handlers: Handlers = {}
        if can_change and match.setup.human_seats and not match.finished:
            menu = self.window.menus.hand_over_menu
            handlers[Command.HAND_OVER] = partial(fill_hand_over_menu, menu, self.model)
        if can_change and not match.finished:
            handlers[Command.STOP] = self._ask_when_to_stop
        if self.model.view.outcome and not self.model.watching:
            handlers[Command.BONEYARD] = self._show_boneyard
        if match.finished_rounds:
            handlers[Command.REPLAY] = self._replay
        if match.setup.human_seats and match.finished:
            handlers[Command.REVIEW] = lambda: self.review_wanted.emit(self.match)
        return handlers

    def _open_seat_menu(self, seat: int, point: QPoint) -> None:
        is_a_persons = seat in self.match.setup.human_seats
        if is_a_persons and Command.HAND_OVER in self.handlers() and not self.model.watching:
            open_seat_menu(self, self.model, seat, point)

    def _ask_when_to_stop(self) -> None:
        self.hurry()  # The round may have been paid already, which the table must show first.
        dialog = StopDialog(self.match, self.window)
        dialog.later.clicked.connect(self.model.cut_short)
        dialog.now.clicked.connect(self._stop_now)
        self.open_dialog(dialog)

    def _stop_now(self) -> None:
        self.model.stop_the_match()
        self.match_ended.emit(self.match)

    def _annotate(self, match: Match) -> None:
        corner = self._kind.corner(match) if self._kind.corner else ("", "")
        self.page.annotate(Annotations(corner, self._known_habits))

    def _seats_met_before(self, setup: Setup) -> list[int]:
        """The seats of the characters whom a person at this table has finished a match against."""
        people = filter(None, (self._data.owner_of(setup.seats[n]) for n in setup.human_seats))
        met = {name for person in people for name in against_characters(self._data.db, person)}
        return [index for index, seat in enumerate(setup.seats) if seat.character in met]

    def _replay(self) -> None:
        self.opened.emit(replay_of_the_last_round(self.window, self.match))

    def _stored_match(self) -> Match:
        """The open match, with each person under the name that they have now."""
        assert self._data.open_match.match
        return with_current_names(self._data.open_match.match, self._data.everyone)

    def _follow_names(self) -> None:
        if (
            self._data.open_match.match
            and self._stored_match().setup.seats != self.match.setup.seats
        ):
            self.restart()

    def _choose_early(self, command: Command) -> None:
        self._early_choice = command
        self.hurry()

    def _show_boneyard(self) -> None:
        self.open_sheet(
            BoneyardSheet(self.page.look, self.match.rounds[-1], self.match.setup.names)
        )

    def _warn_or_play(self, action: Action, advice: Advice | None) -> None:
        if not (advice and is_clear_mistake(advice, action)):
            super().choose(action)
            return
        self._warned_of = action
        command = Command.DRAW if action == DRAW else Command.STAND
        anyway = coaching.anyway(action, self.model.view)
        usual = self.instruction()
        self.instruct(usual._replace(labels={**usual.labels, command: anyway}))
        self.advise(tr("Wait! {judgement}").format(judgement=coaching.best_move(advice)), advice)
        self.page.announce([tr("Choose it again to go ahead.")])

    def _is_routine(self, view: View) -> bool:
        if not view.shows:
            return obvious_move(view) is not None
        when = self._data.settings.preferences.pick_turn_up
        habit = habit_at(view, view.banker)
        hides_from_nobody = self.match.setup.solo_seat is not None or self.match.setup.open_table
        is_idle = hides_from_nobody and not (habit and habit.reads_tiles)
        return when == "always" or (when == "alone" and is_idle)
