"""Cards, and the layer over the table on which they lie."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout

from twentyone_qt.art.theme import Space
from twentyone_qt.window.commands import Command
from twentyone_qt.window.table_page.widgets import Button, Surface


class Card(Surface):
    """Something laid on top of the table, with a row of buttons at its foot."""

    commanded = Signal(object)
    dims_the_table = True
    """Such a card can be put away, to see the table again."""

    def __init__(self) -> None:
        super().__init__("card")
        self.body = QVBoxLayout()
        self.body.setSpacing(Space.S)
        self._foot = QHBoxLayout()
        self._foot.setSpacing(Space.M)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(Space.XL, Space.L, Space.XL, Space.L)
        layout.setSpacing(Space.M)
        layout.addLayout(self.body)
        layout.addLayout(self._foot)

    @property
    def words(self) -> list[str]:
        return [label.text() for label in self.findChildren(QLabel)]

    def add_button(self, command: Command, text: str = "") -> Button:
        """The first button is the one that Enter presses."""
        button = Button(text or command.label, primary=self._foot.isEmpty())
        if self._foot.isEmpty():
            self.setFocusProxy(button)
        button.clicked.connect(partial(self._clicked, command))
        self._foot.addWidget(button)
        return button

    def _clicked(self, command: Command, _checked: bool = False) -> None:
        self.commanded.emit(command)


class CardLayer(Surface):
    """Holds one card at a time, and is hidden when it has none."""

    def __init__(self) -> None:
        super().__init__("overlay")
        self.card: Card | None = None
        self._grid = QGridLayout(self)
        self.hide()

    def lay(self, card: Card | None) -> None:
        if self.card:
            self._grid.removeWidget(self.card)
            self.card.hide()
            self.card.deleteLater()
        self.card = card
        self.setVisible(card is not None)
        if card:
            self.setProperty("clear", not card.dims_the_table)
            self.style().polish(self)
            self._grid.addWidget(card, 0, 0, Qt.AlignmentFlag.AlignCenter)
            card.show()
            card.setFocus()
