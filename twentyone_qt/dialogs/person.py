"""The dialogs that edit a person's name, colour and face."""

from PySide6.QtWidgets import QWidget

from twentyone_qt.art.faces import SHADES, Portrait
from twentyone_qt.art.paint import rounded
from twentyone_qt.dialogs.common import Button, ConfirmationDialog, Dialog, FormGrid
from twentyone_qt.engine.setup import LONGEST_NAME, name_fault
from twentyone_qt.language import isolated, tr
from twentyone_qt.roster import OFFERED_FACES
from twentyone_qt.storage.people import People, Person
from twentyone_qt.widgets.choice import Option, OptionButtons
from twentyone_qt.widgets.fields import TextField
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import face_picture, pixmap
from twentyone_qt.wording.terms import colour_names, emblem_names, name_complaint

_SIZE = 32


class RenameQuestion(ConfirmationDialog):
    """Asks whether a new name at a seat is the same person, or somebody else."""

    def __init__(self, old: str, new: str, parent: QWidget) -> None:
        text = tr(
            "Is {new} the same person as {old}? If you rename {old}, their matches and records "
            "take the new name. Somebody new starts with none."
        )
        super().__init__(tr("Name and Look"), text.format(old=old, new=new), tr("&Rename"), parent)
        self.somebody_new = False
        self.new_person = self.add_action(tr("Seat Somebody &New"), self._seat_somebody_new)

    def _seat_somebody_new(self) -> None:
        self.somebody_new = True
        self.accept()


class PersonDialog(Dialog):
    """Edits a new or saved person's name, colour and face."""

    def __init__(
        self, person: Person, people: People, parent: QWidget | None, *, asks_name: bool = True
    ) -> None:
        known = any(one.id == person.id for one in people)
        title = tr("Name and Look") if known else tr("New Person")
        super().__init__(title if asks_name else isolated(person.name), parent)
        self._before = person
        self._taken = [one.name for one in people if one.id != person.id]
        self._wearers = {one.colour: one.name for one in people if one.id != person.id}
        self.clash = plain_label(role="caption")
        self.name = TextField(person.name, tr("Name"), LONGEST_NAME)
        colours = (_swatch(colour, name) for colour, name in colour_names().items())
        self.colour = OptionButtons(tr("Colour"), colours, person.colour)
        emblems = (
            Option(emblem, name, face_picture(Portrait(""), _SIZE), named=False)
            for emblem, name in emblem_names().items()
        )
        self.emblem = OptionButtons(tr("Face"), emblems, person.emblem)
        rows = FormGrid()
        if asks_name:
            rows.add(tr("&Name:"), self.name)
            rows.add("", self.name.message)
        rows.add(tr("Colour:"), self.colour)
        rows.add("", self.clash)
        rows.add(tr("Face:"), self.emblem)
        self.body.addLayout(rows)
        self.name.textChanged.connect(self._check)
        self.colour.changed.connect(self._tint)
        self._tint()
        self.name.selectAll()

    @property
    def person(self) -> Person:
        return self._before.changed(
            self.name.text().strip(),
            self.colour.value or self._before.colour,
            self.emblem.value or self._before.emblem,
        )

    def _tint(self) -> None:
        wearer = self._wearers.get(self.colour.value)
        clash = tr("{name} has it too. At one table, one of you gets another.")
        self.clash.setText(clash.format(name=wearer) if wearer else "")
        shade = SHADES.get(self.colour.value, self.theme.muted)
        for variant, emblem in enumerate(OFFERED_FACES):
            picture = face_picture(Portrait(shade, variant=variant), _SIZE)
            self.emblem.buttons[emblem].setIcon(picture)

    def _check(self) -> None:
        fault = name_fault(self.name.text().strip(), self._taken)
        self.name.show_error(name_complaint(fault))
        self.buttons.button(Button.Ok).setEnabled(fault is None)


def _swatch(colour: str, name: str) -> Option:
    disc = pixmap(_SIZE, _SIZE, lambda painter, area: rounded(painter, area, 16, SHADES[colour]))
    return Option(colour, name, disc, named=False)
