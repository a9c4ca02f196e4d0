"""A line chart. Lines are told apart by their dashes and the names at their ends, not by colour."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from twentyone_qt.language import listed

_DASHES: tuple[list[float], ...] = ([], [4, 2], [1, 2], [5, 2, 1, 2], [8, 3])
_NAME_CHARACTERS = 12


class ChartLine(NamedTuple):
    """One named series of values in a line chart."""

    name: str
    values: Sequence[float]
    colour: QColor


class Chart(QLabel):
    """A line chart. It is a QLabel so that it takes its font and colour from the style sheet."""

    def __init__(self, title: str, write: Callable[[float], str], steps: int = 4) -> None:
        """`steps` is roughly how many intervals the value axis has, and `write` labels a value."""
        super().__init__()
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._write = write
        self._steps = steps
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.lines: Sequence[ChartLine] = ()
        self.marked: int | None = None
        """The index n of the interval to shade, between values n - 1 and n, or None."""

    def plot(self, lines: Sequence[ChartLine]) -> None:
        self.lines = lines
        self.setAccessibleDescription(
            " ".join(f"{line.name}: {listed(map(self._write, line.values))}." for line in lines)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.lines:
            super().paintEvent(event)
            return
        metrics = self.fontMetrics()
        ink = self.palette().windowText().color()
        row = metrics.height()
        gap = metrics.averageCharWidth()
        ticks = _ticks([value for line in self.lines for value in line.values], self._steps)
        left = max(metrics.horizontalAdvance(self._write(tick)) for tick in ticks) + gap
        elide = Qt.TextElideMode.ElideRight
        names = [
            metrics.elidedText(line.name, elide, _NAME_CHARACTERS * gap) for line in self.lines
        ]
        right = max(map(metrics.horizontalAdvance, names)) + 2 * gap
        area = QRectF(self.rect()).adjusted(left, row / 2, -right, -row / 2)

        def height(value: float) -> float:
            return area.bottom() - area.height() * (value - ticks[0]) / (ticks[-1] - ticks[0])

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tick in ticks:
                beside = QRectF(0, height(tick) - row / 2, left - gap, row)
                painter.drawText(beside, Qt.AlignmentFlag.AlignRight, self._write(tick))
                grid = QColor(ink.red(), ink.green(), ink.blue(), 45)
                painter.fillRect(QRectF(area.left(), height(tick), area.width(), 1), grid)
            if self.marked:
                step = area.width() / (len(self.lines[0].values) - 1)
                band = QRectF(area.x() + (self.marked - 1) * step, area.y(), step, area.height())
                painter.fillRect(band, QColor(ink.red(), ink.green(), ink.blue(), 30))
            name_rows = _spread(
                [height(line.values[-1]) for line in self.lines], row, area.bottom()
            )
            for line, dashes, name, y in zip(self.lines, _DASHES, names, name_rows, strict=False):
                step = area.width() / max(len(line.values) - 1, 1)
                back = enumerate(reversed(line.values))
                points = [QPointF(area.right() - n * step, height(value)) for n, value in back]
                pen = QPen(line.colour, row / 8, j=Qt.PenJoinStyle.RoundJoin)
                pen.setDashPattern(dashes)
                painter.setPen(pen)
                painter.drawPolyline(QPolygonF(points))
                painter.setPen(line.colour)
                painter.setBrush(line.colour)
                painter.drawEllipse(points[0], row / 6, row / 6)
                painter.drawText(QPointF(area.right() + gap, y + metrics.ascent() - row / 2), name)


def _ticks(values: list[float], steps: int) -> list[float]:
    """A few round numbers for the axis, which span all the values."""
    rough = max(max(values) - min(values), 4) / steps
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    last = ceil(max(values) / step)
    return [n * step for n in range(min(floor(min(values) / step), last - 1), last + 1)]


def _spread(heights: list[float], apart: float, lowest: float) -> list[float]:
    """Move labels just far enough that none overlaps another."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed = list(heights)
    for above, below in pairwise(order):
        placed[below] = max(placed[below], placed[above] + apart)
    for rank, index in enumerate(reversed(order)):
        placed[index] = min(placed[index], lowest - rank * apart)
    return placed
