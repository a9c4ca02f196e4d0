"""The middle of the table: what is happening, and at the showdown how each hand has fared."""

from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF, QRadialGradient

from twentyone_qt.art.faces import paint_face, portraits
from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.art.paint import (
    around,
    faded,
    mirror,
    rounded,
    rows,
    shortened,
    text_width,
    write,
)
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.engine.view import Status
from twentyone_qt.language import tr
from twentyone_qt.scene.badges import Badge, draw_badge, draw_total
from twentyone_qt.scene.felt import inlay_oval
from twentyone_qt.scene.focus import WinSize, main_figure, size_of_win
from twentyone_qt.scene.items import Layer, Panel
from twentyone_qt.wording.characters import line_of
from twentyone_qt.wording.description import score_text, total_on_show
from twentyone_qt.wording.showdown import headline

RAYS_REACH = QMarginsF(150, 70, 150, 70)
"""How far the rays of a big win reach beyond the middle of the table."""
_RAYS = 18
_HEADLINE_SIZE = 22
_TOTAL_WIDTH = 72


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
        painter.save()
        painter.translate(area.center())
        painter.scale(area.width() / 2, area.height() / 2)
        is_big = size >= WinSize.BIG
        colour, strength = (self.theme.accent, 0.12 * size) if is_big else ("white", 0.13)
        light = QRadialGradient(QPointF(), 1)
        light.setStops([(0.3, faded(colour, strength)), (1, faded(colour, 0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawEllipse(QPointF(), 1, 1)
        for ray in range(_RAYS if size is WinSize.GRAND else 0):
            edges = (2 * pi * (ray + half) / _RAYS for half in (0, 0.5))
            painter.drawPolygon(QPolygonF([QPointF(), *(QPointF(sin(a), cos(a)) for a in edges)]))
        painter.restore()
        if is_big:  # The gold figure needs a dark ground.
            oval = inlay_oval(self.rect.marginsRemoved(RAYS_REACH))
            rounded(painter, oval, oval.height() / 2, self.theme.panel, self.theme.accent, 3)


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
        width = min(text_width(text, _HEADLINE_SIZE, bold=True) + 2, row.width() - face - Spacing.S)
        left = row.center().x() - (face + Spacing.S + width) / 2
        at = QRectF(left, row.center().y() - face / 2, face, face)
        paint_face(painter, at, portraits(self.setup.seats)[seat])
        words = QRectF(left + face + Spacing.S, row.y(), width, row.height())
        write(painter, words, text, _HEADLINE_SIZE, self.theme.text, bold=True)

    def _detail(self, seat: int) -> str:
        view, hand = self.view, self.view.hands[seat]
        if remark := line_of(self.setup, view, seat):
            return tr("“{remark}”").format(remark=remark)
        if seat != view.turn or view.shows:
            return ""
        is_private = any(hand.hidden) and not self.setup.open_table
        is_new_to_it = view.number == 1 and is_private and hand.status is Status.IN_PLAY
        return (
            score_text(view, self.setup) or tr("Only you can see your framed tiles") * is_new_to_it
        )


class Figure(NamedTuple):
    """What the large figure in the middle of the table shows."""

    text: str
    colour: str
    owner: str
    """The name under the figure, so that nobody takes another seat's win for their own."""
    totals: list[tuple[str, int]]
    """The name and the total of each hand that is being compared."""


class MainFigure(Panel):
    """The large figure that counts up what a hand won or lost, between its total and the bank's."""

    layer = Layer.MIDDLE
    overhang = 8
    counted = 1.0
    """The share of the amount that the figure's counting animation has reached, from 0 to 1."""

    def content(self) -> Figure | None:
        view, setup = self.view, self.setup
        if self.focus is None or (figure := main_figure(view, setup, self.focus)) is None:
            return None
        seat, net = figure
        text = self.money.signed(round(net * self.counted))
        if seat != self.focus:
            text = tr("{title}: {figure}").format(title=tr("You"), figure=text)
        name = tr("You") if self.focus == setup.solo_seat else setup.names[self.focus]
        hands = {view.banker: tr("Bank"), self.focus: name} if self.focus != view.banker else {}
        totals = [(label, total_on_show(view, one) or 0) for one, label in hands.items()]
        owner = "" if seat == setup.solo_seat else setup.names[seat]
        return Figure(text, self.theme.for_sum(net), owner, totals[::-1])

    def draw(self, painter: QPainter) -> None:
        if not (content := self.content()):
            return
        text, ink, owner, totals = content
        area = self.rect
        reach = min(area.width() / 2 - _TOTAL_WIDTH / 2, 160)
        for (name, total), side in zip(totals, (-1, 1), strict=False):
            disc = around(area.center() + QPointF(side * reach, -12), 25)
            draw_total(painter, disc, total, self.theme)
            under = QRectF(disc.center().x() - _TOTAL_WIDTH / 2, disc.bottom(), _TOTAL_WIDTH, 24)
            name = shortened(name, _TOTAL_WIDTH)
            write(painter, under, name, FontSize.BODY, self.theme.text, bold=True)
        inset = area.width() / 2 - reach + _TOTAL_WIDTH / 2 - Spacing.XS if totals else 0
        size = 60 if size_of_win(self.view, self.focus) >= WinSize.BIG else FontSize.DISPLAY
        area = area.adjusted(inset, 0, -inset, 0)
        if owner:
            area, under = rows(area, 7, 3)
            owner = shortened(owner, under.width())
            write(painter, under, owner, FontSize.BODY, ink, bold=True)
        write(painter, area, text, size, ink, bold=True)
