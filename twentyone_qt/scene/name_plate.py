"""A seat's name plate, with its stack of chips."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.art.chips import paint_stack
from twentyone_qt.art.faces import INK, Portrait, paint_face, portraits
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import (
    LEFT,
    faded,
    mirror,
    rounded,
    rows,
    shortened,
    text_width,
    write,
)
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.engine.setup import HUMAN
from twentyone_qt.engine.standings import leader
from twentyone_qt.scene.seat_part import SeatPart
from twentyone_qt.wording.characters import mood_of
from twentyone_qt.wording.terms import level_name

_SHORTEST_STACK, _TALLEST_STACK = 4, 10
_WIDE_GAP = 120
"""The gap between richest and poorest, in tile prices, at which their stacks differ the most."""


class Stack(NamedTuple):
    """A seat's own chips: the figure, the height that shows it, and whether it leads."""

    balance: str
    height: int
    leads: bool


class NamePlate(SeatPart):
    """Shows a seat's face, name and chips, with a crown if it leads. It lights up in its turn."""

    uncounted = 0
    """The chips that the seat has won or lost, but that the animation has not yet moved."""

    @property
    def stack(self) -> Stack:
        view = self.view
        own, least, most = view.chips[self.seat] - self.uncounted, min(view.chips), max(view.chips)
        span = max(most - least, _WIDE_GAP * view.price)
        behind = ceil((_TALLEST_STACK - _SHORTEST_STACK) * min(max((most - own) / span, 0), 1))
        # Somebody who is ahead only while the others' wagers are on the table does not lead.
        leads = leader(view.chips) == leader(view.chips_with_wagers) == self.seat
        return Stack(self.money.balance(own), _TALLEST_STACK - behind, leads)

    def area(self) -> QRectF:
        return self.layout.plate

    def content(self) -> object:
        return self.focus == self.seat, self._is_lit, self.stack, self._face()

    def draw(self, painter: QPainter) -> None:
        theme, plate, seat = self.theme, self.layout.plate, self.setup.seats[self.seat]
        colour = self._face().colour
        edge = (theme.ink_for(colour), 3) if self.focus == self.seat else (theme.line, 1)
        if self._is_lit:
            theme = replace(theme, panel=colour, text=INK, muted=INK, highlight=INK)
            edge = theme.pip if theme.is_light else theme.ivory, 3
        rounded(painter, plate.translated(0, 2), plate.height() / 2, faded("black", 0.25))
        rounded(painter, plate, plate.height() / 2, theme.panel, *edge)
        paint_face(painter, self.layout.face, self._face())
        painter.save()
        mirror(painter, plate)
        upper, lower = rows(plate.adjusted(plate.height() + Spacing.M, 5, -54, -4), 1, 1)
        name = shortened(seat.name, upper.width())
        write(painter, upper, name, FontSize.BODY, theme.text, LEFT, bold=True)
        level = "" if seat.playing == HUMAN else level_name(seat.playing)
        upper.setLeft(upper.left() + text_width(name, FontSize.BODY, bold=True) + Spacing.S)
        if text_width(level, FontSize.CAPTION) <= upper.width():
            write(painter, upper, level, FontSize.CAPTION, theme.muted, LEFT)
        balance, _, leads = self.stack
        if leads:
            crown = QPointF(lower.left() + 8, lower.center().y())
            draw_glyph(painter, Glyph.CROWN, crown, 16, theme.highlight)
            lower.setLeft(lower.left() + Spacing.L)
        if text_width(balance, FontSize.SMALLEST, bold=True) > lower.width():
            balance = self.money(self.view.chips[self.seat] - self.uncounted)  # With no unit.
        ink = theme.highlight if leads else theme.muted
        write(painter, lower, balance, FontSize.BODY, ink, LEFT, bold=leads)
        painter.restore()
        base = self.layout.stack.center() + QPointF(0, 12)
        paint_stack(painter, base, self.stack.height, thickness=3.1)

    @property
    def _is_lit(self) -> bool:
        return self.view.turn == self.seat

    def _face(self) -> Portrait:
        return portraits(self.setup.seats)[self.seat]._replace(mood=mood_of(self.view, self.seat))
