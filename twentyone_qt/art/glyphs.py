"""Small icons, drawn as paths so that they need no font. They back up signals given by colour."""

from enum import Enum, auto
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPolygonF


class Glyph(Enum):
    """The icons that `draw_glyph` can draw."""

    STOOD = auto()
    BUST = auto()
    LOSS = auto()
    GAIN = auto()
    CROWN = auto()
    BANK = auto()

    STAR = auto()
    HEART = auto()
    MOON = auto()
    BOLT = auto()
    CLOVER = auto()
    DIAMOND = auto()
    SUN = auto()
    DROP = auto()

    HOME = auto()
    QUESTION = auto()
    SPEAKER = auto()
    SKIP = auto()
    PLUS = auto()


def draw_glyph(
    painter: QPainter, glyph: Glyph, centre: QPointF, size: float, colour: str, turned: float = 0
) -> None:
    painter.save()
    painter.translate(centre)
    painter.rotate(turned)
    if painter.transform().determinant() < 0:
        painter.scale(-1, 1)  # Undo right-to-left mirroring, which icons must not get.
    painter.scale(size / 20, size / 20)
    painter.fillPath(_path(glyph), QColor(colour))
    painter.restore()


@cache
def _path(glyph: Glyph) -> QPainterPath:
    """A glyph's outline, within a square from -10 to 10."""
    match glyph:
        case Glyph.STOOD:
            return _stroke(_line((-8, 1), (-3, 6), (8, -6)), 3.4)
        case Glyph.BUST:
            return _stroke(_line((-6, -6), (6, 6)), 3.4) | _stroke(_line((6, -6), (-6, 6)), 3.4)
        case Glyph.LOSS:
            return _shape((-8, -5), (8, -5), (0, 7))
        case Glyph.GAIN:
            return _shape((-8, 5), (8, 5), (0, -7))
        case Glyph.CROWN:
            corners = (-10, -6), (-4.5, 0), (0, -9), (4.5, 0), (10, -6), (7.5, 8), (-7.5, 8)
            return _shape(*corners)
        case Glyph.BANK:
            bank = _shape((-10, -4), (0, -10), (10, -4)) | _box(-9.5, 6.5, 19, 2.5, 0)
            for x in (-7.5, -1.5, 4.5):
                bank |= _box(x, -2.5, 3, 7.5, 0)
            return bank
        case Glyph.STAR:
            return _spikes(5, 10.5, 4.5).translated(0, 1)
        case Glyph.HEART:
            point = _shape((-8.4, 0), (0, 9.5), (8.4, 0), (0, -4))
            return _disc(-4.6, -3.4, 5.1) | _disc(4.6, -3.4, 5.1) | point
        case Glyph.MOON:
            return _disc(0, 0, 9.5) - _disc(5, -3, 7.8)
        case Glyph.BOLT:
            return _shape((3, -11), (-7, 2), (-1, 2), (-3, 11), (7, -2), (1, -2))
        case Glyph.CLOVER:
            leaves = _disc(0, -5, 4.8) | _disc(-5, 2, 4.8) | _disc(5, 2, 4.8)
            return leaves | _shape((0, -3), (3, 10), (-3, 10))
        case Glyph.DIAMOND:
            return _shape((0, -11), (8, 0), (0, 11), (-8, 0))
        case Glyph.SUN:
            return _spikes(10, 11, 6.8)
        case Glyph.DROP:
            return _disc(0, 3.5, 6.8) | _shape((0, -11), (6, 0.3), (-6, 0.3))
        case Glyph.HOME:
            house = _shape((0, -10), (11, 0), (7, 0), (7, 9), (-7, 9), (-7, 0), (-11, 0))
            return house - _box(-2.2, 2, 4.4, 8, 0)
        case Glyph.QUESTION:
            hook = QPainterPath(QPointF(-5, -4))
            hook.cubicTo(-5, -11, 6, -11, 5, -4)
            hook.cubicTo(4.5, -1, 0, -1, 0, 3)
            return _stroke(hook, 3) | _disc(0, 8, 2)
        case Glyph.SPEAKER:
            wave = QPainterPath(QPointF(5.5, -5))
            wave.quadTo(11, 0, 5.5, 5)
            return _shape((-9, -3), (-4, -3), (2, -9), (2, 9), (-4, 3), (-9, 3)) | _stroke(wave, 2)
        case Glyph.SKIP:
            arrows = _shape((-10, -7), (-1, 0), (-10, 7)) | _shape((-2, -7), (7, 0), (-2, 7))
            return arrows | _box(7, -7, 2.5, 14, 0)
        case Glyph.PLUS:
            return _box(-9, -1.5, 18, 3, 1.5) | _box(-1.5, -9, 3, 18, 1.5)


def _spikes(count: int, outer: float, inner: float) -> QPainterPath:
    radii = enumerate([outer, inner] * count)
    return _shape(*((r * sin(n * pi / count), -r * cos(n * pi / count)) for n, r in radii))


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    return _box(x - radius, y - radius, 2 * radius, 2 * radius, radius)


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
