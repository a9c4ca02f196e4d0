"""The history's card."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractItemView, QProgressBar, QTreeView

from twentyone_qt.features.history.table import FACES_SIZE, HistoryTable, result
from twentyone_qt.language import tr, without_mnemonic
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.storage.summary import Summary
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.labels import plain_label


class HistoryCard(Card):
    """Lists the saved matches, with buttons to resume, replay, export or delete the picked one."""

    def __init__(self, look: Appearance) -> None:
        super().__init__()
        self.table = HistoryTable(self)
        self.list = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.list.setAccessibleName(tr("Matches"))
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.list.setModel(self.table)
        self.list.setIconSize(FACES_SIZE)
        self.list.setMinimumSize(QSize(900, 350) * look.zoom)
        self.list.setColumnWidth(0, round(160 * look.zoom))
        self.list.setColumnWidth(1, round(440 * look.zoom))
        self.progress = QProgressBar(maximum=0)
        self.detail = plain_label(wrap=True)
        for widget in (plain_label(tr("History"), "title"), self.progress, self.list, self.detail):
            self.body.addWidget(widget)
        self.add_button(Command.GO_ON, primary=True)
        self.replay = self.add_own_button(tr("Re&play"))
        self.export = self.add_own_button(tr("&Export…"))
        self.delete = self.add_own_button(tr("&Delete…"))
        self.add_button(Command.LEAVE, tr("Back"))
        self.list.selectionModel().currentChanged.connect(self._follow_selection)
        self.list.doubleClicked.connect(self.buttons[Command.GO_ON].click)
        self.setFocusProxy(self.list)
        self._follow_selection()

    @property
    def selected(self) -> Summary | None:
        index = self.list.currentIndex()
        return self.table.summaries[index.row()] if index.isValid() else None

    @property
    def spoken_text(self) -> list[str]:
        row, columns = self.list.currentIndex().row(), range(self.table.columnCount())
        cells = (self.table.index(row, column).data() for column in columns)
        return list(filter(None, (tr("History"), *cells, self.detail.text())))

    def present(self, summaries: list[Summary]) -> None:
        self.progress.hide()
        self.table.set_summaries(summaries)
        self.list.setCurrentIndex(self.table.index(0, 0))
        self._follow_selection()
        if not summaries:
            self.detail.setText(tr("No matches yet. Each one is kept here as you play it."))

    def _follow_selection(self) -> None:
        match = self.selected
        readable = match is not None and not match.problem
        resume = tr("Show &Result") if match and match.finished else tr("&Resume")
        self.label_button(Command.GO_ON, without_mnemonic(resume))
        self.buttons[Command.GO_ON].setEnabled(readable)
        self.replay.setEnabled(match is not None and match.rounds_played > 0)
        self.export.setEnabled(readable)
        self.delete.setEnabled(match is not None)
        # The cause of a problem may be too long for its column.
        self.detail.setText(result(match) if match and match.problem else "")
