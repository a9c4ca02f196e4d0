"""Chips, the banker's marker, and the confetti for a long winning hand."""

from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from twentyone_qt.scene.animator import Tween, between
from twentyone_qt.scene.glyphs import Glyph, draw_glyph
from twentyone_qt.scene.items import Piece
from twentyone_qt.scene.paint import faded, rounded

CHIP = QSizeF(34, 17)
CHIP_THICKNESS = 4.5
_CHIP_COLOURS = ("#c8382f", "#2b62b8", "#25262b")


def paint_stack(painter: QPainter, base: QPointF, chips: int) -> None:
    """A stack seen from the side, its lowest chip centred on `base`."""
    top = QRectF(QPointF(), CHIP)
    top.moveCenter(base)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded("black", 0.3))
    painter.drawEllipse(top.adjusted(-1, 5, 2, 7))
    for level in range(chips):
        colour = QColor(_CHIP_COLOURS[level // 3 % len(_CHIP_COLOURS)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour.darker(165))
        painter.drawEllipse(top.translated(0, CHIP_THICKNESS - 1))
        painter.setBrush(colour)
        painter.drawEllipse(top)
        spots = QPen(QColor("#fbf7ec"), 2.4, c=Qt.PenCapStyle.FlatCap)
        spots.setDashPattern([2, 3])
        spots.setDashOffset(level * 1.7)
        painter.setPen(spots)
        painter.drawEllipse(top.adjusted(1.6, 1.2, -1.6, -1.2))
        painter.setPen(QPen(faded("white", 0.6), 0.8))
        painter.drawEllipse(top.adjusted(8, 4.5, -8, -4.5))
        top.translate(0, -CHIP_THICKNESS)


class FlyingChips(Piece):
    """A small stack on its way between a seat, its wager and the bank."""

    overhang = 16

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(3)
        self.hide()

    def fly(self, start: QPointF, end: QPointF) -> Tween:
        half = QPointF(CHIP.width(), CHIP.height()) / 2

        def tween(progress: float) -> None:
            self.place(between(QRectF(start - half, CHIP), QRectF(end - half, CHIP), progress))
            self.setOpacity(min(1, 5 * (1 - progress)))
            self.setVisible(progress < 1)

        return tween

    def draw(self, painter: QPainter) -> None:
        paint_stack(painter, self.rect.center(), 3)


class BankersMarker(Piece):
    """The gold disc that moves to the plate of whoever has the bank."""

    overhang = 3

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(4)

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
        draw_glyph(painter, Glyph.BANK, rect.center(), rect.width() * 0.56, self.theme.on_accent)


class Confetti(Piece):
    """A burst over a seat that has won on many tiles."""

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(5)
        self.hide()
        self._progress = 0.0
        rng = Random(21)
        self._flakes = [(rng.uniform(0, 2 * pi), rng.uniform(0.3, 1)) for _ in range(56)]

    def burst(self, over: QRectF) -> Tween:
        self.place(over)

        def tween(progress: float) -> None:
            self._progress = progress
            self.setOpacity(min(1, 3 * (1 - progress)))
            self.setVisible(progress < 1)
            self.update()

        return tween

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        rect = self.rect
        progress = self._progress
        colours = (theme.accent, theme.text, theme.gain, theme.loss)
        reach = 1 - (1 - progress) ** 3
        for index, (angle, speed) in enumerate(self._flakes):
            x = 0.46 * cos(angle) * speed * reach
            y = 0.36 * sin(angle) * speed * reach - 0.1 + 0.18 * progress**2
            at = rect.center() + QPointF(x * rect.width(), y * rect.height())
            flutter = 1 + 6 * abs(sin(angle + 9 * progress * speed))
            painter.fillRect(QRectF(at, QSizeF(6, flutter)), QColor(colours[index % len(colours)]))
