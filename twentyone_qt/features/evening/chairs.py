"""The five chairs in which people sit down, before a match and between matches."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QWidget

from twentyone_qt.art.faces import portraits
from twentyone_qt.art.theme import Spacing
from twentyone_qt.dialogs.person import PersonDialog, RenameQuestion
from twentyone_qt.engine.setup import REGULAR, name_fault
from twentyone_qt.features.evening.chair import Chair
from twentyone_qt.features.evening.opponents_dialog import OpponentsDialog
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.features.people.rivals import against_characters
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr
from twentyone_qt.screens.screen import Screen
from twentyone_qt.storage.people import Person, called
from twentyone_qt.wording.terms import name_complaint


class Chairs(QWidget):
    """A row of chairs, through which the players change a `TablePlan`."""

    changed = Signal()
    """Emitted when the seating plan or the `complaint` has changed."""

    def __init__(
        self, screen: Screen, data: UserData, plan: TablePlan, *, is_small: bool = False
    ) -> None:
        super().__init__()
        self.plan = plan
        self.complaint = ""
        """Why a match cannot start with the chairs as they are, or "" if it can."""
        self._screen = screen
        self._data = data
        look = screen.page.look
        self.chairs = [Chair(index, look, is_small=is_small) for index in range(len(plan.chairs))]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(Spacing.S)
        for index, chair in enumerate(self.chairs):
            row.addWidget(chair, 1)
            screen.listen(chair.picked, partial(self._pick, index))
            screen.listen(chair.name.editingFinished, self.take_names)
            screen.listen(chair.face.clicked, self.after_names(partial(self._click_face, index)))
            screen.listen(chair.hints.clicked, partial(self._tick_hints, index))

    @property
    def spoken_text(self) -> list[str]:
        taken = (chair for chair in self.chairs if chair.name.text())
        return [f"{chair.name.text()}: {chair.caption.text()}" for chair in taken]

    @property
    def is_being_typed_in(self) -> bool:
        return any(chair.name.hasFocus() or chair.list.hasFocus() for chair in self.chairs)

    def show_plan(self) -> None:
        plan = self.plan
        faces = iter(portraits(plan.seats))
        saved = tuple(filter(plan.is_saved, plan.people))
        for chair, seat in zip(self.chairs, plan.chairs, strict=True):
            chair.show_seat(seat, next(faces) if seat else None, saved)
        self.complaint = "" if plan.setup else tr("A match needs at least two players.")
        self.changed.emit()

    def after_names(self, then: Callable[[], object]) -> Callable[..., object]:
        """Wrap a handler so that it runs only after any name still being typed has been seated."""
        return lambda *_: self.take_names() and then()

    def take_names(self) -> bool:
        """Seat the people whose names were typed. Return False if a name is refused or queried."""
        for index, chair in enumerate(self.chairs):
            if not (name := chair.typed):
                continue
            if fault := name_fault(name, self.plan.other_peoples_names(index)):
                self.complaint = name_complaint(fault)
                self._screen.page.announce([self.complaint])
                self.changed.emit()
                return False
            chair.name.setModified(False)
            here = self.plan.person_in(index)
            if here and self.plan.is_saved(here) and not called(self.plan.people, name):
                self._ask_whether_to_rename(index, here, name)
                return False
            self.plan.seat_by_name(index, name)
            self.show_plan()
        return True

    def ask(self, dialog: QDialog, change: Callable[[], None]) -> None:
        """Open a dialog, and call `change` to update the seating plan if it is accepted."""
        dialog.accepted.connect(change)
        dialog.accepted.connect(self.show_plan)
        dialog.rejected.connect(self.show_plan)
        self._screen.open_dialog(dialog)

    def ask_for_levels(self) -> None:
        people = filter(None, map(self.plan.person_in, range(len(self.plan.chairs))))
        person = next(filter(self.plan.is_saved, people), None)
        records = against_characters(self._data.db, person) if person else {}
        dialog = OpponentsDialog(self.plan.seats, records, self._screen.window)
        self.ask(dialog, lambda: self.plan.set_seats(dialog.seats))

    def _ask_whether_to_rename(self, index: int, person: Person, name: str) -> None:
        question = RenameQuestion(person.name, name, self._screen.window)

        def answer() -> None:
            if question.somebody_new:
                self.plan.seat_by_name(index, name)
            else:
                self.plan.seat_person(index, person.changed(name, person.colour, person.emblem))

        self.ask(question, answer)

    def _pick(self, index: int, choice: Person | str | None) -> None:
        if isinstance(choice, Person):
            self.plan.seat_person(index, choice)
        elif choice:
            self.plan.seat_computer(index, choice)
        else:
            self.plan.chairs[index] = None
        self.show_plan()

    def _tick_hints(self, index: int, _checked: bool = False) -> None:
        self.plan.set_always_hinted(index, self.chairs[index].hints.isChecked())

    def _click_face(self, index: int) -> None:
        if person := self.plan.person_in(index):
            dialog = PersonDialog(person, self.plan.people, self._screen.window, asks_name=False)
            self.ask(dialog, lambda: self.plan.seat_person(index, dialog.person))
        elif self.plan.chairs[index]:
            self.ask_for_levels()
        else:
            self._pick(index, REGULAR)
