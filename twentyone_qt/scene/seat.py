"""The panel of one seat."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.art.chips import paint_stack
from twentyone_qt.art.faces import Portrait, paint_face, portraits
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
    write_lines,
)
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.engine.rules import TARGET
from twentyone_qt.engine.setup import HUMAN, Setup
from twentyone_qt.engine.standings import leader
from twentyone_qt.engine.view import Status, View
from twentyone_qt.language import number, tr
from twentyone_qt.scene.badges import Badge, draw_badge
from twentyone_qt.scene.items import Panel
from twentyone_qt.scene.layout import HandPlace, SeatLayout
from twentyone_qt.wording.characters import habit_text, mood_of
from twentyone_qt.wording.description import total_on_show
from twentyone_qt.wording.terms import level_name

_SHORTEST_STACK, _TALLEST_STACK = 2, 10
_WIDE_GAP = 120
"""The gap between richest and poorest, in tile prices, at which their stacks differ the most."""


class Stack(NamedTuple):
    """A seat's own chips: the figure, the height that shows it, and whether it leads."""

    balance: str
    height: int
    leads: bool


class SeatPanel(Panel):
    """Draws a seat's name plate, chips, wager and total. Its tiles are separate scene items."""

    overhang = 14
    layout: SeatLayout

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.uncounted = 0
        """The chips that the seat has won or lost, but that the animation has not yet moved."""
        self._is_hand_moving = False

    def present(self, setup: Setup, view: View, focus: int | None) -> None:
        self._is_hand_moving = False
        super().present(setup, view, focus)

    def clear_for_a_move(self) -> None:
        """Hide the seat's wager and total while its tiles move, until the next view is shown."""
        self._is_hand_moving = True
        self.refresh()

    @property
    def hand_place(self) -> HandPlace:
        return self.layout.hand(self.view.hands[self.seat].size, is_grown=self.focus == self.seat)

    @property
    def stack(self) -> Stack:
        view = self.view
        own, least, most = view.chips[self.seat] - self.uncounted, min(view.chips), max(view.chips)
        span = max(most - least, _WIDE_GAP * view.price)
        behind = ceil((_TALLEST_STACK - _SHORTEST_STACK) * min(max((most - own) / span, 0), 1))
        # Somebody who is ahead only while the others' wagers are on the table does not lead.
        leads = leader(view.chips) == leader(view.chips_with_wagers) == self.seat
        return Stack(self.money.balance(own), _TALLEST_STACK - behind, leads)

    @property
    def habit(self) -> str:
        """The character's habit, if the player knows it."""
        seat = self.setup.seats[self.seat]
        is_known = self.seat in self.annotations.known_habits
        return habit_text(seat) if is_known and not self._has_grown_over_its_words else ""

    @property
    def result(self) -> Badge | None:
        """What the seat has won or lost, once that is known."""
        theme, view, judged = self.theme, self.view, self.view.verdict_on(self.seat)
        net = view.outcome.net[self.seat] if view.outcome else judged.net if judged else None
        if net is None or self._has_grown_over_its_words:
            return None  # The middle of the table has the figure of the hand in focus.
        if net > 0:
            return Badge(Glyph.GAIN, self.money.signed(net), theme.on_accent, theme.accent)
        glyph = Glyph.LOSS if net else None
        return Badge(glyph, self.money.signed(net), theme.for_sum(net), theme.panel)

    def content(self) -> object:
        hand = self.view.hands[self.seat]
        beside = hand.size, hand.status, hand.wager, total_on_show(self.view, self.seat)
        roles = self.focus == self.seat, self._is_a_waiting_banker, self._is_hand_moving
        return self.layout, roles, beside, self.stack, self.habit, self.result, self._face()

    def draw(self, painter: QPainter) -> None:
        self._draw_plate(painter)
        self._draw_stack(painter)
        if not self._is_hand_moving:
            self._draw_beside_the_hand(painter)
        self._draw_words(painter)

    @property
    def _has_grown_over_its_words(self) -> bool:
        return self.focus == self.seat and not self.layout.is_large

    @property
    def _is_a_waiting_banker(self) -> bool:
        view = self.view
        return self.seat == view.banker and view.number > 0 and not view.hands[self.seat].size

    def _face(self) -> Portrait:
        return portraits(self.setup.seats)[self.seat]._replace(mood=mood_of(self.view, self.seat))

    def _draw_plate(self, painter: QPainter) -> None:
        theme, plate, seat = self.theme, self.layout.plate, self.setup.seats[self.seat]
        edge = (
            (theme.ink_for(self._face().colour), 3) if self.focus == self.seat else (theme.line, 1)
        )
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

    def _draw_stack(self, painter: QPainter) -> None:
        base = self.layout.stack.center() + QPointF(0, 12)
        paint_stack(painter, base, self.stack.height, thickness=3.1)

    def _draw_beside_the_hand(self, painter: QPainter) -> None:
        theme, hand, place = self.theme, self.view.hands[self.seat], self.hand_place
        if self._is_a_waiting_banker:
            middle, size = self.layout.resting.center(), min(self.layout.resting.height() / 2, 56)
            draw_glyph(painter, Glyph.BANK, middle - QPointF(0, 12), size, theme.muted)
            under = QRectF(middle.x() - 80, middle.y() + size / 2 - 8, 160, 24)
            write(painter, under, tr("Bank"), FontSize.LEAD, theme.muted, bold=True)
        if hand.wager:
            paint_stack(painter, place.wager.center(), hand.wager // self.view.price, width=28)
            under = QRectF(place.wager.x(), place.wager.center().y() + 12, place.wager.width(), 16)
            amount = self.money(hand.wager)
            if text_width(amount, FontSize.SMALLEST, bold=True) <= 1.2 * under.width():
                write(painter, under, amount, FontSize.CAPTION, theme.text, bold=True)
        if hand.size:
            self._draw_total(painter, place.total)

    def _draw_total(self, painter: QPainter, disc: QRectF) -> None:
        """Draw the disc with a hand's total, or "?" if that is hidden, and Stood or Bust below."""
        theme, status = self.theme, self.view.hands[self.seat].status
        count = total_on_show(self.view, self.seat)
        if count is None and status is Status.IN_PLAY:
            return
        is_bust = status is Status.BUST or (count or 0) > TARGET
        fill, ink = (theme.accent if count == TARGET else theme.ivory), theme.pip
        if is_bust:
            fill, ink = theme.bust, theme.on_bust
        elif count is None:
            fill, ink = theme.panel, theme.text
        rounded(painter, disc.translated(0, 2), disc.width() / 2, faded("black", 0.3))
        rounded(painter, disc, disc.width() / 2, fill, theme.line if count is None else None)
        if count is None and is_bust:
            draw_glyph(painter, Glyph.BUST, disc.center(), disc.width() / 2, ink)
        else:
            figure = "?" if count is None else number(count)
            write(painter, disc, figure, round(disc.height() / 2), ink, bold=True)
        word = {Status.BUST: tr("Bust"), Status.STOOD: tr("Stood")}.get(status, "")
        width = min(max(text_width(word, FontSize.CAPTION, bold=True) - disc.width(), 8), 22)
        under = QRectF(disc.x() - 4, disc.bottom() + 3, disc.width() + width, 15)
        write(painter, under, word, FontSize.CAPTION, theme.text, bold=True)

    def _draw_words(self, painter: QPainter) -> None:
        area, theme = self.layout.words, self.theme
        if result := self.result:
            size = FontSize.TITLE + 4 if self.layout.is_large else FontSize.BODY
            row = QRectF(area.x(), area.y() + 1, area.width(), min(1.6 * size, area.height()) + 1)
            draw_badge(painter, row, result, theme, size)
        else:
            size = FontSize.BODY if self.layout.is_large else FontSize.CAPTION
            write_lines(
                painter, area.adjusted(0, -2, 0, 4), self.habit, size, theme.text, middle=True
            )
