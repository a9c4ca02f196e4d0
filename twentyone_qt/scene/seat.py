"""The panels of one seat. Its tiles are separate scene items."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.art.chips import paint_stack
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import (
    text_width,
    write,
    write_lines,
)
from twentyone_qt.art.theme import FontSize
from twentyone_qt.engine.view import Status
from twentyone_qt.language import tr
from twentyone_qt.scene.badges import Badge, draw_badge, draw_total
from twentyone_qt.scene.name_plate import NamePlate
from twentyone_qt.scene.seat_part import SeatPart
from twentyone_qt.wording.characters import habit_text
from twentyone_qt.wording.description import total_on_show


class Wager(SeatPart):
    """Shows the chips that a player has paid for their tiles, with the amount under them."""

    def area(self) -> QRectF:
        return self.hand_place.wager.adjusted(0, -20, 0, 0)

    def content(self) -> int:
        return self.hand.wager

    def draw(self, painter: QPainter) -> None:
        if not (wager := self.content()):
            return
        place = self.hand_place.wager
        paint_stack(painter, place.center(), wager // self.view.price, width=28)
        under = QRectF(place.x(), place.center().y() + 12, place.width(), 16)
        amount = self.money(wager)
        if text_width(amount, FontSize.SMALLEST, bold=True) <= 1.2 * under.width():
            write(painter, under, amount, FontSize.CAPTION, self.theme.text, bold=True)


class Total(SeatPart):
    """Shows a disc with a hand's total, if the viewer can see all its tiles."""

    overhang = 3

    def area(self) -> QRectF:
        return self.hand_place.total

    def content(self) -> int | None:
        return total_on_show(self.view, self.seat) if self.hand.size else None

    def draw(self, painter: QPainter) -> None:
        if (count := self.content()) is not None:
            draw_total(painter, self.rect, count, self.theme)


class BankSign(SeatPart):
    """Marks the place of the banker's hand until it has a tile."""

    overhang = 1

    def area(self) -> QRectF:
        return QRectF(-80, -42, 160, 88).translated(self.layout.resting.center())

    def content(self) -> bool:
        return self.seat == self.view.banker and self.view.number > 0 and not self.hand.size

    def draw(self, painter: QPainter) -> None:
        if not self.content():
            return
        middle, size = self.layout.resting.center(), min(self.layout.resting.height() / 2, 56)
        draw_glyph(painter, Glyph.BANK, middle - QPointF(0, 12), size, self.theme.muted)
        under = QRectF(middle.x() - 80, middle.y() + size / 2 - 8, 160, 24)
        write(painter, under, tr("Bank"), FontSize.LEAD, self.theme.muted, bold=True)


class SeatWords(SeatPart):
    """Shows what a seat has won or lost, or else that it stood or is bust, or else its habit."""

    overhang = 6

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

    @property
    def status(self) -> Badge | None:
        """That the seat has stood or is bust, once it has."""
        theme, status = self.theme, self.hand.status
        if self._has_grown_over_its_words or status not in (Status.STOOD, Status.BUST):
            return None
        if status is Status.BUST:
            return Badge(Glyph.BUST, tr("Bust"), theme.on_bust, theme.bust)
        return Badge(Glyph.STOOD, tr("Stood"), theme.text, theme.panel)

    def area(self) -> QRectF:
        return self.layout.words

    def content(self) -> Badge | str:
        return self.result or self.status or self.habit

    def draw(self, painter: QPainter) -> None:
        area, theme = self.layout.words, self.theme
        if badge := self.result or self.status:
            large = FontSize.TITLE + 4 if self.result else FontSize.LEAD
            size = large if self.layout.is_large else FontSize.BODY
            row = QRectF(area.x(), area.y() + 1, area.width(), min(1.6 * size, area.height()) + 1)
            draw_badge(painter, row, badge, theme, size)
        else:
            size = FontSize.BODY if self.layout.is_large else FontSize.CAPTION
            write_lines(
                painter, area.adjusted(0, -2, 0, 4), self.habit, size, theme.text, middle=True
            )

    @property
    def _has_grown_over_its_words(self) -> bool:
        return self.focus == self.seat and not self.layout.is_large


class SeatPanels(NamedTuple):
    """All the panels of one seat."""

    plate: NamePlate
    wager: Wager
    total: Total
    bank_sign: BankSign
    words: SeatWords

    @classmethod
    def of(cls, seat: int) -> "SeatPanels":
        return cls(NamePlate(seat), Wager(seat), Total(seat), BankSign(seat), SeatWords(seat))
