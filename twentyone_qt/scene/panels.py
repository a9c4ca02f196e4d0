"""What is printed on the felt: the round, the boneyard's count and the pay ladder."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from twentyone_qt.engine.rules import HIDDEN_TILES, MOST_TILES
from twentyone_qt.engine.scoring import longest_win, multiplier
from twentyone_qt.engine.view import Status
from twentyone_qt.language import number, tr
from twentyone_qt.scene.items import Panel, Piece
from twentyone_qt.scene.paint import LEFT, faded, font, rounded, rows, tray, write
from twentyone_qt.scene.theme import Space, Type
from twentyone_qt.wording.description import round_text


class Heading(Panel):
    """Says which round this is."""

    def content(self) -> tuple[str, str]:
        return round_text(self.view, self.setup)

    def draw(self, painter: QPainter) -> None:
        title, detail = self.content()
        upper, lower = rows(self.rect.adjusted(0, Space.XS, 0, 0), 4, 3)
        write(painter, upper, title, Type.LEAD, self.theme.text, bold=True)
        write(painter, lower, detail, Type.CAPTION, self.theme.muted)


class BoneyardCaption(Panel):
    """Says how many tiles are left to draw."""

    def content(self) -> str:
        return tr("Boneyard: {count}").format(count=number(self.view.boneyard))

    def draw(self, painter: QPainter) -> None:
        write(painter, self.rect, self.content(), Type.CAPTION, self.theme.muted)


class PayLadder(Panel):
    """A staircase with a step for each number of tiles."""

    def content(self) -> int | None:
        """The rung that is lit: the viewer's, or else that of the player whose turn it is."""
        view = self.view
        for seat in (view.viewer, view.turn):
            playing = view.number and seat is not None and seat != view.banker
            if playing and seat is not None and view.hands[seat].status is not Status.BUST:
                return view.hands[seat].size
        return None

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        rules = self.view.rules
        lit = self.content()
        tray(painter, self.rect, theme)
        inside = self.rect.adjusted(Space.M, Space.S, -Space.M, -Space.XS)
        title, stairs, counts = rows(inside, 1, 2.8, 1)
        if rules.payout == "wager":
            heading = tr("More tiles multiply a winning wager")
        else:
            heading = tr("More tiles multiply the price of one")
        write(painter, title, heading, Type.CAPTION, theme.muted, LEFT)
        rungs = range(HIDDEN_TILES, MOST_TILES + 1)
        width = stairs.width() / len(rungs)
        for index, tiles in enumerate(rungs):
            height = 20 + (stairs.height() - 22) * index / (len(rungs) - 1)
            x = stairs.x() + index * width
            step = QRectF(x + 1, stairs.bottom() - height, width - 2, height)
            ink = self._draw_step(painter, step, tiles == lit, tiles <= longest_win(rules))
            label = QRectF(step.x(), step.y(), step.width(), 20)
            times = tr("×{number}").format(number=number(multiplier(tiles)))
            write(painter, label, times, Type.CAPTION, ink, bold=tiles == lit)
            below = QRectF(x, counts.y(), width, counts.height())
            ink = theme.accent if tiles == lit else theme.muted
            write(painter, below, number(tiles), Type.CAPTION, ink, bold=tiles == lit)

    def _draw_step(self, painter: QPainter, step: QRectF, lit: bool, winnable: bool) -> str:
        """Draw one step, and give the colour to write on it."""
        theme = self.theme
        if lit:
            rounded(painter, step, Space.XS, theme.accent)
            return theme.on_accent
        if winnable:
            rounded(painter, step, Space.XS, faded(theme.line, 0.4 if theme.textured else 0.25))
            return theme.text
        rounded(painter, step, Space.XS, faded("black", 0.25), faded(theme.greyed, 0.4))
        hatching = QBrush(faded(theme.greyed, 0.5), Qt.BrushStyle.BDiagPattern)
        painter.fillRect(step.adjusted(2, 20, -2, -2), hatching)
        return theme.greyed


class Note(Piece):
    """A word from the guided game."""

    overhang = 6
    words = "", ""

    def draw(self, painter: QPainter) -> None:
        title, text = self.words
        theme = self.theme
        rounded(painter, self.rect.translated(1, 4), Space.M, faded("black", 0.3))
        rounded(painter, self.rect, Space.M, theme.ivory, theme.accent, 2)
        heading, body = rows(self.rect.adjusted(Space.L, Space.M, -Space.L, -Space.M), 1, 4)
        write(painter, heading, title, Type.TITLE, theme.mark, LEFT, bold=True)
        painter.setPen(QColor(theme.pip))
        painter.setFont(font(Type.LEAD))
        if painter.boundingRect(body, Qt.TextFlag.TextWordWrap, text).height() > body.height():
            painter.setFont(font(Type.BODY))
        painter.drawText(body.translated(0, Space.XS), Qt.TextFlag.TextWordWrap, text)
