"""How chips are drawn."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from twentyone_qt.art.paint import faded

CHIP = QSizeF(34, 17)
CHIP_COLOURS = ("#c8382f", "#2b62b8", "#25262b", "#1c7a4a", "#6b3fa0")
_SPOTS = "#fbf7ec"


def paint_stack(
    painter: QPainter, base: QPointF, chips: int, *, width: float = 34, thickness: float = 4.5
) -> None:
    """Draw a stack of chips from the side, with the lowest centred on `base`."""
    scale = abs(painter.deviceTransform().m11())
    picture = _picture(chips, width, thickness, scale)
    area = QRectF(base - _base(chips, width, thickness), QSizeF(picture.size()) / scale)
    painter.drawPixmap(area, picture, QRectF(picture.rect()))


def _base(chips: int, width: float, thickness: float) -> QPointF:
    """The middle of the lowest chip, measured from the corner of a stack's picture."""
    return QPointF(width / 2 + 3, width / 4 + chips * thickness)


@lru_cache(maxsize=24)
def _picture(chips: int, width: float, thickness: float, scale: float) -> QPixmap:
    """The picture of a stack. It is kept, because the chips' spotted edges are slow to draw."""
    base = _base(chips, width, thickness)
    picture = QPixmap((QSizeF(width + 7, base.y() + width / 4 + 8) * scale).toSize())
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        _draw_chips(painter, base, chips, width, thickness)
    return picture


def _draw_chips(
    painter: QPainter, base: QPointF, chips: int, width: float, thickness: float
) -> None:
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
