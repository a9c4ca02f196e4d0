"""The sheet that gives a finished match's deal code."""

from PySide6.QtWidgets import QLineEdit

from twentyone_qt.language import tr
from twentyone_qt.screens.pages.cards import Sheet
from twentyone_qt.widgets.labels import plain_label


class DealCodeSheet(Sheet):
    """Shows a deal code, ready to be copied."""

    def __init__(self, deal: str) -> None:
        super().__init__()
        code = QLineEdit(deal, readOnly=True)
        code.setAccessibleName(tr("Deal code"))
        again = tr("To get these tiles again, start a match with this deal code:")
        self.body.addWidget(plain_label(again))
        self.body.addWidget(code)
