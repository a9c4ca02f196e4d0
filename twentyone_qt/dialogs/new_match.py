"""The summary of a new match, from which the three set-up dialogs open."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QLineEdit, QPushButton, QWidget

from twentyone_qt.art.faces import paint_face, portraits
from twentyone_qt.art.paint import write
from twentyone_qt.art.theme import Space, Type
from twentyone_qt.dialogs.common import Button, Dialog, plain
from twentyone_qt.dialogs.opponents import OpponentsDialog
from twentyone_qt.dialogs.pictures import Drawing
from twentyone_qt.dialogs.players import PlayersDialog
from twentyone_qt.dialogs.stakes import StakesDialog
from twentyone_qt.engine.setup import HUMAN, Setup
from twentyone_qt.language import Money, listed, number, tr
from twentyone_qt.storage.people import People
from twentyone_qt.wording.result import tally_text
from twentyone_qt.wording.terms import level_name, rules_name

Tally = Callable[[People, Setup], Mapping[int, int]]
_PLACE = QSize(104, 124)


class NewMatchDialog(Dialog):
    """Shows who is at the table and for what, and starts the match."""

    def __init__(self, setup: Setup, people: People, tally: Tally, parent: QWidget | None) -> None:
        super().__init__(tr("New Match"), parent)
        self.setup = setup
        self.people = people
        self._tally_of = tally
        self._company = Drawing(QSize(5 * _PLACE.width(), _PLACE.height()), self._draw_company)
        self._company.setMinimumSize(self._company.sizeHint())
        self.tally = plain(wrap=True, centred=True)
        self.stakes = plain(wrap=True, centred=True, role="caption")
        for widget in (self._company, self.tally, self.stakes):
            self.body.addWidget(widget)
        row = QHBoxLayout()
        row.setContentsMargins(0, Space.S, 0, Space.S)
        self.body.addLayout(row)
        self.players_button = _opener(row, tr("&Players…"), self._open_players)
        self.opponents_button = _opener(row, tr("&Opponents…"), self._open_opponents)
        self.stakes_button = _opener(row, tr("Sta&kes…"), self._open_stakes)
        self._add_deal_code()
        self.buttons.button(Button.Ok).setText(tr("&Start"))
        self._summarise(setup)

    @property
    def deal_code(self) -> str | None:
        return self.code.text().strip() or None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.buttons.button(Button.Ok).setFocus()

    def _add_deal_code(self) -> None:
        """Few people want it, so it waits behind a button."""
        self.code = QLineEdit(placeholderText=tr("Deal code"))
        self.code.setAccessibleName(tr("Deal code"))
        warning = tr(
            "The same code gives the same tiles, so the match stays out of the statistics."
        )
        self.code.setAccessibleDescription(warning)
        self.code_button = QPushButton(tr("&Deal code…"), flat=True, autoDefault=False)
        self.buttons.addButton(self.code_button, QDialogButtonBox.ButtonRole.ResetRole)
        for widget in (self.code, plain(warning, role="caption", wrap=True)):
            self.body.addWidget(widget)
            widget.hide()
            self.code_button.clicked.connect(widget.show)
        self.code_button.clicked.connect(lambda: self.code.setFocus())
        self.code_button.clicked.connect(self.code_button.hide)

    def _open_players(self) -> None:
        dialog = PlayersDialog(self.setup.seats, self.people, self)

        def take() -> None:
            self.people = dialog.people
            self._summarise(replace(self.setup, seats=dialog.seats))

        dialog.accepted.connect(take)
        dialog.open()

    def _open_opponents(self) -> None:
        dialog = OpponentsDialog(self.setup.seats, self)
        dialog.accepted.connect(lambda: self._summarise(replace(self.setup, seats=dialog.seats)))
        dialog.open()

    def _open_stakes(self) -> None:
        dialog = StakesDialog(self.setup, self)
        dialog.accepted.connect(lambda: self._summarise(dialog.setup))
        dialog.open()

    def _summarise(self, setup: Setup) -> None:
        self.setup = setup
        money = Money(setup.currency)
        self._company.setAccessibleName(listed(setup.names))
        self._company.update()
        self.tally.setText(tally_text(setup, self._tally_of(self.people, setup)))
        self.tally.setVisible(bool(self.tally.text()))
        self.opponents_button.setEnabled(len(setup.owners) < len(setup.seats))
        stakes = tr("{rounds} rounds · {price} a tile · {chips} each · {rules}")
        self.stakes.setText(
            stakes.format(
                price=money.balance(setup.tile_price),
                chips=money.balance(setup.starting_chips),
                rounds=number(setup.rounds),
                rules=rules_name(setup.rules),
            )
        )
        self.buttons.button(Button.Ok).setFocus()

    def _draw_company(self, painter: QPainter, area: QRectF) -> None:
        seats = self.setup.seats
        width = _PLACE.width()
        left = area.center().x() - width * len(seats) / 2
        for index, (seat, face) in enumerate(zip(seats, portraits(seats), strict=True)):
            x = left + index * width
            paint_face(painter, QRectF(x + 16, 6, 72, 72), face)
            name = QRectF(x + 2, 84, width - 4, 20)
            write(painter, name, seat.name, Type.BODY, self.theme.text, bold=True)
            level = "" if seat.player == HUMAN else level_name(seat.player)
            write(painter, name.translated(0, 18), level, Type.CAPTION, self.theme.muted)


def _opener(row: QHBoxLayout, text: str, open_dialog: Callable[[], None]) -> QPushButton:
    button = QPushButton(text)
    button.clicked.connect(open_dialog)
    row.addWidget(button)
    return button
