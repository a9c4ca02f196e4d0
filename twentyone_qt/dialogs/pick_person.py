"""Dialogs in which one person is picked from a list."""

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from twentyone_qt.art.faces import portraits
from twentyone_qt.dialogs.common import Button, ConfirmationDialog, Dialog
from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.language import tr
from twentyone_qt.storage.people import People, Person, guest
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import face_picture


class PersonList(QComboBox):
    """A drop-down list of people, each with their face."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setIconSize(QSize(28, 28))
        self.setMinimumHeight(38)
        self._people: People = ()

    @property
    def person(self) -> Person:
        return self._people[self.currentIndex()]

    def set_people(self, people: People, current_id: str | None = None) -> None:
        with QSignalBlocker(self):
            self._people = people
            self.clear()
            for person in people:
                self.addItem(face_picture(portraits([person.seat])[0], 64), person.name, person.id)
            self.setCurrentIndex(max(self.findData(current_id), 0))


class ChangePlayerDialog(Dialog):
    """Asks who is playing the tour and the puzzles. It may be somebody new."""

    def __init__(self, current: Person, people: People, parent: QWidget | None) -> None:
        super().__init__(tr("Change Player"), parent)
        self._people = people
        self.list = PersonList(tr("Person"))
        self.list.set_people(people or (current,), current.id)
        self.new_person = QPushButton(tr("Somebody new…"), autoDefault=False)
        self.new_person.clicked.connect(self._ask_for_a_name)
        self.body.addWidget(
            plain_label(tr("Each person has their own tour, puzzles and streak."), wrap=True)
        )
        self.body.addWidget(self.list)
        self.body.addWidget(self.new_person)
        self.setMinimumWidth(420)

    def _ask_for_a_name(self) -> None:
        dialog = PersonDialog(guest(self._people), self._people, self)

        def take() -> None:
            self.list.set_people((dialog.person,))
            self.accept()
            # When two dialogs close at once, a window manager may give no window the keyboard.
            if parent := self.parentWidget():
                parent.activateWindow()

        dialog.accepted.connect(take)
        dialog.open()


class MergeDialog(ConfirmationDialog):
    """Asks whom a duplicate person should be merged into, and says what that will do."""

    def __init__(self, duplicate: Person, others: People, parent: QWidget | None) -> None:
        super().__init__(tr("Merge People"), "", tr("&Merge"), parent)
        self._duplicate = duplicate
        question = tr("{name} is the same person as:").format(name=duplicate.name)
        self.list = PersonList(question)
        self.list.set_people(others)
        self.list.setCurrentIndex(-1)
        self.list.setEnabled(bool(others))
        self.list.currentIndexChanged.connect(self._explain)
        self.body.insertWidget(0, plain_label(question, bold=True, wrap=True))
        self.body.insertWidget(1, self.list)
        self._explain()

    def _explain(self) -> None:
        is_picked = self.list.currentIndex() >= 0
        self.buttons.button(Button.Ok).setEnabled(is_picked)
        name = self._duplicate.name
        text = tr("Anybody who has sat at a table with {name} is somebody else, and is not listed.")
        if is_picked:
            text = tr(
                "The matches, stars and puzzles of {name} will count for {other}, and "
                "{name} will leave the list. You can undo this later."
            )
        self.set_long_text(self.text, text.format(name=name, other=self.list.currentText()))


class SeparateDialog(ConfirmationDialog):
    """Asks which earlier merge into a person should be undone."""

    def __init__(self, person: Person, merged: People, parent: QWidget | None) -> None:
        text = tr(
            "This person will be listed again, with the records that they had. "
            "Whatever was played since the merge stays with {name}."
        )
        super().__init__(tr("Undo Merge"), text.format(name=person.name), tr("&Undo"), parent)
        self.list = PersonList(tr("Person"))
        self.list.set_people(merged)
        self.body.insertWidget(0, self.list)
