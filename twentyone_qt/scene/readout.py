"""The viewer's own corner: their total and prospects, or the curtain that covers them."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from twentyone_qt.language import tr
from twentyone_qt.scene.items import Panel
from twentyone_qt.scene.paint import LEFT, rows, tray, write
from twentyone_qt.scene.theme import Space, Type
from twentyone_qt.wording.description import Reading, reading


class Readout(Panel):
    """Shows the viewer's total and prospects, or the curtain during a hand-off."""

    curtain: tuple[str, str] | None = None
    """While it is down: who should lift it, and what has just happened."""

    def content(self) -> Reading | tuple[str, str] | None:
        return self.curtain or reading(self.view, self.setup)

    def draw(self, painter: QPainter) -> None:
        if self.curtain:
            self._draw_curtain(painter, *self.curtain)
        elif facts := reading(self.view, self.setup):
            self._draw_reading(painter, facts)

    def _draw_reading(self, painter: QPainter, facts: Reading) -> None:
        theme = self.theme
        tray(painter, self.rect, theme)
        inside = self.rect.adjusted(Space.M, Space.S, -Space.M, -Space.S)
        left = QRectF(inside.x(), inside.y(), inside.width() * 0.38, inside.height())
        if not facts.lines:
            left = inside
        _, title, figure, _ = rows(left, 0.3, 1, 2, 0.3)
        write(painter, title, facts.title, Type.CAPTION, theme.muted)
        write(painter, figure, facts.figure, Type.TITLE, theme.accent, bold=True)
        if facts.lines:
            right = inside.adjusted(left.width() + Space.L, Space.XS, 0, -Space.XS)
            painter.setPen(QPen(QColor(theme.line), 1))
            rule = right.translated(-Space.L / 2, 0)
            painter.drawLine(rule.topLeft(), rule.bottomLeft())
            for row, line in zip(rows(right, *[1] * len(facts.lines)), facts.lines, strict=True):
                write(painter, row, line, Type.CAPTION, theme.text, LEFT)

    def _draw_curtain(self, painter: QPainter, name: str, news: str) -> None:
        theme = self.theme
        velvet = QColor(self.theme.curtain)
        folds = QLinearGradient(self.rect.left(), 0, self.rect.left() + Space.M, 0)
        folds.setSpread(QLinearGradient.Spread.ReflectSpread)
        folds.setStops([(0, velvet.darker(135)), (1, velvet.lighter(110))])
        painter.setBrush(folds)
        painter.setPen(QPen(QColor(theme.accent), 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawRoundedRect(self.rect.adjusted(1, 1, -1, -1), Space.M, Space.M)
        upper, lower = rows(self.rect.adjusted(Space.M, Space.M, -Space.M, -Space.M), 3, 2)
        call = tr("Pass to {name}").format(name=name)
        write(painter, upper, call, Type.TITLE, theme.text, bold=True)
        write(painter, lower, news, Type.BODY, theme.text)
