"""A level for each computer."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from twentyone_qt.dialogs.common import Dialog, choice, plain
from twentyone_qt.engine.setup import HUMAN, LEVELS, Seat
from twentyone_qt.language import tr
from twentyone_qt.wording.terms import level_name, level_words


class OpponentsDialog(Dialog):
    """Picks the levels."""

    def __init__(self, seats: Sequence[Seat], parent: QWidget | None = None) -> None:
        super().__init__(tr("Opponents"), parent)
        self._seats = seats
        self.levels: dict[int, QComboBox] = {}
        self._grid = QGridLayout()
        self.body.addLayout(self._grid)
        self.body.addWidget(plain(tr("A computer sees only what a person in its seat would see.")))
        for index, seat in enumerate(seats):
            if seat.player != HUMAN:
                self._add_row(index, seat)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            replace(seat, player=self.levels[index].currentData()) if index in self.levels else seat
            for index, seat in enumerate(self._seats)
        )

    def _add_row(self, index: int, seat: Seat) -> None:
        box = self.levels[index] = choice([(level_name(one), one) for one in LEVELS], seat.player)
        box.setAccessibleName(tr("Level of {name}").format(name=seat.name))
        description = plain()
        widths = (
            self.fontMetrics().horizontalAdvance(level_words(level).style) for level in LEVELS
        )
        description.setMinimumWidth(max(widths))

        def describe() -> None:
            description.setText(level_words(box.currentData()).style)
            box.setAccessibleDescription(description.text())

        describe()
        box.currentIndexChanged.connect(describe)
        for column, widget in enumerate((plain(seat.name, bold=True), box, description)):
            self._grid.addWidget(widget, index, column)
