"""The card that shows one person's figures on the Statistics screen."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QVBoxLayout

from twentyone_qt.analysis.skill import points_for
from twentyone_qt.art.faces import portraits
from twentyone_qt.art.theme import Spacing
from twentyone_qt.dialogs.pick_person import PersonList
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.features.people.scan_notice import ScanNotice
from twentyone_qt.features.statistics.words import rating_text
from twentyone_qt.language import number, tr
from twentyone_qt.roster import LEVEL_DETAILS
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.widgets.appearance import Appearance, StyledFrame, outlined
from twentyone_qt.widgets.chart import Chart, ChartLine
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.wording.terms import level_name

_LONGEST_LINE = 40


class FigureList(StyledFrame):
    """A panel that lists figures, each beside its heading."""

    def __init__(self, title: str) -> None:
        super().__init__("tray")
        self._title = title
        self.spoken_text: list[str] = []
        self._form = QFormLayout()
        self._form.setHorizontalSpacing(Spacing.L)
        self._form.setVerticalSpacing(Spacing.XS)
        column = QVBoxLayout(self)
        column.addWidget(plain_label(title, "name"))
        column.addLayout(self._form)
        column.addStretch()

    def present(self, figures: dict[str, str]) -> None:
        self.spoken_text = [self._title, *map(" ".join, figures.items())]
        while self._form.rowCount():
            self._form.removeRow(0)
        for heading, figure in figures.items():
            label = plain_label(figure, "strong", wrap=len(figure) > _LONGEST_LINE)
            self._form.addRow(plain_label(heading), label)


class StatisticsCard(Card):
    """Shows one person's face, record, personal bests and rating."""

    def __init__(self, look: Appearance) -> None:
        super().__init__()
        self._look = look
        self.person = PersonList(tr("Person"))
        self.person.setPlaceholderText(tr("Nobody has played yet"))
        self.notice = ScanNotice()
        self.record = FigureList(tr("Matches, including the tour"))
        self.bests = FigureList(tr("Personal bests"))
        self.rating = plain_label(role="name")
        self.meaning = plain_label(role="caption", wrap=True)
        self.chart = Chart(tr("Rating, match by match"), number)
        self.chart.setObjectName("caption")
        self.chart.setMinimumSize(QSize(400, 170) * look.zoom)
        self._lay_out()
        self.edit = self.add_own_button(tr("&Name and look…"))
        self.reset = self.add_own_button(tr("&Reset record…"))
        self.merge = self.add_own_button(tr("&Merge…"))
        self.separate = self.add_own_button(tr("&Undo merge…"))
        self.remove = self.add_own_button(tr("Rem&ove…"))
        self.add_button(Command.LEAVE, tr("Back"))
        self.hold_focus(tr("Statistics"))

    @property
    def spoken_text(self) -> list[str]:
        return [
            self.person.currentText(),
            *self.notice.spoken_text,
            *self.record.spoken_text,
            *self.bests.spoken_text,
            self.rating.text(),
            self.meaning.text(),
        ]

    def enable_buttons(self, people: int, *, has_merges: bool) -> None:
        for button in (self.edit, self.reset, self.remove):
            button.setEnabled(people > 0)
        self.merge.setEnabled(people > 1)
        self.separate.setVisible(has_merges)

    def clear_rating(self) -> None:
        self.rating.clear()
        self.meaning.clear()
        self.chart.plot([])

    def show_rating(self, line: list[int], decisions: int) -> None:
        """Show a person's latest rating, and plot its history beside the computer levels'."""
        rating, meaning = rating_text(line[-1] if line else None, decisions)
        self.rating.setText(rating)
        self.meaning.setText(meaning)
        person, grey = self.person.person, QColor(self._look.theme.greyed)
        colour = QColor(self._look.theme.ink_for(portraits([person.seat])[0].colour))
        marks = {level: points_for(LEVEL_DETAILS[level].error_rate) for level in LEVELS[::-1]}
        levels = (ChartLine(level_name(level), [mark] * 2, grey) for level, mark in marks.items())
        self.chart.plot([ChartLine(person.name, line, colour), *levels] if line else [*levels])

    def _lay_out(self) -> None:
        self.person.setIconSize(QSize(40, 40) * self._look.zoom)
        self.person.setMinimumHeight(round(58 * self._look.zoom))
        rated = StyledFrame("tray")
        column = QVBoxLayout(rated)
        column.addWidget(self.rating)
        column.addWidget(self.meaning)
        column.addWidget(self.chart, 1)
        left = QVBoxLayout()
        left.addWidget(self.record, 1)
        left.addWidget(self.bests)
        columns = QHBoxLayout()
        columns.addLayout(left, 1)
        columns.addWidget(rated, 1)
        self.body.addWidget(outlined(self.person))
        self.body.addWidget(self.notice)
        self.body.addLayout(columns)
