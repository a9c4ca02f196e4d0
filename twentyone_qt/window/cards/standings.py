"""The end of a match: places, and who owes whom."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout

from twentyone_qt.art.theme import Space
from twentyone_qt.dialogs.chart import Chart, Line
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import ROTATIONS
from twentyone_qt.engine.standings import ranking
from twentyone_qt.language import Money, number, tr
from twentyone_qt.window.commands import Command
from twentyone_qt.window.table_page.card import Card
from twentyone_qt.window.table_page.style import Look
from twentyone_qt.window.table_page.widgets import label
from twentyone_qt.wording.narration import Narrator


class StandingsCard(Card):
    """The result, and what to do next."""

    def __init__(self, look: Look, match: Match) -> None:
        super().__init__()
        narrator = Narrator(match.setup)
        self.body.addWidget(label(narrator.winners(match.chips), "title", wrap=True))
        figures = QVBoxLayout()
        figures.setSpacing(Space.XS)
        figures.addLayout(_places(match))
        figures.addSpacing(Space.S)
        figures.addWidget(label(tr("Who owes whom, in play money"), "caption"))
        figures.addWidget(label("\n".join(narrator.owed(match.chips)), "small"))
        figures.addStretch()
        columns = QHBoxLayout()
        columns.setSpacing(Space.XL)
        columns.addLayout(figures)
        columns.addWidget(_chart(look, match), 1)
        self.body.addLayout(columns)
        if match.follows_its_code:
            self.body.addLayout(_deal_code(match))
        self.add_button(Command.REMATCH)
        more = self.add_button(Command.ONE_MORE_ROTATION)
        more.setEnabled(match.setup.rotations < ROTATIONS[-1])
        self.add_button(Command.REVIEW, tr("Review")).setEnabled(bool(match.setup.owners))
        self.add_button(Command.NEW_MATCH, tr("New match…"))


def _chart(look: Look, match: Match) -> Chart:
    setup = match.setup
    chart = Chart(tr("Round by round"), Money(setup.currency))
    chart.setObjectName("caption")
    chart.setMinimumSize(QSize(300, 170) * look.zoom)
    balances = [(setup.starting_chips,) * len(setup.seats), *(r.chips for r in match.rounds)]
    colours = map(QColor, look.theme.seat_colours)
    chart.plot(list(map(Line, setup.names, zip(*balances, strict=True), colours)))
    return chart


def _deal_code(match: Match) -> QHBoxLayout:
    code = QLineEdit(match.deal or "", readOnly=True)
    code.setAccessibleName(tr("Deal code"))
    row = QHBoxLayout()
    row.addWidget(
        label(tr("To get these tiles again, start a match with this deal code:"), "caption")
    )
    row.addWidget(code, 1)
    code.setMinimumWidth(code.fontMetrics().horizontalAdvance("0" * 36))
    return row


def _places(match: Match) -> QGridLayout:
    setup = match.setup
    money = Money(setup.currency)
    grid = QGridLayout()
    grid.setHorizontalSpacing(Space.L)
    grid.setVerticalSpacing(Space.XS)
    grid.setColumnStretch(1, 1)
    for row, (place, seat) in enumerate(ranking(match.chips)):
        chips = match.chips[seat]
        grid.addWidget(label(number(place), "strong"), row, 0)
        grid.addWidget(label(setup.names[seat], "strong"), row, 1)
        grid.addWidget(label(money.balance(chips), "strong"), row, 2, Qt.AlignmentFlag.AlignRight)
        gain = label(money.signed(chips - setup.starting_chips), "caption")
        grid.addWidget(gain, row, 3, Qt.AlignmentFlag.AlignRight)
    return grid
