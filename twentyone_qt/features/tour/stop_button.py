"""The button for one stop on the tour's route."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout

from twentyone_qt.art.faces import portraits
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.theme import Theme
from twentyone_qt.art.tiles import TileFace, paint_tile
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.features.tour.stops import STOPS, Star
from twentyone_qt.features.tour.words import stop_name
from twentyone_qt.language import right_to_left
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.pictures import PaintedWidget, paint_group

_TILE_WIDTH = 46
_HEIGHT = 186
_MIDDLE = 108
"""The distance from the top of a stop's button to the middle of its domino."""
_CLOSED_OPACITY = 0.45


class StopButton(Button):
    """One domino of the tour's route, with its first opponent over it and its stars under it.

    The route is laid as in a real game, with the doubles across. A stop's pips add up to its
    number, and it lies face down until it is open. It is checked while it is picked.
    """

    def __init__(self, key: str, look: Appearance) -> None:
        super().__init__()
        self.setObjectName("stop")
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys pick a stop.
        self.setAccessibleName(stop_name(key))
        self.setToolTip(stop_name(key))
        self.stars: frozenset[Star] = frozenset()
        self.is_open = False
        self._key = key
        self._look = look
        number = list(STOPS).index(key) + 1
        self._tile = Tile(number // 2, number - number // 2)
        length = _TILE_WIDTH * (1 if self._tile.low == self._tile.high else 2)
        picture = PaintedWidget(QSize(length + 4, _HEIGHT), self._paint, lambda: look.zoom)
        picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(1, 0, 1, 0)
        self._column.addWidget(picture)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        theme, middle = self._look.theme, area.center().x()
        is_across = self._tile.low == self._tile.high
        reach = _TILE_WIDTH if is_across else _TILE_WIDTH / 2
        painter.save()
        painter.translate(middle, _MIDDLE)
        painter.rotate(0 if is_across else -90 if right_to_left() else 90)
        place = QRectF(-_TILE_WIDTH / 2, -_TILE_WIDTH, _TILE_WIDTH, 2 * _TILE_WIDTH)
        paint_tile(painter, place, TileFace(self._tile) if self.is_open else None, theme)
        painter.restore()
        for index, star in enumerate(Star if self.is_open else ()):
            centre = QPointF(middle + 15.5 * (index - 1), _MIDDLE + reach + 15)
            paint_star(painter, centre, 15, theme, earned=star in self.stars)
        painter.setOpacity(1 if self.is_open else _CLOSED_OPACITY)
        faces = portraits(STOPS[self._key].seats)[:1]
        room = QRectF(1, _MIDDLE - reach - 52, area.width() - 2, 46)
        paint_group(painter, room, faces)


def paint_star(
    painter: QPainter, centre: QPointF, size: float, theme: Theme, *, earned: bool
) -> None:
    """Draw a star: solid if it has been earned, and otherwise as an outline."""
    draw_glyph(painter, Glyph.STAR, centre, size, theme.highlight if earned else theme.greyed)
    if not earned:
        draw_glyph(painter, Glyph.STAR, centre + QPointF(0, size / 60), 0.68 * size, theme.panel)
