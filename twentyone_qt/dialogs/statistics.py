"""Each person's record."""

from collections.abc import Callable, Mapping
from time import time

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from twentyone_qt.analysis.marks import Marks
from twentyone_qt.analysis.skill import LEVEL_RATES, points_for, ratings
from twentyone_qt.analysis.statistics import Career, careers
from twentyone_qt.analysis.summary import Summary
from twentyone_qt.art.faces import portraits
from twentyone_qt.dialogs.chart import Chart, Line
from twentyone_qt.dialogs.common import Confirmation, WaitingDialog
from twentyone_qt.dialogs.labels import plain
from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.dialogs.pictures import face_picture
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.language import Money, listed, number, percent, signed, tr
from twentyone_qt.model.background import Background, Work
from twentyone_qt.storage.accuracies import Reviewed
from twentyone_qt.storage.people import People, Person, updated
from twentyone_qt.wording.skill import rating_text
from twentyone_qt.wording.terms import level_name

_LONGEST_LINE = 40


def _figures(career: Career, reviewed: Mapping[str, Reviewed]) -> dict[str, str]:
    def shown(value: float | None, write: Callable[[float], str]) -> str:
        return write(value) if value is not None else "–"

    def prices(gain: float) -> str:
        return tr("{gain} chips a round").format(gain=signed(gain, 1))

    def tiles(count: float) -> str:
        return tr("{count} tile(s)", "", int(count)).format(count=number(count))

    figures = {
        tr("Matches finished:"): number(career.matches),
        tr("Matches won:"): number(career.wins),
        tr("As a player:"): shown(career.gain_as_player, prices),
        tr("As the banker:"): shown(career.gain_as_banker, prices),
        tr("Busts as a player:"): shown(career.bust_rate, percent),
        tr("Longest winning hand:"): shown(career.longest_win or None, tiles),
        tr("Biggest win in a round:"): Money().balance(career.biggest_win),
    }
    for level in LEVELS:
        if any(record := career.record_against(level)):
            ahead, tied, behind = map(number, record)
            sentence = tr("{ahead} ahead, {behind} behind")
            if record[1]:
                sentence = tr("{ahead} ahead, {tied} tied, {behind} behind")
            heading = tr("Against {level}:").format(level=level_name(level))
            figures[heading] = sentence.format(ahead=ahead, tied=tied, behind=behind)
    if accuracies := career.accuracies(reviewed):
        figures[tr("Accuracy, by the old coach:")] = listed(map(percent, accuracies))
    return figures


class StatisticsDialog(WaitingDialog):
    """Shows one person at a time, who can be renamed or given a clean record."""

    people_changed = Signal(object)
    drills_wanted = Signal(object)
    """With the person."""

    def __init__(
        self,
        reviewed: Mapping[str, Reviewed],
        marking: Callable[[Person], Work],
        parent: QWidget | None,
    ) -> None:
        super().__init__(tr("Statistics"), parent)
        self._careers: list[Career] = []
        self._summaries: list[Summary] = []
        self._people: People = ()
        self._reviewed = reviewed
        self._marking = marking
        self._grading = Background(self)
        self._grading.done.connect(self._show_rating)
        self.finished.connect(self._grading.cancel)
        self.rating = plain(bold=True)
        self.chart = Chart(tr("Rating, match by match"), number)
        self.chart.setMinimumSize(340, 220)
        self.chart.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.person = QComboBox()
        self.person.setAccessibleName(tr("Person"))
        self.person.setPlaceholderText(tr("Nobody has played yet"))
        self.person.currentIndexChanged.connect(self._show_career)
        self._form = QFormLayout()
        self._form.setHorizontalSpacing(20)
        self._form.setVerticalSpacing(6)
        self.person.setIconSize(QSize(28, 28))
        self.person.setMinimumHeight(38)
        self.edit = QPushButton(tr("&Name and look…"), autoDefault=False)
        self.edit.clicked.connect(self._edit)
        self.reset = QPushButton(tr("&Reset record…"), autoDefault=False)
        self.reset.clicked.connect(self._reset)
        self.drills = QPushButton(tr("&Drills"), autoDefault=False)
        self.drills.clicked.connect(self._drill)
        who = QHBoxLayout()
        who.addWidget(self.person, 1)
        for button in (self.drills, self.edit, self.reset):
            button.setEnabled(False)
            who.addWidget(button)
        self.body.addLayout(who)
        columns = QHBoxLayout()
        columns.setSpacing(32)
        columns.addLayout(self._form)
        charted = QVBoxLayout()
        charted.addWidget(self.rating)
        charted.addWidget(self.chart, 1)
        columns.addLayout(charted, 1)
        self.body.addLayout(columns, 1)
        self.body.addWidget(
            plain(tr("Chips a round are counted as if a tile cost 1."), role="caption")
        )
        self.resize(820, 460)

    def present(self, summaries: list[Summary], people: People) -> None:
        self.progress.hide()
        self._summaries = summaries
        self._people = people
        self._careers = careers(summaries, people)
        shown = self.person.currentData()
        self.person.clear()
        for person in (career.person for career in self._careers):
            self.person.addItem(face_picture(portraits([person.seat])[0]), person.name, person.id)
        self.person.setCurrentIndex(max(self.person.findData(shown), 0))
        for button in (self.drills, self.edit, self.reset):
            button.setEnabled(bool(people))

    @property
    def _shown(self) -> Person:
        return self._careers[self.person.currentIndex()].person

    def _drill(self) -> None:
        self.accept()
        self.drills_wanted.emit(self._shown)

    def _edit(self) -> None:
        dialog = PersonDialog(self._shown, self._people, self)
        dialog.accepted.connect(lambda: self._change(dialog.person))
        dialog.open()

    def _reset(self) -> None:
        text = tr("{name} will start again from nothing. The matches stay in the history.")
        text = text.format(name=self._shown.name)
        dialog = Confirmation(tr("Reset Record"), text, tr("&Reset"), self)
        dialog.accepted.connect(lambda: self._change(self._shown.wiped(time())))
        dialog.open()

    def _change(self, person: Person) -> None:
        people = updated(self._people, person)
        self.people_changed.emit(people)
        self.present(self._summaries, people)

    def _show_career(self, index: int) -> None:
        if index < 0:
            return
        while self._form.rowCount():
            self._form.removeRow(0)
        for heading, figure in _figures(self._careers[index], self._reviewed).items():
            self._form.addRow(heading, plain(figure, bold=True, wrap=len(figure) > _LONGEST_LINE))
        self.rating.setText(tr("Working out the rating…"))
        self.chart.plot([])
        self._grading.start(self._marking(self._shown))

    def _show_rating(self, marks: list[Marks]) -> None:
        line = ratings([one.showing for one in marks])
        if not line:
            self.rating.setText(tr("A rating comes with the first real decision."))
            return
        self.rating.setText(rating_text(line[-1]))
        colour = QColor(portraits([self._shown.seat])[0].colour)
        own = Line(self._shown.name, [rating.points for rating in line], colour)
        levels = (
            Line(level_name(level), [points_for(rate)] * 2, QColor(self.theme.greyed))
            for level, rate in LEVEL_RATES.items()
        )
        self.chart.plot([own, *levels])
