"""The summary of a new match, from which the three set-up dialogs open."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from twentyone_qt.dialogs.common import Button, Dialog, plain
from twentyone_qt.dialogs.opponents import OpponentsDialog
from twentyone_qt.dialogs.players import DEFAULT_LEVEL, PlayersDialog, default_seats
from twentyone_qt.dialogs.stakes import StakesDialog
from twentyone_qt.engine.setup import HUMAN, Setup
from twentyone_qt.language import Money, listed, number, tr
from twentyone_qt.wording.terms import level_name, rules_name


def against_the_computer() -> Setup:
    return Setup(default_seats([HUMAN, DEFAULT_LEVEL, DEFAULT_LEVEL]))


def pass_and_play() -> Setup:
    return Setup(default_seats([HUMAN, HUMAN]))


class NewMatchDialog(Dialog):
    """Shows what has been chosen, and starts the match."""

    def __init__(self, setup: Setup, parent: QWidget | None = None) -> None:
        super().__init__(tr("New Match"), parent)
        self.setup = setup
        self._grid = QGridLayout()
        self._grid.setColumnMinimumWidth(0, 52 * self.fontMetrics().averageCharWidth())
        self._grid.setColumnStretch(0, 1)
        self._grid.setHorizontalSpacing(20)
        self.body.addLayout(self._grid)
        self._players, self.players_button = self._section(tr("Players"), tr("&Players…"))
        self._opponents, self.opponents_button = self._section(tr("Opponents"), tr("&Opponents…"))
        self._stakes, self.stakes_button = self._section(tr("Stakes"), tr("Sta&kes…"))
        self.players_button.clicked.connect(self._open_players)
        self.opponents_button.clicked.connect(self._open_opponents)
        self.stakes_button.clicked.connect(self._open_stakes)
        self.code = QLineEdit()
        self.code.setAccessibleName(tr("Deal code"))
        self.body.addWidget(plain(tr("Deal code (optional)"), bold=True))
        self.body.addWidget(self.code)
        note = tr("The same code gives the same tiles. Such a match stays out of the statistics.")
        self.body.addWidget(plain(note))
        self.buttons.button(Button.Ok).setText(tr("&Start"))
        self._summarise(setup)

    @property
    def deal_code(self) -> str | None:
        return self.code.text().strip() or None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.buttons.button(Button.Ok).setFocus()

    def _section(self, title: str, button_text: str) -> tuple[QLabel, QPushButton]:
        row = self._grid.rowCount()
        summary = plain(wrap=True)
        button = QPushButton(button_text)
        summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        summary.setContentsMargins(0, 0, 0, 8)
        self._grid.addWidget(plain(title, bold=True), row, 0)
        self._grid.addWidget(summary, row + 1, 0)
        self._grid.addWidget(button, row, 1, 2, 1, Qt.AlignmentFlag.AlignTop)
        return summary, button

    def _open_players(self) -> None:
        self._open_seats(PlayersDialog(self.setup.seats, self))

    def _open_opponents(self) -> None:
        self._open_seats(OpponentsDialog(self.setup.seats, self))

    def _open_seats(self, dialog: PlayersDialog | OpponentsDialog) -> None:
        dialog.accepted.connect(lambda: self._summarise(replace(self.setup, seats=dialog.seats)))
        dialog.open()

    def _open_stakes(self) -> None:
        dialog = StakesDialog(self.setup, self)
        dialog.accepted.connect(lambda: self._summarise(dialog.setup))
        dialog.open()

    def _summarise(self, setup: Setup) -> None:
        self.setup = setup
        money = Money(setup.currency)
        computers = [
            tr("{name} ({level})").format(name=seat.name, level=level_name(seat.player))
            for seat in setup.seats
            if seat.player != HUMAN
        ]
        self._players.setText(listed(setup.names))
        self._opponents.setText(listed(computers) or tr("No computers are playing."))
        self.opponents_button.setEnabled(bool(computers))
        stakes = tr("{price} a tile, and {chips} each to start.\n{rounds} rounds. Rules: {rules}.")
        self._stakes.setText(
            stakes.format(
                price=money.balance(setup.tile_price),
                chips=money.balance(setup.starting_chips),
                rounds=number(setup.rounds),
                rules=rules_name(setup.rules),
            )
        )
        self.adjustSize()
        self.buttons.button(Button.Ok).setFocus()
