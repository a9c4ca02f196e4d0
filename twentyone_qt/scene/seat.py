"""A seat: its name plate, its wager, and a line on how it stands."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.engine.scoring import shown_total
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.setup import HUMAN
from twentyone_qt.engine.view import Status
from twentyone_qt.language import number, tr
from twentyone_qt.scene.chips import CHIP, CHIP_THICKNESS, paint_stack
from twentyone_qt.scene.glyphs import Glyph, draw_glyph
from twentyone_qt.scene.items import Panel
from twentyone_qt.scene.layout import SeatLayout
from twentyone_qt.scene.paint import LEFT, faded, rounded, rows, text_width, write
from twentyone_qt.scene.theme import Space, Type
from twentyone_qt.wording.narration import Narrator
from twentyone_qt.wording.terms import level_name


class Label(NamedTuple):
    """A sign and a few words under a hand, such as "Stood" or the result."""

    glyph: Glyph
    text: str
    ink: str
    fill: str | None


class SeatPanel(Panel):
    """Draws all of a seat but its tiles, which move and so are items of their own."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat

    def content(self) -> object:
        hand = self.view.hands[self.seat]
        return hand, self.view.turn == self.seat, self._balance(), self._labels(), self._picking

    @property
    def _picking(self) -> bool:
        return self.view.viewer == self.seat and bool(self.view.shows)

    def draw(self, painter: QPainter) -> None:
        layout = SeatLayout(self.rect)
        self._draw_plate(painter, layout)
        self._draw_wager(painter, layout.wager(self.view.hands[self.seat].size))
        if not self.view.hands[self.seat].size:
            self._draw_empty_place(painter, layout)
        if self._picking:
            self._draw_keys(painter, layout)
        else:
            self._draw_labels(painter, layout.status)

    def _draw_plate(self, painter: QPainter, layout: SeatLayout) -> None:
        theme = self.theme
        view = self.view
        plate = layout.plate
        badge = layout.badge
        seat = self.setup.seats[self.seat]
        hand = view.hands[self.seat]
        edge, edge_width = (theme.accent, 2.5) if view.turn == self.seat else (theme.line, 1)
        rounded(painter, plate, plate.height() / 2, faded(theme.panel, 0.9), edge, edge_width)
        rounded(painter, badge, badge.width() / 2, faded(theme.line, 0.3))
        glyph = Glyph.PERSON if seat.playing == HUMAN else Glyph.COMPUTER
        draw_glyph(painter, glyph, badge.center(), Type.LEAD, theme.muted)

        words = plate.adjusted(plate.height() + Space.XS, Space.XS, -Space.M, -Space.XS)
        upper, lower = rows(words, 10, 9)
        if hand.seen_whole:
            disc = badge.translated(plate.width() - plate.height(), 0)
            rounded(painter, disc, disc.width() / 2, theme.ivory)
            count = shown_total(hand.seen, view.rules) if view.number else hand.seen[0].pips
            write(painter, disc, number(count), Type.LEAD, theme.pip, bold=True)
            upper.setRight(disc.left() - Space.XS)
            lower.setRight(upper.right())
        write(painter, upper, seat.name, Type.BODY, theme.text, LEFT, bold=True)
        write(painter, lower, self._balance(), Type.CAPTION, theme.muted, LEFT)
        level = upper.adjusted(text_width(seat.name, Type.BODY, bold=True) + Space.S, 1, 0, 0)
        name = "" if seat.playing == HUMAN else level_name(seat.playing)
        if text_width(name, Type.CAPTION) <= level.width():
            write(painter, level, name, Type.CAPTION, theme.muted, LEFT)

    def _balance(self) -> str:
        view = self.view
        if self.seat == view.banker:
            sentence = tr("{chips} · banker")
        elif self.seat in view.yet_to_bank:
            sentence = tr("{chips} · yet to bank")
        else:
            sentence = "{chips}"
        return sentence.format(chips=self.money.balance(view.chips[self.seat]))

    def _draw_wager(self, painter: QPainter, area: QRectF) -> None:
        if wager := self.view.hands[self.seat].wager:
            chips = wager // self.view.price
            base = area.center() + QPointF(0, chips * CHIP_THICKNESS / 2 - Space.M)
            paint_stack(painter, base, chips)
            amount = QRectF(area.x(), base.y() + CHIP.height() - 2, area.width(), Type.LEAD)
            write(painter, amount, self.money(wager), Type.BODY, self.theme.text, bold=True)

    def _draw_empty_place(self, painter: QPainter, layout: SeatLayout) -> None:
        [place] = layout.tiles(1)
        rounded(painter, place, Space.S, faded("black", 0.1), faded(self.theme.text, 0.22))

    def _draw_keys(self, painter: QPainter, layout: SeatLayout) -> None:
        hand = self.view.hands[self.seat]
        for key, tile in enumerate(layout.tiles(hand.size)[len(hand.shown) :], 1):
            cap = QRectF(0, 0, layout.status.height() + 2, layout.status.height())
            cap.moveCenter(QPointF(tile.center().x(), layout.status.center().y()))
            rounded(painter, cap, Space.XS, self.theme.accent)
            write(painter, cap, str(key), Type.BODY, self.theme.on_accent, bold=True)

    def _labels(self) -> list[Label]:
        theme = self.theme
        view = self.view
        hand = self.view.hands[self.seat]
        if view.outcome:
            return [self._result()]
        labels = []
        if hand.status is Status.BUST:
            labels.append(Label(Glyph.BUST, tr("Bust"), theme.text, theme.bust))
        elif hand.status is Status.STOOD:
            labels.append(Label(Glyph.STOOD, tr("Stood"), theme.text, theme.panel))
        elif view.turn == self.seat:
            labels.append(Label(Glyph.TURN, tr("To play"), theme.on_accent, theme.accent))
        elif view.number == 0 and view.banker == self.seat:
            labels.append(Label(Glyph.BANK, tr("Banks first"), theme.on_accent, theme.accent))
        if any(hand.hidden):
            labels.append(Label(Glyph.SECRET, tr("hidden from the others"), theme.text, None))
        return labels

    def _result(self) -> Label:
        theme = self.theme
        outcome = self.view.outcome
        assert outcome is not None
        text = Narrator(self.setup).result(self.view, self.seat)
        verdict = outcome.verdicts[self.seat]
        if self.view.hands[self.seat].status is Status.BUST:
            return Label(Glyph.BUST, text, theme.text, theme.bust)
        if verdict is Verdict.DOUBLE_BLANK:
            return Label(Glyph.CROWN, text, theme.on_accent, theme.ivory)
        if outcome.net[self.seat] > 0:
            return Label(Glyph.WIN, text, theme.on_accent, theme.accent)
        if outcome.net[self.seat] < 0:
            return Label(Glyph.LOSS, text, theme.loss, theme.panel)
        return Label(Glyph.BANK, text, theme.text, theme.panel)

    def _draw_labels(self, painter: QPainter, row: QRectF) -> None:
        labels = self._labels()
        sign = row.height() + Space.XS
        widths = [
            sign + text_width(label.text, Type.CAPTION, bool(label.fill)) + Space.M
            for label in labels
        ]
        squeeze = min(1, row.width() / sum(widths, 1))
        x = row.center().x() - sum(widths) * squeeze / 2
        for (glyph, text, ink, fill), width in zip(labels, widths, strict=True):
            pill = QRectF(x, row.y(), width * squeeze, row.height())
            if fill:
                edge = self.theme.line if fill == self.theme.panel else None
                rounded(painter, pill, pill.height() / 2, fill, edge)
            draw_glyph(painter, glyph, QPointF(x + sign / 2 + 2, pill.center().y()), Space.M, ink)
            words = pill.adjusted(sign, 0, -Space.S, 0)
            write(painter, words, text, Type.CAPTION, ink, LEFT, bold=bool(fill))
            x = pill.right()
