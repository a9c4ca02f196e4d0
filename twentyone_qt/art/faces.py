"""The faces at the table: an emblem or animal for a person, and an animal for a computer."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import around, rounded
from twentyone_qt.engine.setup import HUMAN, Seat
from twentyone_qt.roster import COLOURS, FACES, LEVEL_DETAILS, PEOPLES_ANIMALS, opponent_at

_SHADES = ("#7cc4ff", "#ff9a86", "#7fe0b0", "#c3a2ff", "#ffb25e", "#ff9ccf", "#63d8dd", "#c8e06a")
SHADES = dict(zip(COLOURS, _SHADES, strict=True))
INK = "#231a14"
_WHITE = "#fffaf0"
_PINK = "#f49aa8"


class Portrait(NamedTuple):
    """The colour and the picture of one seat's face."""

    colour: str
    player: str = HUMAN
    variant: int = 0
    """A person's emblem or a computer's accessory, by number."""
    mood: int = 0
    """A computer's expression: 1 is pleased, -1 is sorry and 0 is neutral."""


def portraits(seats: Sequence[Seat]) -> list[Portrait]:
    """A face for each seat, no two in the same colour. People get their own colours first."""
    free = list(COLOURS)
    faces = {}
    for index, seat in sorted(enumerate(seats), key=lambda pair: pair[1].colour is None):
        looks_like = HUMAN if seat.emblem else seat.player
        variant = index
        if seat.emblem in FACES:
            variant = FACES.index(seat.emblem)
        elif opponent := opponent_at(seat):
            variant = opponent.accessory
        usual = free[0] if looks_like == HUMAN else free[-1 - variant % len(free)]
        colour = seat.colour if seat.colour in free else usual
        free.remove(colour)
        faces[index] = Portrait(SHADES[colour], looks_like, variant)
    return [faces[index] for index in range(len(seats))]


def paint_face(painter: QPainter, rect: QRectF, face: Portrait) -> None:
    """Draw a face in a disc. Its parts are drawn in units from -50 to 50 each way."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.center())
    painter.scale(rect.width() / 100, rect.width() / 100)
    rounded(painter, around(QPointF(), 50), 50, face.colour)
    if face.player == HUMAN and FACES[face.variant] in PEOPLES_ANIMALS:
        {"cat": _cat, "bear": _bear, "frog": _frog, "panda": _panda}[FACES[face.variant]](painter)
    elif face.player == HUMAN:
        emblem = Glyph[FACES[face.variant].upper()]
        draw_glyph(painter, emblem, QPointF(), 56, QColor(face.colour).darker(380).name())
    else:
        animals = {"rabbit": _rabbit, "fox": _fox, "owl": _owl}
        animals[LEVEL_DETAILS[face.player].animal](painter, face.variant)
        _accessory(painter, face.variant)
        _mood(painter, face.mood)
    painter.restore()


def _rabbit(painter: QPainter, variant: int) -> None:
    fur = (_WHITE, "#e6c9a0", "#d5d3d8", "#b9906a", "#f7e3b0")[variant]
    _ovals(painter, fur, 13, -23, 9, 22)
    _ovals(painter, _PINK, 13, -23, 4, 15)
    _ovals(painter, fur, 0, 14, 31, 27)
    _ovals(painter, INK, 12, 7, 4, 5)
    _ovals(painter, _PINK, 21, 20, 5, 3.5)
    rounded(painter, QRectF(-5, 24, 10, 9), 2, "white", INK, 1.2)
    _shapes(painter, "#d9667a", (0, 16), (5, 16), (0, 22))


def _fox(painter: QPainter, variant: int) -> None:
    fur = ("#e9782e", "#55505c", "#c9a47a", "#b9552a", "#a63d22")[variant]
    _shapes(painter, fur, (0, -20), (12, -20), (30, -38), (33, -8), (41, 10), (0, 40))
    _shapes(painter, INK, (18, -19), (27, -29), (28, -14))
    _shapes(painter, _WHITE, (41, 10), (20, 8), (6, 20), (0, 32), (0, 41))
    _ovals(painter, _WHITE, 14, 2, 5.5, 6)
    _ovals(painter, INK, 13.5, 2.5, 3.6, 4.4)
    _ovals(painter, INK, 0, 34, 6.5, 5)


def _owl(painter: QPainter, variant: int) -> None:
    feathers = ("#6d4a8c", "#5a3d2b", "#9a7638", "#2f3a55", "#7d8591")[variant]
    _shapes(painter, feathers, (0, -22), (14, -26), (32, -36), (33, 0), (0, 0))
    _ovals(painter, feathers, 0, 7, 36, 35)
    _ovals(painter, _WHITE, 15, 2, 15, 15)
    _ovals(painter, "#f2b632", 14, 3, 8.5, 8.5)
    _ovals(painter, INK, 14, 3, 5, 5)
    _shapes(painter, QColor(feathers).darker(160).name(), (0, -2), (33, -20), (30, -9), (0, 4))
    _shapes(painter, "#f2a032", (0, 8), (6, 14), (0, 27))


def _cat(painter: QPainter) -> None:
    _shapes(painter, "#4b4652", (8, -20), (30, -38), (33, -2))
    _shapes(painter, _PINK, (17, -19), (27, -29), (28, -11))
    _ovals(painter, "#4b4652", 0, 8, 35, 30)
    _ovals(painter, "#c8e06a", 14, 2, 8, 7)
    _ovals(painter, INK, 14, 2, 2.5, 6)
    _ovals(painter, _WHITE, 7, 22, 9, 7)
    _shapes(painter, _PINK, (0, 14), (5, 14), (0, 20))


def _bear(painter: QPainter) -> None:
    _ovals(painter, "#7a4e2d", 24, -22, 12, 12)
    _ovals(painter, "#d9ae7e", 24, -22, 6, 6)
    _ovals(painter, "#7a4e2d", 0, 6, 35, 33)
    _ovals(painter, "#d9ae7e", 0, 19, 15, 13)
    _ovals(painter, INK, 14, -2, 4, 4.5)
    _ovals(painter, INK, 0, 14, 6.5, 4.5)


def _frog(painter: QPainter) -> None:
    _ovals(painter, "#3f8f3c", 19, -16, 15, 15)
    _ovals(painter, "#3f8f3c", 0, 11, 39, 27)
    _ovals(painter, _WHITE, 19, -17, 9.5, 9.5)
    _ovals(painter, INK, 18, -16, 5, 5)
    _ovals(painter, INK, 0, 17, 23, 10)
    _ovals(painter, "#3f8f3c", 0, 12, 26, 10)


def _panda(painter: QPainter) -> None:
    _ovals(painter, INK, 25, -23, 12, 12)
    _ovals(painter, _WHITE, 0, 6, 36, 33)
    _ovals(painter, INK, 15, 3, 9, 11)
    _ovals(painter, _WHITE, 14, 1, 3, 3)
    _ovals(painter, INK, 0, 21, 6, 4)


def _accessory(painter: QPainter, variant: int) -> None:
    """Draw what a computer wears. Variant 0 wears nothing."""
    if variant == 1:
        _shapes(painter, "#c8283a", (0, 42), (16, 34), (16, 48))
    elif variant == 2:
        painter.setPen(QPen(QColor(INK), 3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for x in (-14, 14):
            painter.drawEllipse(QPointF(x, 4), 12, 12)
    elif variant == 3:
        rounded(painter, QRectF(-14, -44, 28, 24), 3, INK)
        rounded(painter, QRectF(-22, -24, 44, 6), 3, INK)
        rounded(painter, QRectF(-14, -29, 28, 5), 0, "#c8283a")
    elif variant == 4:
        draw_glyph(painter, Glyph.SUN, QPointF(26, -16), 26, "#fff3b0")


def _mood(painter: QPainter, mood: int) -> None:
    """Draw blushes and a sparkle, or worried brows and a tear."""
    if mood > 0:
        _ovals(painter, "#ff6f87", 25, 19, 8, 5)
        draw_glyph(painter, Glyph.STAR, QPointF(-35, -26), 26, "#fff3b0")
    elif mood < 0:
        _shapes(painter, INK, (5, -17), (25, -7), (25, -2), (5, -12))
        draw_glyph(painter, Glyph.DROP, QPointF(23, 21), 24, "#4db4ff")


def _ovals(painter: QPainter, fill: str, x: float, y: float, across: float, down: float) -> None:
    """Draw an oval on each side of the face."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    for side in {x, -x}:
        painter.drawEllipse(QPointF(side, y), across, down)


def _shapes(painter: QPainter, fill: str, *corners: tuple[float, float]) -> None:
    """Draw a shape and its mirror image."""
    path = QPainterPath()
    for side in (1, -1):
        path.addPolygon(QPolygonF([QPointF(side * x, y) for x, y in corners]))
        path.closeSubpath()
    painter.fillPath(path, QColor(fill))
