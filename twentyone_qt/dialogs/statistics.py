"""Each person's record."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QWidget

from twentyone_qt.analysis.statistics import Career, careers
from twentyone_qt.analysis.summary import Summary
from twentyone_qt.dialogs.chart import Chart, Line
from twentyone_qt.dialogs.common import WaitingDialog, plain
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.language import Money, number, percent, signed, tr
from twentyone_qt.storage.accuracies import Reviewed
from twentyone_qt.wording.terms import level_name


def _figures(career: Career) -> dict[str, str]:
    def shown(value: float | None, write: Callable[[float], str]) -> str:
        return write(value) if value is not None else "–"

    def prices(gain: float) -> str:
        return tr("{gain} tile prices a round").format(gain=signed(gain, 1))

    def tiles(count: float) -> str:
        return tr("{count} tiles").format(count=number(count))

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
        ahead, tied, behind = map(number, career.record_against(level))
        record = tr("{ahead} ahead, {tied} level, {behind} behind")
        heading = tr("Against {level}:").format(level=level_name(level))
        figures[heading] = record.format(ahead=ahead, tied=tied, behind=behind)
    return figures


class StatisticsDialog(WaitingDialog):
    """Shows one person at a time."""

    def __init__(self, reviewed: Mapping[str, Reviewed], parent: QWidget | None = None) -> None:
        super().__init__(tr("Statistics"), parent)
        self._careers: list[Career] = []
        self._reviewed = reviewed
        self.chart = Chart(
            tr("Accuracy in the matches reviewed"),
            lambda share: percent(share / 100),
            span=(75, 100),
        )
        self.chart.setMinimumSize(340, 220)
        self.chart.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.person = QComboBox()
        self.person.setAccessibleName(tr("Person"))
        self.person.setPlaceholderText(tr("Nobody has finished a round yet"))
        self.person.currentIndexChanged.connect(self._show_career)
        self._form = QFormLayout()
        self._form.setHorizontalSpacing(20)
        left_out = tr("Left out: typed deal codes, diverging copies, and seats that changed hands.")
        self.body.addWidget(self.person)
        columns = QHBoxLayout()
        columns.setSpacing(32)
        columns.addLayout(self._form)
        columns.addWidget(self.chart, 1)
        self.body.addLayout(columns, 1)
        self.body.addWidget(plain(left_out, wrap=True))

    def present(self, summaries: list[Summary]) -> None:
        self.progress.hide()
        self._careers = careers(summaries)
        self.person.addItems([career.name for career in self._careers])
        self.person.setCurrentIndex(0)

    def _show_career(self, index: int) -> None:
        while self._form.rowCount():
            self._form.removeRow(0)
        for heading, figure in _figures(self._careers[index]).items():
            self._form.addRow(heading, plain(figure, bold=True))
        shares = [100 * share for share in self._careers[index].accuracies(self._reviewed)]
        ink = self.palette().windowText().color()
        self.chart.plot([Line(percent(shares[-1] / 100), shares, ink)] if shares else [])
        self.chart.setText("" if shares else tr("Review a match to see your accuracy here."))
