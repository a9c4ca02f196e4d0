"""Tiles, chips and faces as widgets and icons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from twentyone_qt.art.faces import Portrait, paint_face
from twentyone_qt.art.paint import around
from twentyone_qt.art.theme import Theme
from twentyone_qt.art.tiles import TileFace, counted_faces, paint_hand, paint_tile
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.widgets.appearance import Appearance

PaintFunction = Callable[[QPainter, QRectF], None]
_SHARPNESS = 3
"""How many pixels an icon has for each point, which is enough for the densest screen."""


class PaintedWidget(QWidget):
    """A widget that a function paints, scaled to fit while keeping its proportions."""

    def __init__(
        self, size: QSize, draw: PaintFunction, zoom: Callable[[], float] = lambda: 1
    ) -> None:
        super().__init__()
        self._size = size
        self._draw = draw
        self._zoom = zoom

    def sizeHint(self) -> QSize:
        return self._size * self._zoom()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / self._size.width(), self.height() / self._size.height())
        spare = QSizeF(self.size()) - QSizeF(self._size) * scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(spare.width() / 2, spare.height() / 2)
            painter.scale(scale, scale)
            self._draw(painter, QRectF(QPointF(), self._size))


def pixmap(width: int, height: int, draw: PaintFunction) -> QPixmap:
    result = QPixmap(width * _SHARPNESS, height * _SHARPNESS)
    result.setDevicePixelRatio(_SHARPNESS)
    result.fill(Qt.GlobalColor.transparent)
    with QPainter(result) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(0, 0, width, height))
    return result


def face_picture(portrait: Portrait, size: int = 36) -> QPixmap:
    return pixmap(size, size, partial(paint_face, face=portrait))


def paint_group(painter: QPainter, area: QRectF, faces: Sequence[Portrait]) -> None:
    """Draw faces side by side, in the middle of an area."""
    radius = min(area.height(), area.width() / (0.85 * len(faces) + 0.15)) / 2
    for place, face in enumerate(faces):
        offset = QPointF(1.7 * radius * (place - (len(faces) - 1) / 2), 0)
        paint_face(painter, around(area.center() + offset, radius), face)


def pips_picture(pips: int, theme: Theme) -> QPixmap:
    """An icon of a tile on its side that has this many pips."""

    def draw(painter: QPainter, area: QRectF) -> None:
        painter.translate(area.center())
        painter.rotate(-90)
        paint_tile(painter, QRectF(-11, -22, 22, 44), TileFace(Tile(pips, 0)), theme)

    return pixmap(50, 28, draw)


def hand_picture(
    tiles: Sequence[Tile], rules: Rules, look: Appearance, height: int
) -> PaintedWidget:
    """A widget that shows a hand, with its blanks and doubles marked as they count."""
    faces = counted_faces(tiles, rules)
    size = QSize(round(min(len(tiles), 6) * 0.54 * height), height)
    return PaintedWidget(
        size, lambda painter, area: paint_hand(painter, area, faces, look.theme), lambda: look.zoom
    )
