"""The stage: the middle of the table, where the acting hand or the judged hand lies."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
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
from twentyone_qt.engine.rules import TARGET
from twentyone_qt.engine.view import Status
from twentyone_qt.language import number, tr
from twentyone_qt.scene.badges import Badge, draw_badge, draw_wager
from twentyone_qt.scene.items import Layer, Panel
from twentyone_qt.scene.layout import DISC, StageLayout
from twentyone_qt.scene.staging import WinSize, celebration_size, seats_on_stage, sum_on_stage
from twentyone_qt.wording.description import score_text, total_on_show
from twentyone_qt.wording.showdown import headline

_RAYS = 18


class Spotlight(Panel):
    """The glow behind the stage, which becomes golden rays for a big win."""

    overhang = 14
    layer = Layer.SPOTLIGHT

    def content(self) -> WinSize:
        return celebration_size(self.view, self.setup, self.staged)

    def draw(self, painter: QPainter) -> None:
        size = self.content()
        if not self.theme.textured:
            return
        area = self.boundingRect()
        painter.translate(area.center())
        painter.scale(area.width() / 2, area.height() / 2)
        colour, strength = (
            (self.theme.accent, 0.2 * size) if size >= WinSize.BIG else ("white", 0.09)
        )
        light = QRadialGradient(QPointF(), 1)
        light.setStops([(0.2, faded(colour, strength)), (1, faded(colour, 0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawEllipse(QPointF(), 1, 1)
        for ray in range(_RAYS if size is WinSize.GRAND else 0):
            edges = (2 * pi * (ray + half) / _RAYS for half in (0, 0.5))
            painter.drawPolygon(QPolygonF([QPointF(), *(QPointF(sin(a), cos(a)) for a in edges)]))


class StageCaption(Panel):
    """The line over the stage that says whose hand it is, and what it has done."""

    layer = Layer.STAGE

    def content(self) -> tuple[int, str] | Badge | None:
        theme = self.theme
        match self.annotations.verdict:
            case True, words:
                return Badge(Glyph.STOOD, words, theme.on_accent, theme.accent)
            case False, words:
                return Badge(Glyph.BUST, words, theme.text, theme.bust)
        is_drawing_for_the_bank = self.view.number == 0 and self.view.hands[0].size
        seat = self.view.banker if is_drawing_for_the_bank else self.staged
        return None if seat is None else (seat, headline(self.view, self.setup, seat))

    def draw(self, painter: QPainter) -> None:
        if not (content := self.content()):
            return
        if isinstance(content, Badge):
            draw_badge(painter, self.rect.adjusted(0, 4, 0, -6), content, self.theme)
            return
        seat, text = content
        row, face = self.rect, 32
        mirror(painter, row)
        size = FontSize.TITLE if self.view.verdict_on(seat) else FontSize.LEAD
        width = min(text_width(text, size, bold=True) + 2, row.width() - face - Spacing.S)
        left = row.center().x() - (face + Spacing.S + width) / 2
        at = QRectF(left, row.center().y() - face / 2, face, face)
        paint_face(painter, at, portraits(self.setup.seats)[seat])
        words = QRectF(left + face + Spacing.S, row.y(), width, row.height())
        write(painter, words, text, size, self.theme.text, bold=True)


class StageTotal(Panel):
    """The disc with the total of one hand on the stage, and at the showdown its owner's name."""

    layer = Layer.STAGE
    overhang = 24
    seat: int | None = None

    def content(self) -> tuple[int, str, str, str] | None:
        """The total, the disc's colour, the figure's colour, and the name."""
        view, theme, seat = self.view, self.theme, self.seat
        if seat is None or self.staged is None or (count := total_on_show(view, seat)) is None:
            return None
        fill, ink = theme.ivory, theme.pip
        judged = view.verdict_on(self.staged)
        if count > TARGET:
            fill, ink = theme.bust, theme.text
        elif judged and judged.verdict.wins == (seat == view.banker):
            fill, ink = theme.panel, theme.greyed  # Beaten.
        elif count == TARGET:
            fill = theme.accent
        name = ""
        if len(seats_on_stage(view, self.staged)) == 2:
            name = tr("Bank") if seat == view.banker else self.setup.names[seat]
            name = tr("You") if seat == self.setup.solo_seat else name
        return count, fill, ink, name

    def draw(self, painter: QPainter) -> None:
        if not (content := self.content()):
            return
        count, fill, ink, name = content
        disc, theme = self.rect, self.theme
        rounded(painter, disc.translated(0, 3), DISC, faded("black", 0.3))
        rounded(painter, disc, DISC, fill, theme.line if fill == theme.panel else None)
        write(painter, disc, number(count), 28, ink, bold=True)
        above = QRectF(disc.x() - Spacing.S, disc.y() - 22, disc.width() + 2 * Spacing.S, 20)
        write(painter, above, shortened(name, above.width()), FontSize.BODY, theme.text, bold=True)


class StageWager(Panel):
    """The stack of chips that the acting player has paid for tiles."""

    layer = Layer.STAGE
    overhang = 16

    def content(self) -> int:
        is_acting = self.staged is not None and self.staged == self.view.turn
        return self.view.hands[self.staged or 0].wager if is_acting else 0

    def draw(self, painter: QPainter) -> None:
        if wager := self.content():
            draw_wager(painter, self.rect, wager // self.view.price, self.money(wager), self.theme)


class StageFoot(Panel):
    """The line under the acting hand: how its seat stands, or the keys that turn up its tiles."""

    layer = Layer.STAGE
    stage: StageLayout

    def content(self) -> list[QRectF] | Badge | None:
        view, theme = self.view, self.theme
        if self.staged is None or self.staged != view.turn:
            return None
        hand = view.hands[self.staged]
        if view.shows:
            return self.stage.hand(hand.size).tiles[len(hand.shown) :]
        if self.annotations.ladder_wins is not None:
            return None  # The ladder has the gap.
        if score := score_text(view, self.setup):
            return Badge(None, score, theme.accent, theme.panel)
        is_private = any(hand.hidden) and not self.setup.open_table
        if view.number == 1 and is_private and hand.status is Status.IN_PLAY:
            return Badge(Glyph.SECRET, tr("Only you see the framed ones"), theme.text, theme.panel)
        return None

    def draw(self, painter: QPainter) -> None:
        content, row = self.content(), rows(self.rect, 3, 13, 6)[1]
        if isinstance(content, Badge):
            draw_badge(painter, row, content, self.theme)
            return
        for key, tile in enumerate(content or [], 1):
            cap = around(QPointF(tile.center().x(), row.center().y()), row.height() / 2)
            rounded(painter, cap, Spacing.XS, self.theme.accent)
            write(painter, cap, str(key), FontSize.BODY, self.theme.on_accent, bold=True)


class WinningsLabel(Panel):
    """Shows what the hand on the stage won or lost, counting up as the chips fly."""

    layer = Layer.STAGE
    counted = 1.0
    """The share of the amount that has been counted so far."""

    def content(self) -> tuple[str, str, int] | None:
        if (net := sum_on_stage(self.view, self.setup, self.staged)) is None:
            return None
        ink = self.theme.for_sum(net)
        size = 28 + 4 * celebration_size(self.view, self.setup, self.staged)
        text = self.money.signed(round(net * self.counted))
        if self.setup.solo_seat not in (None, self.staged):  # It is not the staged hand's own.
            text = tr("{title}: {figure}").format(title=tr("You"), figure=text)
        return text, ink, size

    def draw(self, painter: QPainter) -> None:
        if content := self.content():
            text, ink, size = content
            width = min(text_width(text, size, bold=True) + Spacing.XL, self.rect.width())
            pill = QRectF(0, 0, width, min(size + Spacing.S, self.rect.height()))
            pill.moveCenter(self.rect.center())
            rounded(painter, pill, pill.height() / 2, faded(self.theme.panel, 0.85))
            write(painter, pill, text, size, ink, bold=True)
