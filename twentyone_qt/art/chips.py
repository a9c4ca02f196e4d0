"""How chips are drawn."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from twentyone_qt.art.paint import faded

CHIP = QSizeF(34, 17)
CHIP_COLOURS = ("#c8382f", "#2b62b8", "#25262b", "#1c7a4a", "#6b3fa0")
_SPOTS = "#fbf7ec"


def paint_stack(
    painter: QPainter, base: QPointF, chips: int, *, width: float = 34, thickness: float = 4.5
) -> None:
    """Draw a stack of chips from the side, with the lowest centred on `base`."""
    top = QRectF(0, 0, width, width / 2)
    top.moveCenter(base)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded("black", 0.3))
    painter.drawEllipse(top.adjusted(-1, 5, 2, 7))
    for level in range(chips):
        colour = QColor(CHIP_COLOURS[level // 3 % len(CHIP_COLOURS)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour.darker(165))
        painter.drawEllipse(top.translated(0, thickness - 1))
        painter.setBrush(colour)
        painter.drawEllipse(top)
        spots = QPen(QColor(_SPOTS), 2.4, c=Qt.PenCapStyle.FlatCap)
        spots.setDashPattern([2, 3])
        spots.setDashOffset(level * 1.7)
        painter.setPen(spots)
        painter.drawEllipse(top.adjusted(1.6, 1.2, -1.6, -1.2))
        painter.setPen(QPen(faded("white", 0.6), 0.8))
        painter.drawEllipse(top.adjusted(8, 4.5, -8, -4.5))
        top.translate(0, -thickness)
