"""The middle of the table: what is happening, and at the showdown how each hand has fared."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF, QRadialGradient

from twentyone_qt.art.faces import paint_face, portraits
from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.art.paint import faded, mirror, rows, text_width, write
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.art.tiles import TileFace, counted_faces, paint_cached_tile
from twentyone_qt.engine.view import Status
from twentyone_qt.language import tr
from twentyone_qt.scene.badges import Badge, draw_badge
from twentyone_qt.scene.focus import WinSize, main_figure, size_of_win
from twentyone_qt.scene.items import Layer, Panel
from twentyone_qt.scene.layout import row_of_tiles
from twentyone_qt.wording.characters import line_of
from twentyone_qt.wording.description import score_text
from twentyone_qt.wording.showdown import comparison, headline

_RAYS = 18


class Spotlight(Panel):
    """The glow under the acting hand, which becomes golden rays in the middle for a big win."""

    overhang = 30
    layer = Layer.SPOTLIGHT

    def content(self) -> WinSize | None:
        return None if self.focus is None else size_of_win(self.view, self.focus)

    def draw(self, painter: QPainter) -> None:
        if (size := self.content()) is None or not self.theme.textured:
            return
        area = self.boundingRect()
        painter.translate(area.center())
        painter.scale(area.width() / 2, area.height() / 2)
        is_big = size >= WinSize.BIG
        colour, strength = (self.theme.accent, 0.09 * size) if is_big else ("white", 0.13)
        light = QRadialGradient(QPointF(), 1)
        light.setStops([(0.3, faded(colour, strength)), (1, faded(colour, 0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawEllipse(QPointF(), 1, 1)
        for ray in range(_RAYS if size is WinSize.GRAND else 0):
            edges = (2 * pi * (ray + half) / _RAYS for half in (0, 0.5))
            painter.drawPolygon(QPolygonF([QPointF(), *(QPointF(sin(a), cos(a)) for a in edges)]))


class Caption(Panel):
    """The panel in mid-table that says whose hand is highlighted and what it has done."""

    layer = Layer.MIDDLE
    overhang = 4

    def content(self) -> tuple[int, str, str] | Badge | None:
        theme, view = self.theme, self.view
        match self.annotations.verdict:
            case True, words:
                return Badge(Glyph.STOOD, words, theme.on_accent, theme.accent)
            case False, words:
                return Badge(Glyph.BUST, words, theme.on_bust, theme.bust)
        is_drawing_for_the_bank = view.number == 0 and view.hands[0].size
        seat = view.banker if is_drawing_for_the_bank else self.focus
        return (
            None if seat is None else (seat, headline(view, self.setup, seat), self._detail(seat))
        )

    def draw(self, painter: QPainter) -> None:
        if not (content := self.content()):
            return
        if isinstance(content, Badge):
            row = self.rect.adjusted(0, 6, 0, -6)
            draw_badge(painter, row, content, self.theme, FontSize.LEAD)
            return
        seat, text, detail = content
        row, under = rows(self.rect, 7, 4) if detail else (self.rect, self.rect)
        write(painter, under, detail, FontSize.BODY, self.theme.highlight, bold=True)
        mirror(painter, row)
        face = min(row.height(), 32)
        width = min(text_width(text, 21, bold=True) + 2, row.width() - face - Spacing.S)
        left = row.center().x() - (face + Spacing.S + width) / 2
        at = QRectF(left, row.center().y() - face / 2, face, face)
        paint_face(painter, at, portraits(self.setup.seats)[seat])
        words = QRectF(left + face + Spacing.S, row.y(), width, row.height())
        write(painter, words, text, 21, self.theme.text, bold=True)

    def _detail(self, seat: int) -> str:
        view, hand = self.view, self.view.hands[seat]
        if judged := view.verdict_on(seat):
            return comparison(view, judged)
        if remark := line_of(self.setup, view, seat):
            return tr("“{remark}”").format(remark=remark)
        if seat != view.turn or view.shows:
            return ""
        is_private = any(hand.hidden) and not self.setup.open_table
        is_new_to_it = view.number == 1 and is_private and hand.status is Status.IN_PLAY
        return (
            score_text(view, self.setup) or tr("Only you can see your framed tiles") * is_new_to_it
        )


class MainFigure(Panel):
    """The large figure in mid-table that counts up what a hand won or lost at the showdown."""

    layer = Layer.MIDDLE
    overhang = 8
    counted = 1.0
    """The share of the amount that the figure's counting animation has reached, from 0 to 1."""

    def content(self) -> tuple[str, str, list[TileFace]] | None:
        if (figure := main_figure(self.view, self.setup, self.focus)) is None:
            return None
        seat, net = figure
        text = self.money.signed(round(net * self.counted))
        if seat != self.focus:
            text = tr("{title}: {figure}").format(title=tr("You"), figure=text)
        is_big = size_of_win(self.view, seat) >= WinSize.BIG
        tiles = counted_faces(self.view.hands[seat].seen, self.view.rules) if is_big else []
        return text, self.theme.for_sum(net), tiles

    def draw(self, painter: QPainter) -> None:
        if not (content := self.content()):
            return
        text, ink, tiles = content
        area = self.rect.adjusted(0, Spacing.XS, 0, -Spacing.XS)
        if tiles:
            hand = area.adjusted(0, 0, -0.42 * area.width(), 0)
            for place, face in zip(row_of_tiles(hand, len(tiles)), tiles, strict=True):
                paint_cached_tile(painter, place, face, self.theme)
            area.setLeft(hand.right() + Spacing.S)
        write(painter, area, text, 60 if tiles else FontSize.DISPLAY, ink, bold=True)
