"""Small signs, drawn as paths so that they need no font and never rest on colour alone."""

from enum import Enum, auto
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPolygonF


class Glyph(Enum):
    """The signs that `draw_glyph` can draw."""

    TURN = auto()
    STOOD = auto()
    BUST = auto()
    WIN = auto()
    LOSS = auto()
    CROWN = auto()
    SECRET = auto()
    BANK = auto()
    PERSON = auto()
    COMPUTER = auto()


def draw_glyph(painter: QPainter, glyph: Glyph, centre: QPointF, size: float, colour: str) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(size / 20, size / 20)
    painter.fillPath(_path(glyph), QColor(colour))
    painter.restore()


@cache
def _path(glyph: Glyph) -> QPainterPath:
    """The outline, within a square from -10 to 10."""
    match glyph:
        case Glyph.TURN:
            return _shape((-6, -8), (8, 0), (-6, 8))
        case Glyph.STOOD:
            return _stroke(_line((-8, 1), (-3, 6), (8, -6)), 3.4)
        case Glyph.BUST:
            return _stroke(_line((-6, -6), (6, 6)), 3.4) | _stroke(_line((6, -6), (-6, 6)), 3.4)
        case Glyph.WIN:
            radii = enumerate([10.5, 4.5] * 5)
            return _shape(*((r * sin(n * pi / 5), 1 - r * cos(n * pi / 5)) for n, r in radii))
        case Glyph.LOSS:
            return _shape((-8, -5), (8, -5), (0, 7))
        case Glyph.CROWN:
            return _shape((-8, 7), (-10, -6), (-4, 0), (0, -9), (4, 0), (10, -6), (8, 7))
        case Glyph.SECRET:
            eye = QPainterPath(QPointF(-9, 0))
            eye.quadTo(0, -11, 9, 0)
            eye.quadTo(0, 11, -9, 0)
            return _stroke(eye, 2) | _box(-3, -3, 6, 6, 3) | _stroke(_line((-7, 8), (7, -8)), 2.2)
        case Glyph.BANK:
            bank = _shape((-10, -4), (0, -10), (10, -4)) | _box(-9.5, 6.5, 19, 2.5, 0)
            for x in (-7.5, -1.5, 4.5):
                bank |= _box(x, -2.5, 3, 7.5, 0)
            return bank
        case Glyph.PERSON:
            return _box(-4.5, -10, 9, 9, 4.5) | (_box(-8.5, 1, 17, 16, 7) & _box(-9, 0, 18, 9, 0))
        case Glyph.COMPUTER:
            screen = _box(-10, -8, 20, 13, 2) - _box(-8, -6, 16, 9, 1)
            return screen | _box(-1.5, 4, 3, 4, 0) | _box(-6, 7, 12, 2, 1)


def _line(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path


def _shape(*corners: tuple[float, float]) -> QPainterPath:
    return _line(*corners, corners[0])


def _box(x: float, y: float, width: float, height: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(x, y, width, height), radius, radius)
    return path


def _stroke(path: QPainterPath, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(path)
