"""The coach's review of a finished match."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from twentyone_qt.analysis.review import Decision, Review
from twentyone_qt.dialogs.common import WaitingDialog, plain
from twentyone_qt.engine.setup import Setup
from twentyone_qt.language import Money, number, percent, tr
from twentyone_qt.wording import coaching


class ReviewDialog(WaitingDialog):
    """Lists one person's decisions, and splits their result."""

    practice_wanted = Signal(object)
    """With the decision to try again."""

    def __init__(self, setup: Setup, parent: QWidget | None = None) -> None:
        super().__init__(tr("Review"), parent)
        self._setup = setup
        self._money = Money(setup.currency)
        self.reviews: list[Review] = []
        self._decisions: list[Decision] = []
        self.person = QComboBox()
        self.person.setAccessibleName(tr("Person"))
        self.person.currentIndexChanged.connect(self._show_review)
        self.accuracy = plain(bold=True, wrap=True)
        self.reason = plain(wrap=True)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setAccessibleName(tr("Decisions, the costliest first"))
        self.list.setHeaderLabels(
            [tr("Round"), tr("Hand"), tr("Choice"), tr("Grade"), tr("Cost"), tr("Best")]
        )
        self.list.currentItemChanged.connect(self._show_reason)
        self.reason.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.body.addWidget(self.person)
        self.body.addWidget(self.accuracy)
        self.body.addLayout(self._split_table())
        self.body.addWidget(self.list, 1)
        self.body.addWidget(self.reason)
        role = QDialogButtonBox.ButtonRole.ActionRole
        self.practise = self.buttons.addButton(tr("&Try It Again"), role)
        self.practise.setEnabled(False)
        self.practise.clicked.connect(self._practise)
        self.list.itemDoubleClicked.connect(self.practise.click)
        self.resize(760, 600)

    def present(self, reviews: list[Review], seat: int | None = None) -> None:
        self.progress.hide()
        self.reviews = reviews
        self.person.addItems([self._setup.names[review.seat] for review in reviews])
        self.person.setVisible(len(reviews) > 1)
        if seat is not None:
            self.person.setCurrentIndex([review.seat for review in reviews].index(seat))
        self.list.setFocus()

    def _split_table(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(24)
        grid.setColumnStretch(0, 1)
        parts = (
            tr("What Masters would expect from these seats"),
            tr("Own mistakes"),
            tr("Luck, and how the others played"),
            tr("Result"),
        )
        self.cells = [[plain(bold=part == parts[-1]) for part in parts] for _ in range(3)]
        for row, part in enumerate(parts, 1):
            grid.addWidget(plain(part, bold=part == parts[-1]), row, 0)
        for column, role in enumerate((tr("As a player"), tr("As the banker"), tr("In all")), 1):
            for row, cell in enumerate([plain(role, bold=True), *self.cells[column - 1]]):
                grid.addWidget(cell, row, column, Qt.AlignmentFlag.AlignRight)
        return grid

    def _show_review(self, index: int) -> None:
        review = self.reviews[index]
        splits = (review.as_player, review.as_banker, review.overall)
        for cells, split in zip(self.cells, splits, strict=True):
            for cell, chips in zip(cells, split, strict=True):
                cell.setText(self._money.signed(float(chips), 1))
        self.accuracy.setText(self._headline(review))
        self.list.clear()
        self._decisions = sorted(review.decisions, key=lambda decision: -decision.cost)
        self.list.addTopLevelItems([self._row(decision) for decision in self._decisions])
        for column in range(self.list.columnCount() - 1):
            self.list.resizeColumnToContents(column)
            self.list.setColumnWidth(column, self.list.columnWidth(column) + 20)
        self.list.setCurrentIndex(self.list.model().index(0, 0))

    def _headline(self, review: Review) -> str:
        if review.accuracy is None:
            return tr("There were no decisions to make.")
        sentences = [tr("Decisions as good as the best: {share} of {count}.")]
        if review.decisions[0].advice.estimated:
            sentences.append(tr("At this table, the figures are estimates."))
        if self._setup.seats[review.seat].changed_hands:
            sentences.append(tr("A computer made some of them."))
        text = " ".join(sentences)
        return text.format(share=percent(review.accuracy), count=number(len(review.decisions)))

    def _row(self, decision: Decision) -> QTreeWidgetItem:
        advice, action, _ = decision
        view = advice.view
        grade = tr("Mistake") if advice.is_costly(action) else tr("Slip")
        hand = "  ".join(map(str, view.own.seen))
        return QTreeWidgetItem(
            [
                number(view.number),
                tr("{tiles} (banker)").format(tiles=hand) if view.banking else hand,
                coaching.action_name(action, view),
                grade if decision.cost else tr("Good"),
                self._money(decision.cost, 1) if decision.cost else "",
                coaching.action_name(advice.best, view) if decision.cost else "",
            ]
        )

    def _show_reason(self, item: QTreeWidgetItem | None) -> None:
        self.practise.setEnabled(item is not None)
        self.reason.clear()
        if item is not None:
            advice = self._decisions[self.list.indexOfTopLevelItem(item)].advice
            self.reason.setText(coaching.hint(advice, self._money))

    def _practise(self) -> None:
        self.accept()
        self.practice_wanted.emit(self._decisions[self.list.currentIndex().row()])
