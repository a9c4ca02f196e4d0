"""Chips in flight, and the banker's marker."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from twentyone_qt.art.chips import CHIP, paint_stack
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import faded, rounded
from twentyone_qt.scene.animator import Tween, between
from twentyone_qt.scene.items import Layer, TableItem

_ARC = 36


class FlyingChip(TableItem):
    """A chip on its way between a seat, its wager and the bank."""

    overhang = 8
    layer = Layer.AIR

    def __init__(self) -> None:
        super().__init__()
        self.place(QRectF(-QPointF(CHIP.width(), CHIP.height()) / 2, CHIP))
        self.hide()

    def fly(self, start: QPointF, end: QPointF) -> Tween:
        def tween(progress: float) -> None:
            self.setVisible(0 < progress < 1)
            eased = progress * progress * (3 - 2 * progress)
            self.setPos(start + (end - start) * eased - QPointF(0, _ARC * sin(pi * progress)))

        return tween

    def draw(self, painter: QPainter) -> None:
        paint_stack(painter, QPointF(), 1)


class BankersMarker(TableItem):
    """The gold disc that marks the banker's name plate, and moves when the bank does."""

    overhang = 3
    layer = Layer.HANDS

    def __init__(self) -> None:
        super().__init__()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def send(self, to: QRectF) -> Tween:
        start = self.rect
        return lambda progress: self.place(between(start, to, progress))

    def draw(self, painter: QPainter) -> None:
        rect = self.rect
        gold = QColor(self.theme.accent)
        rounded(painter, rect.translated(0, 2), rect.width() / 2, faded("black", 0.4))
        metal = QLinearGradient(rect.topLeft(), rect.bottomRight())
        metal.setStops([(0, gold.lighter(125)), (1, gold.darker(125))])
        painter.setBrush(metal)
        painter.setPen(QPen(gold.darker(170), 1))
        painter.drawEllipse(rect)
        draw_glyph(painter, Glyph.BANK, rect.center(), rect.width() * 0.6, self.theme.on_accent)
