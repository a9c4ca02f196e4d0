"""What the table offers when no match is on."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from twentyone_qt.art.theme import Space
from twentyone_qt.art.tiles import Face, paint_tile
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.language import tr
from twentyone_qt.window.commands import Command
from twentyone_qt.window.table_page.card import Card
from twentyone_qt.window.table_page.style import Look
from twentyone_qt.window.table_page.widgets import label


class _Fan(QWidget):
    """Three tiles that make 21."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look

    def sizeHint(self) -> QSize:
        return QSize(320, 190) * self._look.zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.height() / 190
        with QPainter(self) as painter:
            painter.translate(self.width() / 2, 330 * unit)
            painter.scale(unit, unit)
            painter.rotate(-34)
            for tile in (Tile(2, 3), Tile(4, 6), Tile(1, 5)):
                painter.rotate(17)
                paint_tile(painter, QRectF(-36, -320, 72, 144), Face(tile), self._look.theme)


class LobbyCard(Card):
    """The game's name, and the ways to play it."""

    dims_the_table = False

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setObjectName("welcome")
        pitch = tr("Blackjack with dominoes: the more tiles you dare to hold, the more you win.")
        for widget in (_Fan(look), label(tr("Twenty-One"), "display"), label(pitch, "lead")):
            self.body.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.body.addSpacing(Space.L)
        self.add_button(Command.PLAY_THE_COMPUTER)
        self.add_button(Command.PASS_AND_PLAY)
        self.add_button(Command.LEARN, tr("Learn the game"))
