"""How a domino is drawn. It stands upright, 100 units wide and 200 high."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QRadialGradient,
)

from twentyone_qt.engine.rules import BLANK_HIGH, Rules
from twentyone_qt.engine.scoring import counted_as
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.language import number
from twentyone_qt.scene.glyphs import Glyph, draw_glyph
from twentyone_qt.scene.paint import faded, rounded, write
from twentyone_qt.scene.theme import Theme

SHADOW = 0.14
"""The margin round a tile's picture, in tile widths."""
_BODY = QRectF(0, 0, 100, 200)
_TOP = QRectF(0, 0, 100, 194)
"""The upper surface. The rest of the body is the tile's thickness."""
_CORNER = 14
_DIAGONAL = ((1, -1), (-1, 1))
_CORNERS = (*_DIAGONAL, (-1, -1), (1, 1))
_PIPS = (
    (),
    ((0, 0),),
    _DIAGONAL,
    (*_DIAGONAL, (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)


class Face(NamedTuple):
    """All that shows on a tile that can be read."""

    tile: Tile
    counts: int | None = None
    """What it counts towards a hand that the viewer sees whole."""
    secret: bool = False
    """The viewer can read it, but it is face down to the others."""


def picture(face: Face | None, width: int, theme: Theme) -> QPixmap:
    """A tile `width` pixels wide with its shadow; its back if there is no face."""
    key = f"tile {face} {width} {hash(theme)}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        margin = shadow_margin(width)
        pixmap = QPixmap(width + 2 * margin, 2 * width + 2 * margin)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_tile(painter, QRectF(margin, margin, width, 2 * width), face, theme)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def shadow_margin(width: int) -> int:
    return ceil(width * SHADOW)


def paint_tile(painter: QPainter, rect: QRectF, face: Face | None, theme: Theme) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / 100, rect.width() / 100)
    for spread in range(1, 9):
        shadow = _BODY.adjusted(-spread, -spread, spread, spread).translated(1.5, 5)
        rounded(painter, shadow, _CORNER + spread, faded("black", 0.055))
    if face is None:
        _back(painter, theme)
    else:
        _front(painter, face, theme)
    painter.restore()


def _slab(painter: QPainter, light: QColor, shade: QColor, side: QColor) -> None:
    rounded(painter, _BODY, _CORNER, side)
    surface = QLinearGradient(0, 0, 90, 200)
    surface.setStops([(0, light), (1, shade)])
    bevel = QLinearGradient(0, 0, 60, 200)
    bevel.setStops([(0, light.lighter(135)), (0.5, shade), (1, shade.darker(112))])
    painter.setBrush(surface)
    painter.setPen(QPen(bevel, 4))
    painter.drawRoundedRect(_TOP.adjusted(2, 2, -2, -2), _CORNER - 2, _CORNER - 2)


def _back(painter: QPainter, theme: Theme) -> None:
    """Dark wood on an ivory edge, with an inlaid rosette: nothing like a double blank."""
    wood = QColor(theme.back)
    _slab(painter, wood.lighter(150), wood.darker(135), QColor(theme.ivory_shade))
    gilt = faded(theme.accent, 0.85)
    centre = _TOP.center()
    rounded(painter, _around(centre, 30), 30, faded("black", 0.2), gilt, 2.5)
    rays = enumerate([24, 7, 15, 7] * 4)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(gilt)
    painter.drawPolygon(
        QPolygonF([centre + QPointF(sin(n * pi / 8), cos(n * pi / 8)) * reach for n, reach in rays])
    )


def _front(painter: QPainter, face: Face, theme: Theme) -> None:
    tile = face.tile
    shade = QColor(theme.ivory_shade)
    _slab(painter, QColor(theme.ivory), shade, shade.darker(145))
    middle = _TOP.center()
    rounded(painter, QRectF(12, middle.y(), 76, 3), 1.5, "white")
    rounded(painter, QRectF(12, middle.y() - 2, 76, 3.4), 1.5, faded(theme.pip, 0.75))
    extra = 0 if face.counts is None else face.counts - tile.pips
    upper, lower = middle - QPointF(0, 47), middle + QPointF(0, 47)
    _pips(painter, upper, tile.high, theme)
    painter.setOpacity(0.16 if extra < 0 else 1)
    _pips(painter, lower, tile.low, theme)
    painter.setOpacity(1)
    if extra < 0:
        _mark(painter, lower, "½", theme)
    for half in (lower, upper)[: max(extra, 0) // BLANK_HIGH]:
        _mark(painter, half, number(BLANK_HIGH), theme)
    if face.secret:
        badge = QPointF(middle.x(), 8)
        rounded(painter, _BODY, _CORNER - 3, "transparent", theme.secret, 6)
        rounded(painter, _around(badge, 16), 16, theme.secret, "white", 2)
        draw_glyph(painter, Glyph.SECRET, badge, 22, "white")
    _bead(painter, middle, 5.5, QColor("#fff1b8"), QColor("#8d6410"))


def _pips(painter: QPainter, centre: QPointF, count: int, theme: Theme) -> None:
    for x, y in _PIPS[count]:
        spot = centre + QPointF(x * 24, y * 24)
        rounded(painter, _around(spot + QPointF(0.7, 1.3), 9.4), 9.4, "white")
        # A hollow catches the light on the side away from it.
        _bead(painter, spot, 9.2, QColor(theme.pip).lighter(300), QColor(theme.pip), sunk=True)


def _bead(
    painter: QPainter, at: QPointF, radius: float, lit: QColor, dark: QColor, sunk: bool = False
) -> None:
    shine = QRadialGradient(at + QPointF(0.35, 0.45) * (radius if sunk else -radius), radius)
    shine.setStops([(0, lit), (1, dark)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shine)
    painter.drawEllipse(at, radius, radius)


def _mark(painter: QPainter, centre: QPointF, text: str, theme: Theme) -> None:
    rounded(painter, _around(centre, 27), 27, theme.ivory, theme.mark, 3.5)
    write(painter, _around(centre, 27), text, 38, theme.mark, bold=True)


def _around(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def hand_picture(tiles: Sequence[Tile], rules: Rules, theme: Theme, density: float) -> QImage:
    """A hand for the help, with its blanks and doubles marked as they count."""
    width = 38
    gap = 5
    size = QSize(len(tiles) * (width + gap) + gap, 2 * (width + gap))
    image = QImage(size * density, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(density)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        for place, face in enumerate(map(Face, tiles, counted_as(tiles, rules))):
            rect = QRectF(gap + place * (width + gap), gap / 2, width, 2 * width)
            paint_tile(painter, rect, face, theme)
    return image
