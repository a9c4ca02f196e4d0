"""The viewer's own corner: their total and their prospects."""

from PySide6.QtGui import QPainter

from twentyone_qt.art.paint import LEFT, RIGHT, mirror, rows, tray, write
from twentyone_qt.art.theme import Space, Type
from twentyone_qt.scene.items import Panel
from twentyone_qt.wording.description import Reading, reading


class Readout(Panel):
    """A figure, and up to three lines about it."""

    def content(self) -> Reading | None:
        return reading(self.view, self.setup)

    def draw(self, painter: QPainter) -> None:
        if not (facts := self.content()):
            return
        theme = self.theme
        mirror(painter, self.rect)
        tray(painter, self.rect, theme)
        inside = self.rect.adjusted(Space.M, Space.S, -Space.M, -Space.S)
        ink = theme.for_sum(facts.gain)
        if not facts.lines:
            _, title, figure, _ = rows(inside, 0.3, 1, 2, 0.3)
            write(painter, title, facts.title, Type.CAPTION, theme.muted)
            write(painter, figure, facts.figure, Type.TITLE, ink, bold=True)
            return
        top, *below = rows(inside, 3, 2, 2, 2)
        half = top.width() / 2
        write(painter, top.adjusted(0, 0, -half, 0), facts.title, Type.BODY, theme.text, LEFT, True)
        write(painter, top.adjusted(half, 0, 0, 0), facts.figure, 20, ink, RIGHT, bold=True)
        for row, line in zip(below, facts.lines, strict=False):
            write(painter, row, line, Type.CAPTION, theme.muted, LEFT)
