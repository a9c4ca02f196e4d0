"""The dialog that asks how many seats a match has, and how many of them are people."""

from PySide6.QtWidgets import QWidget

from twentyone_qt.dialogs.common import Dialog
from twentyone_qt.engine.setup import SEATS
from twentyone_qt.language import number, tr
from twentyone_qt.widgets.choice import Option, OptionButtons
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import pips_picture


class PlayersDialog(Dialog):
    """Asks for the number of seats and the number of people. Computers take the other seats."""

    def __init__(self, seats: int, people: int, parent: QWidget | None) -> None:
        super().__init__(tr("Players"), parent)
        self.count = self._add_question(tr("How many play?"), SEATS, seats)
        self.people = self._add_question(
            tr("How many of them are people?"), range(max(SEATS) + 1), people
        )
        self.count.changed.connect(self._limit_the_people)
        self._limit_the_people()

    def _add_question(self, question: str, answers: range, current: int) -> OptionButtons:
        options = (
            Option(count, number(count), pips_picture(count, self.theme)) for count in answers
        )
        buttons = OptionButtons(question, options, current)
        self.body.addWidget(plain_label(question, bold=True))
        self.body.addWidget(buttons)
        return buttons

    def _limit_the_people(self) -> None:
        self.people.show_value(min(self.people.value, self.count.value))
        for people in range(max(SEATS) + 1):
            self.people.buttons[people].setEnabled(people <= self.count.value)
