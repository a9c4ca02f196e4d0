"""The table of an evening's players, with their wins and how many chips they are up or down."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from twentyone_qt.art.paint import shortened
from twentyone_qt.art.theme import Spacing
from twentyone_qt.features.evening.records import Evening
from twentyone_qt.language import Money, isolated, number, tr
from twentyone_qt.widgets.appearance import StyledFrame
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording.narration import payments_text

_WIDEST_NAME = 130
_VERY_FEW, _FEW = 3, 6
"""The numbers of players above which the evening's table uses a smaller size of text."""


class EveningTable(StyledFrame):
    """Lists the evening's players and, when they play for money, who pays whom."""

    def __init__(self, evening: Evening, title: str) -> None:
        super().__init__("tray")
        count = len(evening.matches)
        title = f"{title} · " + tr("{count} match(es)", "", count).format(count=number(count))
        self.spoken_text = [title]
        column = QVBoxLayout(self)
        column.setContentsMargins(Spacing.M, Spacing.S, Spacing.M, Spacing.S)
        column.setSpacing(Spacing.XS)
        column.addWidget(plain_label(title, "name"))
        column.addLayout(self._grid(evening), 1)
        if evening.payments is not None:
            names = [player.seat.name for player in evening.players]
            lines = payments_text(evening.payments, names, Money(evening.currency))
            column.addWidget(plain_label(" ".join(lines), "strong", wrap=True))
            self.spoken_text += lines

    def _grid(self, evening: Evening) -> QGridLayout:
        columns = _columns(evening)
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(Spacing.M)
        grid.setColumnStretch(0, 1)
        words, figure = ("lead", "name") if len(evening.players) <= _FEW else ("", "strong")
        if len(evening.players) <= _VERY_FEW:
            words, figure = "name", "title"
        end = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter
        for place, heading in enumerate(columns, 1):
            grid.addWidget(plain_label(heading, "caption"), 0, place, end)
        for row, player in enumerate(evening.players):
            name = player.seat.name
            grid.setRowStretch(row + 1, 1)
            grid.addWidget(plain_label(isolated(shortened(name, _WIDEST_NAME)), words), row + 1, 0)
            for place, figures in enumerate(columns.values(), 1):
                grid.addWidget(plain_label(figures[row], figure), row + 1, place, end)
            told = ", ".join(f"{heading} {figures[row]}" for heading, figures in columns.items())
            self.spoken_text.append(f"{name}: {told}")
        return grid


def _columns(evening: Evening) -> dict[str, list[str]]:
    """Each column's heading, and its figure for each player."""
    money, players = Money(evening.currency), evening.players
    columns = {tr("Matches won"): [number(player.wins) for player in players]}
    if any(player.opening for player in players):
        columns[tr("Brought forward")] = [isolated(money.signed(one.opening)) for one in players]
    return columns | {tr("Up or down"): [isolated(money.signed(one.net)) for one in players]}
