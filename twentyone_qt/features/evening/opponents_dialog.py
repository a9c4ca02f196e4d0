"""The dialog in which the computer opponents are picked."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from twentyone_qt.art.faces import portraits
from twentyone_qt.dialogs.common import Dialog
from twentyone_qt.engine.setup import HUMAN, LEVELS, Seat, name_key
from twentyone_qt.features.people.seating import computer
from twentyone_qt.language import isolated, number, tr
from twentyone_qt.roster import OPPONENTS
from twentyone_qt.widgets.choice import Option, OptionButtons
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import face_picture
from twentyone_qt.wording.characters import note_on
from twentyone_qt.wording.terms import level_name

_BY_LEVEL = {level: [one.seat for one in OPPONENTS if one.level == level] for level in LEVELS}


class OpponentsDialog(Dialog):
    """The dialog in which each computer seat's level and named opponent are picked."""

    def __init__(
        self, seats: Sequence[Seat], records: Mapping[str, tuple[int, int]], parent: QWidget | None
    ) -> None:
        """`records` maps each character met to (matches finished ahead of it, matches played)."""
        super().__init__(tr("Opponents"), parent)
        self.seats = list(seats)
        self._records = records
        self.levels: dict[int, OptionButtons] = {}
        self.faces: dict[int, OptionButtons] = {}
        self.notes: dict[int, QLabel] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        self.body.addLayout(grid)
        fair = tr("A computer sees only what a person in its seat would see.")
        self.body.addWidget(plain_label(fair, role="caption"))
        for index, seat in enumerate(seats):
            if seat.player != HUMAN:
                self._add_rows(grid, index)
        self.setMinimumWidth(round(640 * self.zoom))
        self._refresh()

    def _add_rows(self, grid: QGridLayout, index: int) -> None:
        seat, place = self.seats[index], number(index + 1)
        levels = (Option(level, level_name(level)) for level in LEVELS)
        faces = (
            Option(choice, one.name, face_picture(portraits([one])[0]), named=False)
            for choice, one in enumerate(_BY_LEVEL[seat.player])
        )
        self.levels[index] = OptionButtons(
            tr("Level of seat {seat}").format(seat=place), levels, seat.player
        )
        self.faces[index] = OptionButtons(tr("Who plays seat {seat}").format(seat=place), faces, 0)
        self.notes[index] = plain_label(wrap=True)
        self.levels[index].changed.connect(partial(self._pick_level, index))
        self.faces[index].changed.connect(partial(self._pick_face, index))
        grid.addWidget(self.levels[index], 2 * index, 0)
        grid.addWidget(self.faces[index], 2 * index, 1)
        grid.addWidget(self.notes[index], 2 * index + 1, 0, 1, 2)

    def _pick_level(self, index: int) -> None:
        self.seats[index] = computer(self.levels[index].value, self.seats)
        self._refresh()

    def _pick_face(self, index: int) -> None:
        self.seats[index] = _BY_LEVEL[self.seats[index].player][self.faces[index].value]
        self._refresh()

    def _refresh(self) -> None:
        for index, faces in self.faces.items():
            seat = self.seats[index]
            taken = {name_key(other.name) for other in self.seats if other is not seat}
            choices = _BY_LEVEL[seat.player]
            for one, button in zip(choices, faces.buttons.values(), strict=True):
                button.setIcon(face_picture(portraits([one])[0]))
                button.setAccessibleName(one.name)
                button.setToolTip(one.name)
                button.setAccessibleDescription(self._note_on(one))
                button.setEnabled(name_key(one.name) not in taken)
            faces.show_value(choices.index(seat) if seat in choices else None)
            self.notes[index].setText(f"{isolated(seat.name)}: {self._note_on(seat)}")

    def _note_on(self, seat: Seat) -> str:
        return note_on(seat, self._records.get(seat.character or ""))
