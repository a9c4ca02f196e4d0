"""The podium that shows each seat's place at the end of a match."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, QVariantAnimation
from PySide6.QtGui import QPainter

from twentyone_qt.art.confetti import paint_confetti
from twentyone_qt.art.faces import Portrait, paint_face, portraits
from twentyone_qt.art.paint import around, faded, rounded, shortened, write
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.art.tiles import TileFace, paint_hand
from twentyone_qt.engine.match import Match
from twentyone_qt.language import Money
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.pictures import PaintedWidget
from twentyone_qt.wording.narration import standing

_SIZE = QSize(500, 236)
_CAPTION_HEIGHT = 42
_MILLISECONDS = 2600
_RISING = 0.3
"""The share of the podium's animation in which the steps rise. Confetti fills the rest."""


class PodiumStep(NamedTuple):
    """What the podium shows of one seat. A screen reader is told the same."""

    place: int
    name: str
    gain: str
    face: Portrait
    is_person: bool
    won: bool


class Podium(PaintedWidget):
    """Draws the seats on steps by their places, the highest in the middle. A winner's is gold."""

    def __init__(self, look: Appearance, match: Match, pace: float) -> None:
        super().__init__(_SIZE, self._draw_all, lambda: look.zoom)
        self._look = look
        self.caption = ""
        self.tiles: list[TileFace] = []
        """The tiles of a hand to show beside the podium's caption, if any."""
        setup, chips = match.setup, match.chips
        money, faces = Money(setup.currency), portraits(setup.seats)
        self._steps = [
            PodiumStep(
                place,
                setup.names[seat],
                money.signed(chips[seat] - setup.starting_chips),
                faces[seat],
                seat in setup.human_seats,
                seat in match.winners,
            )
            for place, seat in match.ranking
        ]
        lines = (standing(step.place, step.name, step.gain) for step in self._steps)
        self.setAccessibleName(" ".join(lines))
        self._progress = 0.0 if pace else 1.0
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.valueChanged.connect(self._set_progress)
        if pace:
            self.clock.setDuration(round(_MILLISECONDS * pace))
            self.clock.start()

    @property
    def is_rising(self) -> bool:
        return self._progress < 1

    def finish_animation(self) -> None:
        self.clock.stop()
        self._set_progress(1)

    def _set_progress(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def _draw_all(self, painter: QPainter, area: QRectF) -> None:
        top = QRectF(area.topLeft(), QSizeF(area.width(), _CAPTION_HEIGHT))
        if self.tiles:
            hand = top.adjusted(top.width() - 22 * len(self.tiles) - Spacing.L, 0, -Spacing.L, 0)
            paint_hand(painter, hand, self.tiles, self._look.theme)
            top.setRight(hand.left() - Spacing.S)
        write(painter, top, self.caption, FontSize.BODY, self._look.theme.text)
        row = [*reversed(self._steps[1::2]), *self._steps[::2]]
        width = min(area.width() / len(row), 132)
        left = area.center().x() - width * len(row) / 2
        risen = 1 - (1 - min(self._progress / _RISING, 1)) ** 3
        for column, step in enumerate(row):
            height = 42 + risen * 44 * (1 - (step.place - 1) / (len(row) - 1))
            rect = QRectF(left + column * width + 3, area.bottom() - height, width - 6, height)
            self._draw_step(painter, rect, step)
        a_person_won = any(step.is_person and step.won for step in row)
        if _RISING < self._progress < 1 and a_person_won:
            paint_confetti(painter, area, (self._progress - _RISING) / (1 - _RISING))

    def _draw_step(self, painter: QPainter, rect: QRectF, step: PodiumStep) -> None:
        theme = self._look.theme
        won = step.won
        ink = theme.on_accent if won else theme.text
        rounded(painter, rect.translated(0, 2), Spacing.S, faded("black", 0.25))
        rounded(painter, rect, Spacing.S, theme.accent if won else theme.panel, theme.line)
        line = QRectF(rect.x() + 4, rect.y() + 6, rect.width() - 8, 28)
        write(painter, line.translated(0, 2), step.gain, FontSize.TITLE, ink, bold=True)
        name = line.translated(0, -34)
        write(
            painter, name, shortened(step.name, name.width()), FontSize.LEAD, theme.text, bold=True
        )
        radius = 38 if won else 29
        face = around(QPointF(rect.center().x(), name.top() - radius), radius)
        paint_face(painter, face, step.face)
