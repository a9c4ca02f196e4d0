"""The strip of all 28 tiles: which have been seen, and what the others would do."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from twentyone_qt.ai.coach import odds
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import LEFT, around, mirror, rounded, rows, write
from twentyone_qt.art.theme import FontSize, Spacing, Theme
from twentyone_qt.art.tiles import TileFace, picture, shadow_margin
from twentyone_qt.engine.scoring import counted_as
from twentyone_qt.engine.tiles import TILES, Tile
from twentyone_qt.engine.view import Status, View
from twentyone_qt.language import listed, number, tr
from twentyone_qt.scene.table import Table
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.wording.speech import spoken

_HEIGHT = 70
_MARGIN = 18
_LEGEND_WIDTH = 190
_MARK = 8
_BY_PIPS = sorted(TILES, key=lambda tile: tile.pips)


class TileGroup(NamedTuple):
    """Tiles that would have the same effect, with their line in the legend and their mark."""

    line: str
    tiles: list[Tile]
    glyph: Glyph
    ink: str
    fill: str


class TileCount(QWidget):
    """A strip of all 28 tiles at the foot of the table. It goes with a hint, or stays on."""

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
    def height_on_the_felt(self) -> int:
        return round(_HEIGHT * self._look.zoom)

    @property
    def spoken_text(self) -> list[str]:
        return [group.line for group in self.groups] if self.isVisible() else []

    def restyle(self) -> None:
        self.setFixedHeight(round((_HEIGHT + _MARGIN) * self._look.zoom))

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
        theme, zoom = self._look.theme, self._look.zoom
        area = QRectF(_MARGIN, 0, self.width() / zoom - 2 * _MARGIN, _HEIGHT)
        row = area.adjusted(_LEGEND_WIDTH, Spacing.XS, -Spacing.S, 0)
        step = row.width() / len(TILES)
        width = min(step - 2, (_HEIGHT - 2 * _MARK - Spacing.XS) / 2)
        middle = {tile: row.x() + (place + 0.5) * step for place, tile in enumerate(_BY_PIPS)}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            mirror(painter, QRectF(self.rect()))
            painter.scale(zoom, zoom)
            rounded(painter, area, Spacing.M, theme.panel, theme.line)
            for tile in TILES:
                painter.setOpacity(0.25 if tile in self.seen else 1)
                self._draw_tile(
                    painter, tile, QRectF(middle[tile] - width / 2, 4, width, 2 * width)
                )
            painter.setOpacity(1)
            legend = QRectF(area.x() + Spacing.S, Spacing.XS, _LEGEND_WIDTH - 12, _HEIGHT - 8)
            for group, line in zip(self.groups, rows(legend, 1, 1, 1), strict=False):
                _mark(painter, QPointF(line.x() + _MARK, line.center().y()), group)
                words = line.adjusted(Spacing.L, 0, 0, 0)
                write(painter, words, group.line, FontSize.CAPTION, theme.text, LEFT)
                for tile in group.tiles:
                    _mark(painter, QPointF(middle[tile], _HEIGHT - _MARK - 2), group)

    def _face_of(self, tile: Tile) -> TileFace:
        """A tile that would make 21 shows how it would count, since a blank may have to be 7."""
        view = self._table.view
        if view and any(group.glyph is Glyph.GAIN and tile in group.tiles for group in self.groups):
            return TileFace(tile, counted_as((*view.own.seen, tile), view.rules)[-1])
        return TileFace(tile)

    def _draw_tile(self, painter: QPainter, tile: Tile, place: QRectF) -> None:
        pixels = round(place.width() * abs(painter.deviceTransform().m11()))
        margin = shadow_margin(pixels) * place.width() / pixels
        pixmap = picture(self._face_of(tile), pixels, self._look.theme)
        painter.drawPixmap(
            place.adjusted(-margin, -margin, margin, margin), pixmap, QRectF(pixmap.rect())
        )


def _effects(view: View, theme: Theme) -> list[TileGroup]:
    def group(line: str, tiles: list[Tile], glyph: Glyph, ink: str, fill: str) -> TileGroup:
        return TileGroup(line.format(count=number(len(tiles))), tiles, glyph, ink, fill)

    busting, lowering, making_21 = odds.busting(view), odds.lowering(view), odds.making_21(view)
    return [
        group(tr("Tiles that bust you: {count}"), busting, Glyph.BUST, theme.text, theme.bust),
        group(
            tr("Tiles that lower your total: {count}"), lowering, Glyph.LOSS, theme.pip, theme.loss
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
