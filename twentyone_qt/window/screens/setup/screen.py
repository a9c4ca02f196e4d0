"""Setting up a match."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog

from twentyone_qt.analysis.statistics import against_characters, tally
from twentyone_qt.dialogs.opponents import OpponentsDialog
from twentyone_qt.dialogs.person import PersonDialog, RenameQuestion
from twentyone_qt.dialogs.players import PlayersDialog
from twentyone_qt.dialogs.stakes import StakesDialog
from twentyone_qt.engine.setup import HUMAN, REGULAR, SEATS, Setup, name_fault
from twentyone_qt.model import new_matches
from twentyone_qt.model.user_data import UserData
from twentyone_qt.storage.people import Person, called, with_id
from twentyone_qt.window.actions import Handlers
from twentyone_qt.window.commands import Command
from twentyone_qt.window.common.screen import Screen
from twentyone_qt.window.main_window import MainWindow
from twentyone_qt.window.screens.setup.card import SetupCard
from twentyone_qt.wording.result import tally_text
from twentyone_qt.wording.terms import name_complaint


class SetupScreen(Screen):
    """Lets the players fill the chairs and set the stakes, and then starts the match."""

    def __init__(self, window: MainWindow, data: UserData, together: bool | None) -> None:
        """`together` asks for a table of several people, or of just one. None keeps the last."""
        super().__init__(window)
        self._data = data
        self.plan = new_matches.first_plan(data, together)

    @property
    def setup(self) -> Setup | None:
        return self.plan.setup

    def start(self) -> None:
        super().start()
        self._card = SetupCard(self.page.look)
        for index, chair in enumerate(self._card.chairs):
            self.listen(chair.picked, partial(self._pick, index))
            self.listen(chair.name.editingFinished, self._take_names)
            self.listen(chair.face.clicked, self._after_names(partial(self._click_face, index)))
        self._show_plan()
        self.page.add_card(self._card)

    def handlers(self) -> Handlers:
        handlers: Handlers = {Command.PLAYERS: self._ask_how_many}
        if any(seat.player != HUMAN for seat in self.plan.seats):
            handlers[Command.OPPONENTS] = self._ask_for_levels
        handlers |= {Command.STAKES: self._ask_for_stakes, Command.GO_ON: self._start_match}
        others: Handlers = {
            Command.DEAL_CODE: self._card.show_code_field,
            Command.LEAVE: self.finished.emit,
        }
        return others | {command: self._after_names(one) for command, one in handlers.items()}

    def _after_names(self, then: Callable[[], object]) -> Callable[..., object]:
        """Wrap a handler, so that a name that is still being typed is taken first."""
        return lambda *_: self._take_names() and then()

    def _take_names(self) -> bool:
        """Seat whoever has been typed in, and say whether that needed no question or complaint."""
        for index, chair in enumerate(self._card.chairs):
            if not (name := chair.typed):
                continue
            if fault := name_fault(name, self.plan.other_peoples_names(index)):
                self._card.message.setText(name_complaint(fault))
                self.page.announce([name_complaint(fault)])
                return False
            chair.name.setModified(False)
            here = self.plan.person_in(index)
            if here and self.plan.is_saved(here) and not called(self.plan.people, name):
                self._ask_whether_to_rename(index, here, name)
                return False
            self.plan.seat_by_name(index, name)
            self._show_plan()
        return True

    def _ask_whether_to_rename(self, index: int, person: Person, name: str) -> None:
        question = RenameQuestion(person.name, name, self.window)

        def answer() -> None:
            if question.somebody_new:
                self.plan.seat_by_name(index, name)
            else:
                self.plan.seat_person(index, person.changed(name, person.colour, person.emblem))

        self._ask(question, answer)

    def _pick(self, index: int, choice: Person | str | None) -> None:
        if isinstance(choice, Person):
            self.plan.seat_person(index, choice)
        elif choice:
            self.plan.seat_computer(index, choice)
        else:
            self.plan.chairs[index] = None
        self._show_plan()

    def _click_face(self, index: int) -> None:
        if person := self.plan.person_in(index):
            dialog = PersonDialog(person, self.plan.people, self.window, asks_name=False)
            self._ask(dialog, lambda: self.plan.seat_person(index, dialog.person))
        elif self.plan.chairs[index]:
            self._ask_for_levels()
        else:
            self._pick(index, REGULAR)

    def _ask_how_many(self) -> None:
        people = sum(seat.player == HUMAN for seat in self.plan.seats)
        dialog = PlayersDialog(max(len(self.plan.seats), min(SEATS)), people, self.window)
        self._ask(dialog, lambda: self.plan.resize(dialog.count.value, dialog.people.value))

    def _ask_for_levels(self) -> None:
        people = filter(None, map(self.plan.person_in, range(len(self.plan.chairs))))
        everyone, records = self._data.registry.everyone, {}
        if person := next(filter(None, (with_id(everyone, one.id) for one in people)), None):
            records = against_characters(self._data.index.summaries, everyone, person)
        dialog = OpponentsDialog(self.plan.seats, records, self.window)
        self._ask(dialog, lambda: self.plan.set_seats(dialog.seats))

    def _ask_for_stakes(self) -> None:
        dialog = StakesDialog(self.plan.setup or self.plan.stakes, self.window)

        def take() -> None:
            self.plan.stakes = dialog.setup

        self._ask(dialog, take)

    def _ask(self, dialog: QDialog, change: Callable[[], None]) -> None:
        dialog.accepted.connect(change)
        dialog.accepted.connect(self._show_plan)
        dialog.rejected.connect(self._show_plan)
        self.open_dialog(dialog)

    def _start_match(self) -> None:
        if self.plan.setup:
            code = " ".join(self._card.code.text().split())
            new_matches.start(self._data, self.plan, code or None)

    def _show_plan(self) -> None:
        wins = ""
        if setup := self.plan.setup:
            removed = (person for person in self._data.registry.everyone if person.removed)
            people = (*removed, *self.plan.people)
            wins = tally_text(setup, tally(self._data.index.summaries, people, setup))
        self._card.show_plan(self.plan, wins)
        self._card.buttons[Command.OPPONENTS].setVisible(Command.OPPONENTS in self.handlers())
        self.changed.emit()
