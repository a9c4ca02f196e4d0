"""How many play, what they are called, and which of them are people."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QWidget

from twentyone_qt.dialogs.common import Button, Dialog, Field, choice
from twentyone_qt.engine.setup import (
    HUMAN,
    LONGEST_NAME,
    REGULAR,
    SEATS,
    NameFault,
    Seat,
    name_fault,
)
from twentyone_qt.language import number, tr

DEFAULT_LEVEL = REGULAR


def default_seats(players: Sequence[str]) -> tuple[Seat, ...]:
    people = players.count(HUMAN)
    return tuple(Seat(_default_name(n, player, people), player) for n, player in enumerate(players))


def _default_name(seat: int, player: str, people: int) -> str:
    if player != HUMAN:
        return (tr("Spinner"), tr("Ivory"), tr("Ebony"), tr("Pip"), tr("Bones"))[seat]
    return tr("You") if people == 1 else tr("Player {number}").format(number=number(seat + 1))


class _Row(QWidget):
    """One seat."""

    def __init__(self, index: int, seat: Seat) -> None:
        super().__init__()
        level = DEFAULT_LEVEL if seat.player == HUMAN else seat.player
        self.kind = choice([(tr("Person"), HUMAN), (tr("Computer"), level)], seat.player)
        self.kind.setAccessibleName(tr("Who plays seat {seat}").format(seat=number(index + 1)))
        label = tr("Name of seat {seat}").format(seat=number(index + 1))
        self.name = Field(seat.name, label, LONGEST_NAME)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.kind)
        layout.addWidget(self.name, 1)

    @property
    def seat(self) -> Seat:
        return Seat(self.name.edit.text().strip(), self.kind.currentData())


class PlayersDialog(Dialog):
    """Fills the seats."""

    def __init__(self, seats: Sequence[Seat], parent: QWidget | None = None) -> None:
        super().__init__(tr("Players"), parent)
        self._complaints = {
            NameFault.EMPTY: tr("Type a name."),
            NameFault.TOO_LONG: tr("Use 24 characters or fewer."),
            NameFault.UNPRINTABLE: tr("Use printable characters only."),
            NameFault.TAKEN: tr("Another seat has this name."),
        }
        spare = default_seats([DEFAULT_LEVEL] * max(SEATS))[len(seats) :]
        self.count = choice([(number(count), count) for count in SEATS], len(seats))
        self.count.setMaximumWidth(2 * self.count.sizeHint().width())
        self.rows = [_Row(index, seat) for index, seat in enumerate((*seats, *spare))]
        self._form = QFormLayout()
        self._form.addRow(tr("&Seats:"), self.count)
        widest = max(map(self.fontMetrics().horizontalAdvance, self._complaints.values()))
        for index, row in enumerate(self.rows):
            self._form.addRow(tr("Seat {seat}:").format(seat=number(index + 1)), row)
            row.name.message.setMinimumWidth(widest)
            row.kind.currentIndexChanged.connect(self._rename_defaults)
            row.name.changed.connect(self._check)
        self.body.addLayout(self._form)
        self.body.addStretch()
        self.count.currentIndexChanged.connect(self._rename_defaults)
        self.resize(self.sizeHint())  # Room for five, so that the buttons stay where they are.
        self._check()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(row.seat for row in self.rows[: self.count.currentData()])

    def _rename_defaults(self) -> None:
        """A name that nobody chose follows its seat: "Pass to You" would help no one."""
        fitting = default_seats([seat.player for seat in self.seats])
        for index, (row, seat) in enumerate(zip(self.rows, fitting, strict=False)):
            defaults = [_default_name(index, *kind) for kind in ((HUMAN, 1), (HUMAN, 2), ("", 0))]
            if row.seat.name in defaults:
                row.name.edit.setText(seat.name)
        self._check()

    def _check(self) -> None:
        names = [seat.name for seat in self.seats]
        faults = [name_fault(name, names[:index]) for index, name in enumerate(names)]
        for index, row in enumerate(self.rows):
            self._form.setRowVisible(row, index < len(names))
        for row, fault in zip(self.rows, faults, strict=False):
            row.name.complain(self._complaints[fault] if fault else "")
        self.buttons.button(Button.Ok).setEnabled(not any(faults))
