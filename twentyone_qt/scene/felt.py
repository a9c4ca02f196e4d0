"""The table itself: felt inside a wooden rail."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QRadialGradient,
    QTransform,
)

from twentyone_qt.art.paint import faded, rounded
from twentyone_qt.art.theme import RAIL, Spacing, Theme

_CORNER = Spacing.XL


def paint_felt(painter: QPainter, table: QRectF, theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(table.adjusted(-2, -2, 2, 2), QColor(theme.bar))
    wood = QLinearGradient(table.topLeft(), table.bottomRight())
    grain = (theme.rail, theme.rail_shine)
    wood.setStops([(stop / 6, QColor(grain[stop % 2])) for stop in range(7)])
    _outline(painter, table, RAIL / 2 + 1, QPen(wood, RAIL))

    light = QRadialGradient(QPointF(0.5, 0.45), 0.72)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setStops([(0.15, QColor(theme.felt)), (1, QColor(theme.felt_edge))])
    # Smoothing is slow, and the last line covers these edges.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    _outline(painter, table, RAIL, fill=QBrush(light))
    if theme.textured:
        nap = QBrush(_felt_texture())
        nap.setTransform(QTransform.fromScale(*[1 / painter.deviceTransform().m11()] * 2))
        _outline(painter, table, RAIL, fill=nap)
        for depth in range(1, 6):
            _outline(painter, table, RAIL + depth * 0.75, QPen(faded("black", 0.09), depth * 1.5))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _outline(painter, table, RAIL, QPen(faded(theme.accent, 0.5 if theme.textured else 1), 1))


def inlay_oval(middle: QRectF) -> QRectF:
    """The bounds of the oval that marks the middle of the table."""
    return middle.adjusted(0, 3, 0, 2)


def paint_inlay(painter: QPainter, middle: QRectF, theme: Theme) -> None:
    """Draw the oval of darker cloth, edged with gold thread, in which the boneyard lies."""
    oval = inlay_oval(middle)
    radius = oval.height() / 2
    rounded(painter, oval, radius, faded(theme.felt_edge, 0.5), faded(theme.highlight, 0.45), 1.5)
    inner = oval.adjusted(5, 5, -5, -5)
    rounded(painter, inner, radius - 5, "transparent", faded(theme.highlight, 0.18))


def _outline(
    painter: QPainter,
    table: QRectF,
    inset: float,
    pen: QPen | None = None,
    fill: QBrush | None = None,
) -> None:
    painter.setPen(pen or Qt.PenStyle.NoPen)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    radius = _CORNER - inset
    painter.drawRoundedRect(table.adjusted(inset, inset, -inset, -inset), radius, radius)


@cache
def _felt_texture() -> QImage:
    """Faint dark specks, which read as cloth and hide the gradient's bands."""
    side = 128
    specks = Random(21).randbytes(side * side).translate(bytes(n // 11 for n in range(256)))
    image = QImage(specks, side, side, side, QImage.Format.Format_Alpha8)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
