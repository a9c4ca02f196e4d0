"""The panel of one seat."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.art.faces import Portrait, paint_face, portraits
from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.art.paint import (
    LEFT,
    RIGHT,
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
from twentyone_qt.engine.setup import HUMAN
from twentyone_qt.engine.view import Status
from twentyone_qt.language import number, tr
from twentyone_qt.scene.badges import Badge, draw_badge, status_badge
from twentyone_qt.scene.items import Panel
from twentyone_qt.scene.layout import SeatLayout
from twentyone_qt.scene.staging import seats_on_stage, sum_on_stage
from twentyone_qt.wording.characters import habit_text, line_of, mood_of
from twentyone_qt.wording.description import total_on_show
from twentyone_qt.wording.terms import level_name


class SeatPanel(Panel):
    """Draws a seat's tray, with its face, name, chips, total and verdict. Its tiles are items."""

    overhang = 12

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.uncounted = 0
        """Chips that it has won or lost, but that have not been counted across yet."""

    def content(self) -> object:
        is_staged = self.staged == self.seat
        return (
            is_staged,
            self._words(),
            self._face(),
            self._total(),
            self._balance(),
            self._badge(),
        )

    def draw(self, painter: QPainter) -> None:
        layout, theme = SeatLayout(self.rect), self.theme
        colour = portraits(self.setup.seats)[self.seat].colour
        edge, edge_width = (colour, 3) if self.staged == self.seat else (theme.line, 1)
        rounded(painter, layout.tray, Spacing.M, faded(theme.panel, 0.55), edge, edge_width)
        painter.save()
        mirror(painter, layout.plate)
        self._draw_plate(painter, layout)
        painter.restore()
        self._draw_words(painter, layout.tray.adjusted(0, layout.plate.height(), 0, -Spacing.M))
        if total := self._total():
            count, size = total
            disc = layout.hand(size).total
            bust = self.view.hands[self.seat].status is Status.BUST
            fill, ink = (theme.bust, theme.text) if bust else (theme.ivory, theme.pip)
            rounded(painter, disc, disc.width() / 2, fill)
            write(painter, disc, number(count), FontSize.LEAD, ink, bold=True)
        if badge := self._badge():
            draw_badge(painter, layout.badge, badge, theme)

    def _draw_plate(self, painter: QPainter, layout: SeatLayout) -> None:
        theme, plate = self.theme, layout.plate
        seat = self.setup.seats[self.seat]
        paint_face(painter, layout.plates_start, self._face())
        words = plate.adjusted(plate.height() + Spacing.S, Spacing.XS + 1, -Spacing.S, -3)
        upper, lower = rows(words, 1, 1)
        name = shortened(seat.name, upper.width())
        write(painter, upper, name, FontSize.BODY, theme.text, LEFT, bold=True)
        write(painter, lower, self._balance(), FontSize.BODY, theme.muted, LEFT)
        level = "" if seat.playing == HUMAN else level_name(seat.playing)
        spare = upper.width() - text_width(name, FontSize.BODY, bold=True) - Spacing.S
        if text_width(level, FontSize.CAPTION) <= spare:
            write(painter, upper, level, FontSize.CAPTION, theme.muted, RIGHT)

    def _balance(self) -> str:
        return self.money.balance(self.view.chips[self.seat] - self.uncounted)

    def _total(self) -> tuple[int, int] | None:
        """The hand's total and its number of tiles, if it lies here and can be read."""
        count = total_on_show(self.view, self.seat)
        if count is None or self.seat in seats_on_stage(self.view, self.staged):
            return None
        return count, self.view.hands[self.seat].size

    def _badge(self) -> Badge | None:
        theme, view = self.theme, self.view
        hand, judged = view.hands[self.seat], view.verdict_on(self.seat)
        net = view.outcome.net[self.seat] if view.outcome else judged.net if judged else None
        is_on_stage = self.seat in seats_on_stage(view, self.staged)
        if net is None:
            return None if is_on_stage else status_badge(hand, theme)
        if is_on_stage and net == sum_on_stage(view, self.setup, self.staged):
            return None  # It is the main figure.
        text = self.money.signed(net)
        if net > 0:
            return Badge(Glyph.GAIN, text, theme.on_accent, theme.accent)
        if hand.status is Status.BUST:
            return Badge(Glyph.BUST, text, theme.text, theme.bust)
        return Badge(Glyph.LOSS, text, theme.loss if net else theme.text, theme.panel)

    def _face(self) -> Portrait:
        return portraits(self.setup.seats)[self.seat]._replace(mood=mood_of(self.view, self.seat))

    def _words(self) -> tuple[str, bool]:
        """What fills the place of a hand that is not here, and whether it is in a bubble."""
        view = self.view
        is_on_stage = self.seat in seats_on_stage(view, self.staged)
        if is_on_stage and (line := line_of(self.setup.seats[self.seat], view, self.seat)):
            return line, True
        is_empty = is_on_stage or not view.hands[self.seat].size
        habit = habit_text(self.setup.seats[self.seat])
        if habit and is_empty and self.annotations.shows_habits:
            return habit, True
        return tr("Bank") if self.seat == view.banker and view.number and is_empty else "", False

    def _draw_words(self, painter: QPainter, area: QRectF) -> None:
        words, is_spoken = self._words()
        if not is_spoken:
            write(painter, area, words, FontSize.TITLE, self.theme.muted, bold=True)
            return
        bubble = area.adjusted(Spacing.M, Spacing.S, -Spacing.M, -Spacing.XS)
        rounded(painter, bubble, Spacing.M, self.theme.ivory)
        inside = bubble.adjusted(Spacing.S, 2, -Spacing.S, -2)
        write_lines(painter, inside, words, FontSize.BODY, self.theme.pip, middle=True)
