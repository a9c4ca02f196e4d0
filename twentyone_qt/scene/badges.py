"""Draws the labels of a hand: badges with an icon and a few words, and the disc of its total."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import LEFT, faded, mirror, rounded, text_width, write
from twentyone_qt.art.theme import FontSize, Spacing, Theme
from twentyone_qt.engine.rules import TARGET
from twentyone_qt.language import number


class Badge(NamedTuple):
    """A small rounded label with an icon and a few words about a hand, such as what it won."""

    glyph: Glyph | None
    text: str
    ink: str
    fill: str


def draw_badge(
    painter: QPainter, row: QRectF, badge: Badge, theme: Theme, size: int = FontSize.BODY
) -> None:
    """Draw a badge in the middle of a row."""
    glyph, text, ink, fill = badge
    painter.save()
    mirror(painter, row)
    sign = row.height() + Spacing.XS if glyph else size
    width = min(sign + text_width(text, size, bold=True) + size, row.width())
    pill = QRectF(row.center().x() - width / 2, row.y(), width, row.height())
    rounded(painter, pill, pill.height() / 2, fill, theme.line if fill == theme.panel else None)
    if glyph:
        centre = QPointF(pill.x() + sign / 2 + 2, pill.center().y())
        draw_glyph(painter, glyph, centre, 0.8 * size, ink)
    write(painter, pill.adjusted(sign, 0, -Spacing.S, 0), text, size, ink, LEFT, bold=True)
    painter.restore()


def draw_total(painter: QPainter, disc: QRectF, total: int, theme: Theme) -> None:
    """Draw a hand's total on a disc, which is gold for 21 and red for a bust."""
    fill, ink = (theme.accent if total == TARGET else theme.ivory), theme.pip
    if total > TARGET:
        fill, ink = theme.bust, theme.on_bust
    rounded(painter, disc.translated(0, 2), disc.width() / 2, faded("black", 0.3))
    rounded(painter, disc, disc.width() / 2, fill, theme.line if theme.is_light else None)
    write(painter, disc, number(total), round(disc.height() / 2), ink, bold=True)
