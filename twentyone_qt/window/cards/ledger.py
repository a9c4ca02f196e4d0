"""The figures behind a result."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit

from twentyone_qt.analysis.story import debts_between_people
from twentyone_qt.art.theme import Space
from twentyone_qt.dialogs.labels import plain
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.standings import ranking
from twentyone_qt.language import Money, isolated, number, tr
from twentyone_qt.window.table_page.card import Sheet
from twentyone_qt.wording.narration import Narrator


class Ledger(Sheet):
    """Each seat's chips, what the people owe each other, and the deal code."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.body.addWidget(plain(tr("The ledger"), "title"))
        self.body.addLayout(_places(match))
        if len(match.setup.owners) > 1:
            owed = Narrator(match.setup).owed(debts_between_people(match))
            self.body.addSpacing(Space.S)
            self.body.addWidget(plain(tr("Between the people, in play money"), "caption"))
            self.body.addWidget(plain("\n".join(owed)))
        if match.follows_its_code and not match.daily:
            code = QLineEdit(match.deal or "", readOnly=True)
            code.setAccessibleName(tr("Deal code"))
            self.body.addSpacing(Space.S)
            again = tr("To get these tiles again, start a match with this deal code:")
            self.body.addWidget(plain(again, "caption"))
            self.body.addWidget(code)


def _places(match: Match) -> QGridLayout:
    setup = match.setup
    money = Money(setup.currency)
    grid = QGridLayout()
    grid.setHorizontalSpacing(Space.L)
    grid.setVerticalSpacing(Space.XS)
    grid.setColumnStretch(1, 1)
    for row, (place, seat) in enumerate(ranking(match.chips)):
        chips = match.chips[seat]
        grid.addWidget(plain(number(place), "strong"), row, 0)
        grid.addWidget(plain(isolated(setup.names[seat]), "strong"), row, 1)
        grid.addWidget(plain(money.balance(chips), "strong"), row, 2, Qt.AlignmentFlag.AlignRight)
        gain = plain(isolated(money.signed(chips - setup.starting_chips)), "caption")
        grid.addWidget(gain, row, 3, Qt.AlignmentFlag.AlignRight)
    return grid
