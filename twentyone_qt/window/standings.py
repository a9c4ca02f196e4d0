"""The end of a match: places, and who owes whom."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from twentyone_qt.analysis.narration import Narrator
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.standings import places
from twentyone_qt.language import Money, number, tr
from twentyone_qt.scene.theme import Space
from twentyone_qt.window.widgets import Card, label


class StandingsCard(Card):
    def __init__(self, match: Match) -> None:
        super().__init__()
        narrator = Narrator(match.setup)
        self.body.addWidget(label(narrator.winners(match.chips), "title", wrap=True))
        figures = QVBoxLayout()
        figures.setSpacing(Space.XS)
        figures.addLayout(_places(match))
        figures.addSpacing(Space.S)
        figures.addWidget(label(tr("Who owes whom, in play money"), "caption"))
        figures.addWidget(label("\n".join(narrator.owed(match.chips))))
        figures.addStretch()
        columns = QHBoxLayout()
        columns.setSpacing(Space.XL)
        columns.addLayout(figures)
        self.body.addLayout(columns)


def _places(match: Match) -> QGridLayout:
    setup, money = match.setup, Money(match.setup.currency)
    grid = QGridLayout()
    grid.setHorizontalSpacing(Space.L)
    grid.setColumnStretch(1, 1)
    ranked = sorted((place, seat) for seat, place in enumerate(places(match.chips)))
    for row, (place, seat) in enumerate(ranked):
        chips = match.chips[seat]
        grid.addWidget(label(number(place), "lead"), row, 0)
        grid.addWidget(label(setup.names[seat], "lead"), row, 1)
        grid.addWidget(label(money.balance(chips), "lead"), row, 2, Qt.AlignmentFlag.AlignRight)
        gain = label(money.signed(chips - setup.starting_chips), "caption")
        grid.addWidget(gain, row, 3, Qt.AlignmentFlag.AlignRight)
    return grid
