"""A finished round's 28 tiles in drawing order, so that anyone can check the deal."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from twentyone_qt.art.paint import font, rounded, write
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.art.tiles import TileFace, paint_tile
from twentyone_qt.engine.hiding import drawing_order
from twentyone_qt.engine.round import Round
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.language import listed, number, tr
from twentyone_qt.screens.pages.cards import Sheet
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording.speech import spoken

_COLUMNS = 14
_CELL = QSize(62, 132)


class _TileGrid(QWidget):
    """Two rows of tiles, each over the name of whoever took it."""

    def __init__(self, look: Appearance, order: Sequence[tuple[Tile, str | None]]) -> None:
        super().__init__()
        self._look = look
        self._order = order

    def sizeHint(self) -> QSize:
        return QSize(_COLUMNS * _CELL.width(), 2 * _CELL.height()) * self._look.zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        drawn = sum(name is not None for _, name in self._order)
        zoom = min(self.width() / _COLUMNS / _CELL.width(), self.height() / 2 / _CELL.height())
        metrics = QFontMetricsF(font(FontSize.SMALLEST))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            for place, (tile, name) in enumerate(self._order):
                x, y = place % _COLUMNS * _CELL.width(), place // _COLUMNS * _CELL.height()
                above = QRectF(x + 1, y, _CELL.width() - 2, FontSize.LEAD)
                below = above.translated(0, 110)
                write(painter, above, number(place + 1), FontSize.CAPTION, theme.muted)
                paint_tile(painter, QRectF(x + 10, y + 20, 42, 84), TileFace(tile), theme)
                if name is not None:
                    name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, below.width())
                    write(painter, below, name, FontSize.SMALLEST, theme.text)
                elif place == drawn:
                    rounded(painter, below, Spacing.S, theme.accent)
                    write(
                        painter,
                        below,
                        tr("Next tile"),
                        FontSize.CAPTION,
                        theme.on_accent,
                        bold=True,
                    )


class BoneyardSheet(Sheet):
    """Shows a finished round's 28 tiles in drawing order, and which would have come next."""

    def __init__(self, look: Appearance, finished: Round, names: Sequence[str]) -> None:
        super().__init__()
        order = [(tile, None if s is None else names[s]) for tile, s in drawing_order(finished)]
        left = [tile for tile, name in order if name is None]
        title = tr("The boneyard of round {round}").format(round=number(finished.number))
        summary = tr("The order was fixed before the deal, and every tile was drawn.")
        if left:
            summary = tr("The order was fixed before the deal. Next would have come {tiles}.")
        tiles = _TileGrid(look, order)
        drawn = listed(
            tr("{tile} to {name}").format(tile=tile, name=name) if name else tile
            for tile, name in order
        )
        tiles.setAccessibleName(spoken(drawn))
        self.body.addWidget(plain_label(title, "title"))
        lead = plain_label(summary.format(tiles=listed(left[:3])))
        lead.setAccessibleName(spoken(lead.text()))
        self.body.addWidget(lead)
        self.body.addWidget(tiles)
