"""The strip of all 28 tiles: which have been seen, and what the others would do."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from twentyone_qt.ai.coach import odds
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import LEFT, around, mirror, rounded, text_width, write
from twentyone_qt.art.theme import FontSize, Spacing, Theme
from twentyone_qt.art.tiles import TileFace, paint_cached_tile
from twentyone_qt.engine.scoring import counted_as
from twentyone_qt.engine.tiles import TILES, Tile
from twentyone_qt.engine.view import Status, View
from twentyone_qt.language import listed, number, tr
from twentyone_qt.scene.table import Table
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.wording.speech import spoken

_LEGEND_HEIGHT = 22
_MARK = 7
_WIDTH_FOR_ONE_ROW = 700
_BY_PIPS = sorted(TILES, key=lambda tile: tile.pips)


class TileGroup(NamedTuple):
    """One group in the tile count, such as the tiles that bust, with its legend and its mark."""

    line: str
    tiles: list[Tile]
    glyph: Glyph
    ink: str
    fill: str


class TileCount(QWidget):
    """The panel of all 28 tiles, marked by what each would do. A hint or a preference shows it."""

    def __init__(self, table: Table, look: Appearance) -> None:
        super().__init__()
        self._table = table
        self._look = look
        self.seen: list[Tile] = []
        self.groups: list[TileGroup] = []
        self.setAccessibleName(tr("Tile count"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        table.presented.connect(self._count)

    @property
    def spoken_text(self) -> list[str]:
        return [group.line for group in self.groups] if self.isVisible() else []

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _count(self) -> None:
        if not self.isVisible():
            self.setAccessibleDescription("")  # A screen reader can reach a hidden widget too.
            return
        view = self._table.view
        self.seen = sorted(set(TILES).difference(view.unseen)) if view and view.number else []
        theme = self._look.theme
        groups = _effects(view, theme) if view and _may_draw(view) else []
        seen = tr("Tiles already seen: {count}").format(count=number(len(self.seen)))
        groups.append(TileGroup(seen, self.seen, Glyph.STOOD, theme.muted, theme.bar))
        self.groups = [group for group in groups if group.tiles][:3]
        lines = (f"{group.line} ({spoken(listed(group.tiles))})" for group in self.groups)
        self.setAccessibleDescription(" ".join(lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        zoom = self.width() / self._table.layout.tile_count.width()  # The table's own zoom.
        area = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            mirror(painter, QRectF(self.rect()))
            painter.scale(zoom, zoom)
            rounded(painter, area, Spacing.M, theme.panel, theme.line)
            inside = area.adjusted(Spacing.S, 2, -Spacing.S, -2)
            marks = {}
            for tile, place, mark in _places(inside.adjusted(0, _LEGEND_HEIGHT, 0, 0)):
                painter.setOpacity(0.25 if tile in self.seen else 1)
                paint_cached_tile(painter, place, self._face_of(tile), theme)
                marks[tile] = mark
            painter.setOpacity(1)
            widths = [text_width(one.line, FontSize.CAPTION) + Spacing.XL for one in self.groups]
            line = QRectF(inside.x(), inside.y(), 0, _LEGEND_HEIGHT)
            for group, width in zip(self.groups, widths, strict=True):
                line = QRectF(
                    line.topRight(), QSizeF(inside.width() * width / sum(widths), line.height())
                )
                _mark(painter, QPointF(line.x() + _MARK, line.center().y()), group)
                words = line.adjusted(2 * _MARK + Spacing.XS, 0, -2, 0)
                write(painter, words, group.line, FontSize.CAPTION, theme.text, LEFT)
                for tile in group.tiles:
                    _mark(painter, marks[tile], group)

    def _face_of(self, tile: Tile) -> TileFace:
        """How to draw a tile in the count. One that would make 21 is marked as it would count."""
        view = self._table.view
        if view and any(group.glyph is Glyph.GAIN and tile in group.tiles for group in self.groups):
            return TileFace(tile, counted_as((*view.own.seen, tile), view.rules)[-1])
        return TileFace(tile)


def _places(area: QRectF) -> Iterator[tuple[Tile, QRectF, QPointF]]:
    """Yield each tile with its rectangle and its mark's centre, laid out in one row or two."""
    is_one_row = area.width() >= _WIDTH_FOR_ONE_ROW
    columns = len(TILES) if is_one_row else len(TILES) // 2
    cell = QSizeF(area.width() / columns, area.height() if is_one_row else area.height() / 2)
    for index, tile in enumerate(_BY_PIPS):
        x, y = (
            area.x() + index % columns * cell.width(),
            area.y() + index // columns * cell.height(),
        )
        if is_one_row:
            width = min(cell.width() - 3, cell.height() / 2 - _MARK - 2)
            place = QRectF(x + (cell.width() - width) / 2, y, width, 2 * width)
            yield tile, place, QPointF(place.center().x(), place.bottom() + _MARK + 2)
        else:
            width = min(cell.width() - 2 * _MARK, cell.height() / 2 - 1)
            place = QRectF(x, y, width, 2 * width)
            yield tile, place, QPointF(place.right() + _MARK - 1, place.center().y())


def _effects(view: View, theme: Theme) -> list[TileGroup]:
    def group(line: str, tiles: list[Tile], glyph: Glyph, ink: str, fill: str) -> TileGroup:
        return TileGroup(line.format(count=number(len(tiles))), tiles, glyph, ink, fill)

    busting, lowering, making_21 = odds.busting(view), odds.lowering(view), odds.making_21(view)
    return [
        group(tr("Tiles that bust you: {count}"), busting, Glyph.BUST, theme.on_bust, theme.bust),
        group(
            tr("Tiles that lower your total: {count}"), lowering, Glyph.LOSS, theme.pip, theme.buy
        ),
        group(
            tr("Tiles that make 21: {count}"), making_21, Glyph.GAIN, theme.on_accent, theme.accent
        ),
    ]


def _may_draw(view: View) -> bool:
    in_play = view.viewer is not None and view.turn is not None
    return in_play and view.own.size > 0 and view.own.status is Status.IN_PLAY


def _mark(painter: QPainter, centre: QPointF, group: TileGroup) -> None:
    rounded(painter, around(centre, _MARK), _MARK, group.fill)
    draw_glyph(painter, group.glyph, centre, _MARK * 1.4, group.ink)
