"""Drawing helpers: text that shrinks to fit, and the shapes that the table's panels share."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QGuiApplication, QPainter, QPen

from twentyone_qt.art.theme import FontSize
from twentyone_qt.language import right_to_left

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
_ABSOLUTE = Qt.AlignmentFlag.AlignAbsolute
_WRAP = Qt.TextFlag.TextWordWrap
_USUAL_TEXT = 15
"""The size of ordinary text, in pixels. No desktop's own default is larger."""
_LARGEST_SCALE = 1.5


@cache
def text_scale() -> float:
    """How much larger than usual the system's text is, up to the most that fits the table."""
    return min(max(QFontInfo(QFont()).pixelSize() / _USUAL_TEXT, 1), _LARGEST_SCALE)


def font(size: int, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(size)
    result.setBold(bold)
    # Hinted widths do not grow in step with the zoom, so fitted text would overflow.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def text_width(text: str, size: int, bold: bool = False) -> float:
    """The width that `write` needs to draw a text without shrinking it."""
    return _width(text, round(size * text_scale()), bold)


def _width(text: str, size: int, bold: bool) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


def shortened(name: str, room: float) -> str:
    """A name, cut short with an ellipsis if it would not fit even in the smallest bold text."""
    metrics = QFontMetricsF(font(FontSize.SMALLEST, bold=True))
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)


def fit(text: str, room: float, size: int, bold: bool) -> tuple[int, float]:
    """The font size at which text fits `room`, and the factor to squeeze it by if none does."""
    while (width := _width(text, size, bold)) > room and size > FontSize.SMALLEST:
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
    """Draw one line of plain text, shrinking it if it must so that it is never cut off."""
    size = max(size, int(min(size * text_scale(), rect.height())))
    size, narrowing = fit(text, rect.width(), size, bold)
    painter.save()
    if _set_to_write(painter, rect) and align != CENTRE:
        align = LEFT if align == RIGHT else RIGHT
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    painter.translate(rect.topLeft())
    painter.scale(narrowing, 1)
    if not any(map(str.isalpha, text)):
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Keep + and − on the left.
    flags = align | _ABSOLUTE | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
    painter.drawText(QRectF(0, 0, rect.width() / narrowing, rect.height()), flags, text)
    painter.restore()


def fit_lines(text: str, rect: QRectF, size: int) -> tuple[int, float]:
    """The largest font size up to `size` at which a paragraph fits `rect`, and its height then."""
    while True:
        height = QFontMetricsF(font(size)).boundingRect(rect, _WRAP, text).height()
        if height <= rect.height() or size <= FontSize.SMALLEST:
            return size, height
        size -= 1


def write_lines(
    painter: QPainter, rect: QRectF, text: str, size: int, colour: str, *, middle: bool = False
) -> None:
    """Draw a paragraph, at the top of a rectangle or else in its middle."""
    size, _ = fit_lines(text, rect, round(size * text_scale()))
    painter.save()
    _set_to_write(painter, rect)
    painter.setFont(font(size))
    painter.setPen(QColor(colour))
    painter.drawText(rect, _WRAP | Qt.AlignmentFlag.AlignCenter if middle else _WRAP, text)
    painter.restore()


def mirror(painter: QPainter, rect: QRectF) -> None:
    """In a right-to-left language, mirror all that is drawn in a rectangle but its text."""
    if right_to_left():
        _turn_round(painter, rect)


def _turn_round(painter: QPainter, rect: QRectF) -> None:
    painter.translate(2 * rect.center().x(), 0)
    painter.scale(-1, 1)


def _set_to_write(painter: QPainter, rect: QRectF) -> bool:
    """Undo any mirroring so that text reads properly, and say whether there was any."""
    painter.setLayoutDirection(QGuiApplication.layoutDirection())
    mirrored = painter.transform().determinant() < 0
    if mirrored:
        _turn_round(painter, rect)
    return mirrored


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


def rows(rect: QRectF, *shares: float) -> list[QRectF]:
    """Cut a rectangle into rows, whose heights are in the given proportion."""
    unit = rect.height() / sum(shares)
    return [
        QRectF(rect.x(), rect.y() + unit * sum(shares[:n]), rect.width(), unit * share)
        for n, share in enumerate(shares)
    ]
