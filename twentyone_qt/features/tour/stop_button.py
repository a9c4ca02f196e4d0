"""One stop on the tour's map."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout

from twentyone_qt.art.faces import portraits
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import write
from twentyone_qt.art.theme import FontSize, Theme
from twentyone_qt.features.tour.stops import STOPS, Star
from twentyone_qt.features.tour.words import stop_name
from twentyone_qt.language import number
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.pictures import PaintedWidget, paint_group

_SIZE = QSize(104, 76)
_CLOSED_OPACITY = 0.35


class StopButton(Button):
    """A stop's number, the faces at its table and its stars. It is checked while it is picked."""

    def __init__(self, key: str, look: Appearance) -> None:
        super().__init__()
        self.setObjectName("door")
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys pick a stop.
        self.setAccessibleName(stop_name(key))
        self.setToolTip(stop_name(key))
        self.stars: frozenset[Star] = frozenset()
        self.is_open = False
        self._key = key
        self._look = look
        picture = PaintedWidget(_SIZE, self._paint, lambda: look.zoom)
        picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(6, 6, 6, 6)
        self._column.addWidget(picture)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        theme = self._look.theme
        place = number(list(STOPS).index(self._key) + 1)
        write(painter, QRectF(0, 58, 20, 18), place, FontSize.CAPTION, theme.muted, bold=True)
        if not self.is_open:
            painter.setOpacity(_CLOSED_OPACITY)
        paint_group(painter, QRectF(0, 2, area.width(), 52), portraits(STOPS[self._key].seats))
        for index, star in enumerate(Star if self.is_open else ()):
            centre = QPointF(area.center().x() + 19 * (index - 1), 66)
            paint_star(painter, centre, 16, theme, earned=star in self.stars)


def paint_star(
    painter: QPainter, centre: QPointF, size: float, theme: Theme, *, earned: bool
) -> None:
    """A star that has been earned is solid, and any other is an outline."""
    draw_glyph(painter, Glyph.STAR, centre, size, theme.accent if earned else theme.greyed)
    if not earned:
        draw_glyph(painter, Glyph.STAR, centre + QPointF(0, size / 60), 0.68 * size, theme.panel)
