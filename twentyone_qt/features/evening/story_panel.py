"""The chart of each seat's chance of winning, round by round, on the result screen."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QVBoxLayout

from twentyone_qt.analysis.story import turning_point
from twentyone_qt.art.faces import portraits
from twentyone_qt.art.theme import Spacing
from twentyone_qt.engine.match import Match
from twentyone_qt.features.evening.words import turning_text
from twentyone_qt.language import tr
from twentyone_qt.widgets.appearance import Appearance, StyledFrame
from twentyone_qt.widgets.chart import Chart, ChartLine
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording.coaching import chance_text


class StoryChart(StyledFrame):
    """A chart of each seat's chance of winning, under a title that says when the match turned."""

    def __init__(self, look: Appearance, match: Match) -> None:
        super().__init__("tray")
        self._setup = match.setup
        self._look = look
        turn = turning_point(match)
        title = f"{tr('Chance of winning')} · {turning_text(match.setup, turn)}"
        self.title = plain_label(title, "strong", wrap=True, centred=True)
        self._chart = Chart(tr("Chance of winning"), lambda points: chance_text(points / 100), 2)
        self._chart.marked = turn.round if turn and turn.round > 1 else None
        self._chart.setObjectName("caption")
        self._chart.setMinimumSize(QSize(370, 120) * look.zoom)
        column = QVBoxLayout(self)
        column.setContentsMargins(Spacing.M, Spacing.XS, Spacing.M, Spacing.XS)
        column.setSpacing(0)
        column.addWidget(self.title)
        column.addWidget(self._chart, 1)

    def plot(self, chances: Sequence[Sequence[float]]) -> None:
        """Plot every seat's chance of winning, at the start and after each round."""
        points = ([100 * chance for chance in own] for own in zip(*chances, strict=True))
        colours = (
            QColor(self._look.theme.ink_for(face.colour)) for face in portraits(self._setup.seats)
        )
        self._chart.plot(list(map(ChartLine, self._setup.names, points, colours)))
