"""Text that always fits, and the few shapes that the table's panels share."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen

from twentyone_qt.art.theme import Space, Theme, Type

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
_USUAL_TEXT = 15
"""Pixels. No desktop's own default is larger."""
_LARGEST_SCALE = 1.5


@cache
def text_scale() -> float:
    """How much larger than usual the system's text is. More than this would not fit the table."""
    return min(max(QFontInfo(QFont()).pixelSize() / _USUAL_TEXT, 1), _LARGEST_SCALE)


def font(size: int, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(size)
    result.setBold(bold)
    # Hinted widths do not grow in step with the zoom, so fitted text would overflow.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def text_width(text: str, size: int, bold: bool = False) -> float:
    """The room that `write` would like."""
    return _width(text, round(size * text_scale()), bold)


def _width(text: str, size: int, bold: bool) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


def fit(text: str, room: float, size: int, bold: bool) -> tuple[int, float]:
    """The size at which text fits, and how much it must be narrowed at the smallest size."""
    while (width := _width(text, size, bold)) > room and size > Type.SMALLEST:
        size -= 1
    return size, min(1, room / width) if width else 1


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: str | QColor,
    align: Qt.AlignmentFlag = CENTRE,
    bold: bool = False,
) -> None:
    """One line of plain text, never cut off."""
    size = max(size, int(min(size * text_scale(), rect.height())))
    size, narrowing = fit(text, rect.width(), size, bold)
    painter.save()
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    painter.translate(rect.topLeft())
    painter.scale(narrowing, 1)
    flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
    painter.drawText(QRectF(0, 0, rect.width() / narrowing, rect.height()), flags, text)
    painter.restore()


def write_lines(painter: QPainter, rect: QRectF, text: str, size: int, colour: str) -> None:
    """A paragraph, at the largest size up to this one at which it fits."""
    wrap = Qt.TextFlag.TextWordWrap
    for points in range(round(size * text_scale()), Type.SMALLEST - 1, -1):
        painter.setFont(font(points))
        if painter.boundingRect(rect, wrap, text).height() <= rect.height():
            break
    painter.setPen(QColor(colour))
    painter.drawText(rect, wrap, text)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor,
    edge: str | QColor | None = None,
    edge_width: float = 1,
) -> None:
    painter.setPen(QPen(QColor(edge), edge_width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    inset = edge_width / 2 if edge else 0
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def around(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def tray(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """The backing of a panel that lies on the felt."""
    rounded(painter, rect, Space.M, faded(theme.panel, 0.8), theme.line)


def rows(rect: QRectF, *shares: float) -> list[QRectF]:
    """Cut a rectangle into rows, whose heights are in the given proportion."""
    unit = rect.height() / sum(shares)
    return [
        QRectF(rect.x(), rect.y() + unit * sum(shares[:n]), rect.width(), unit * share)
        for n, share in enumerate(shares)
    ]
