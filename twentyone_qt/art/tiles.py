"""How a domino is drawn. It stands upright, 100 units wide and 200 high."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QRadialGradient,
)

from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import around, faded, rounded, write
from twentyone_qt.art.theme import Theme
from twentyone_qt.engine.rules import BLANK_HIGH, Rules
from twentyone_qt.engine.scoring import counted_as
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.language import number

SHADOW = 0.14
"""The margin round a tile's picture, in tile widths."""
_BODY = QRectF(0, 0, 100, 200)
_TOP = QRectF(0, 0, 100, 194)
"""The rectangle of a tile's upper surface. The rest of its body shows its thickness."""
_CORNER = 14
_ALARM = "#d32f26"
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


class TileFace(NamedTuple):
    """What a readable tile shows: its pips, and any marks on it."""

    tile: Tile
    counts: int | None = None
    """What the tile counts towards its hand's total, if the viewer sees the whole hand."""
    secret: bool = False
    """Whether the tile is face down to the others, although the viewer can read it."""
    busting: bool = False
    """Whether this is the tile that bust its hand."""


def picture(face: TileFace | None, width: int, theme: Theme) -> QPixmap:
    """The picture of a tile `width` pixels wide, with its shadow. With no face, its back."""
    key = f"tile {face} {width} {hash(theme)}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _blank(width, face is not None, theme).copy()
        if face:
            with QPainter(pixmap) as painter:
                _fit(painter, QPointF(1, 1) * shadow_margin(width), width)
                _front(painter, face, theme)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def paint_cached_tile(painter: QPainter, rect: QRectF, face: TileFace, theme: Theme) -> None:
    """Draw a tile from its `picture`, which is far quicker than `paint_tile` the second time."""
    pixels = round(rect.width() * abs(painter.deviceTransform().m11()))
    margin = shadow_margin(pixels) * rect.width() / pixels
    pixmap = picture(face, pixels, theme)
    painter.drawPixmap(
        rect.adjusted(-margin, -margin, margin, margin), pixmap, QRectF(pixmap.rect())
    )


def shadow_margin(width: int) -> int:
    return ceil(width * SHADOW)


@lru_cache(maxsize=16)
def _blank(width: int, face_up: bool, theme: Theme) -> QPixmap:
    """The picture of a tile's body and shadow, which are slow to draw and the same for all."""
    margin = shadow_margin(width)
    pixmap = QPixmap(width + 2 * margin, 2 * width + 2 * margin)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _fit(painter, QPointF(margin, margin), width)
        _body(painter, face_up, theme)
    return pixmap


def paint_tile(painter: QPainter, rect: QRectF, face: TileFace | None, theme: Theme) -> None:
    painter.save()
    _fit(painter, rect.topLeft(), rect.width())
    _body(painter, face is not None, theme)
    if face:
        _front(painter, face, theme)
    painter.restore()


def _fit(painter: QPainter, corner: QPointF, width: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(corner)
    painter.scale(width / 100, width / 100)


def _body(painter: QPainter, face_up: bool, theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # Shadows need no smoothing.
    for spread in range(1, 9):
        shadow = _BODY.adjusted(-spread, -spread, spread, spread).translated(1.5, 5)
        rounded(painter, shadow, _CORNER + spread, faded("black", 0.055))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if face_up:
        shade = QColor(theme.ivory_shade)
        _slab(painter, QColor(theme.ivory), shade, shade.darker(145))
    else:
        _back(painter, theme)
    if theme.tile_edge:
        rounded(painter, _BODY, _CORNER, "transparent", theme.tile_edge, 3)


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
    """Draw the back of a tile: ebony on an ivory edge, with a dividing line and a rivet."""
    ebony = QColor(theme.back)
    _slab(painter, ebony.lighter(230), ebony.darker(150), QColor(theme.ivory_shade))
    # Ebony alone is too near the felt's colour to be made out.
    rounded(painter, _TOP, _CORNER, "transparent", theme.ivory_shade, 4)
    middle = _TOP.center()
    for shift, ink in ((1.5, faded("white", 0.2)), (0, faded("black", 0.75))):
        painter.setPen(QPen(ink, 3))
        painter.drawLine(QPointF(13, middle.y() + 2 * shift), QPointF(87, middle.y() + 2 * shift))
    _bead(painter, middle, 6.5, QColor("#fff1b8"), QColor("#8d6410"))


def _front(painter: QPainter, face: TileFace, theme: Theme) -> None:
    tile = face.tile
    middle = _TOP.center()
    rounded(painter, QRectF(12, middle.y(), 76, 3), 1.5, "white")
    rounded(painter, QRectF(12, middle.y() - 2, 76, 3.4), 1.5, faded(theme.pip, 0.75))
    extra = 0 if face.counts is None else face.counts - tile.pips
    upper, lower = middle - QPointF(0, 47), middle + QPointF(0, 47)
    _pips(painter, upper, tile.high, theme)
    _pips(painter, lower, tile.low, theme)
    _bead(painter, middle, 5.5, QColor("#fff1b8"), QColor("#8d6410"))
    # The marks keep to where no pip can be: a blank half, the spinner and the edge.
    if extra < 0:
        _mark(painter, middle, 21, "½", theme)
    for half in (lower, upper)[: max(extra, 0) // BLANK_HIGH]:
        _mark(painter, half, 27, number(BLANK_HIGH), theme)
    if face.secret:
        rounded(painter, _BODY, _CORNER - 3, "transparent", theme.secret, 7)
    if face.busting:
        badge = QPointF(middle.x(), 9)
        rounded(painter, _BODY, _CORNER - 3, "transparent", _ALARM, 7)
        rounded(painter, around(badge, 14), 14, _ALARM, "white", 2)
        draw_glyph(painter, Glyph.BUST, badge, 17, "white")


def _pips(painter: QPainter, centre: QPointF, count: int, theme: Theme) -> None:
    ink = QColor(theme.pip_colours[count - 1] if theme.pip_colours else theme.pip)
    shine = ink.lighter(135 if theme.pip_colours else 300)
    for x, y in _PIPS[count]:
        spot = centre + QPointF(x * 24, y * 24)
        rounded(painter, around(spot + QPointF(0.7, 1.3), 9.4), 9.4, "white")
        # A sunken pip is lit on the side that is further from the light.
        _bead(painter, spot, 9.2, shine, ink, sunk=True)


def _bead(
    painter: QPainter, at: QPointF, radius: float, lit: QColor, dark: QColor, sunk: bool = False
) -> None:
    shine = QRadialGradient(at + QPointF(0.35, 0.45) * (radius if sunk else -radius), radius)
    shine.setStops([(0, lit), (1, dark)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shine)
    painter.drawEllipse(at, radius, radius)


def _mark(painter: QPainter, centre: QPointF, radius: int, text: str, theme: Theme) -> None:
    rounded(painter, around(centre, radius), radius, theme.ivory, theme.mark, 3.5)
    write(painter, around(centre, radius), text, round(radius * 1.4), theme.mark, bold=True)


def paint_hand(
    painter: QPainter, area: QRectF, faces: Sequence[TileFace | None], theme: Theme
) -> None:
    """Draw a row of tiles in the middle of an area, as large as fits."""
    width = min(area.height() / 2.15, area.width() / (1.1 * len(faces) + 0.1))
    left = area.center().x() - width * (1.1 * len(faces) - 0.1) / 2
    for place, face in enumerate(faces):
        rect = QRectF(left + 1.1 * width * place, area.center().y() - width, width, 2 * width)
        paint_tile(painter, rect, face, theme)


def counted_faces(tiles: Sequence[Tile], rules: Rules) -> list[TileFace]:
    """The faces of a hand, with its blanks and doubles marked as they count."""
    return list(map(TileFace, tiles, counted_as(tiles, rules)))
