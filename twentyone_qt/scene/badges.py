"""The small signs beside a hand: its wager, and whether it stood, bust or won."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.art.chips import CHIP, CHIP_THICKNESS, paint_stack
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import LEFT, mirror, rounded, text_width, write
from twentyone_qt.art.theme import FontSize, Spacing, Theme
from twentyone_qt.engine.view import HandView, Status
from twentyone_qt.language import tr


class Badge(NamedTuple):
    """A pill with an icon and a few words about a hand, such as "Stood"."""

    glyph: Glyph | None
    text: str
    ink: str
    fill: str


def status_badge(hand: HandView, theme: Theme) -> Badge | None:
    if hand.status is Status.BUST:
        return Badge(Glyph.BUST, tr("Bust"), theme.text, theme.bust)
    if hand.status is Status.STOOD:
        return Badge(Glyph.STOOD, tr("Stood"), theme.text, theme.panel)
    return None


def draw_badge(painter: QPainter, row: QRectF, badge: Badge, theme: Theme) -> None:
    """Draw a badge in the middle of a row."""
    glyph, text, ink, fill = badge
    painter.save()
    mirror(painter, row)
    sign = row.height() + Spacing.XS if glyph else Spacing.M
    width = min(sign + text_width(text, FontSize.BODY, bold=True) + Spacing.M, row.width())
    pill = QRectF(row.center().x() - width / 2, row.y(), width, row.height())
    rounded(painter, pill, pill.height() / 2, fill, theme.line if fill == theme.panel else None)
    if glyph:
        draw_glyph(
            painter, glyph, QPointF(pill.x() + sign / 2 + 2, pill.center().y()), Spacing.M, ink
        )
    write(painter, pill.adjusted(sign, 0, -Spacing.S, 0), text, FontSize.BODY, ink, LEFT, bold=True)
    painter.restore()


def draw_wager(painter: QPainter, area: QRectF, chips: int, amount: str, theme: Theme) -> None:
    base = area.center() + QPointF(0, chips * CHIP_THICKNESS / 2 - Spacing.M)
    paint_stack(painter, base, chips)
    below = QRectF(area.x(), base.y() + CHIP.height() - 2, area.width(), FontSize.LEAD)
    write(painter, below, amount, FontSize.BODY, theme.text, bold=True)
