"""The card that lists the saved matches on the History screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractItemView, QTreeView

from twentyone_qt.features.history.records import Entry
from twentyone_qt.features.history.table import FACES_SIZE, HistoryTable, problem_text
from twentyone_qt.features.people.scan_notice import ScanNotice
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr, without_mnemonic
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.match_kind import KindOf
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.labels import plain_label


class HistoryCard(Card):
    """Lists the saved matches, with buttons to resume, replay, export or delete the picked one."""

    def __init__(self, look: Appearance, data: UserData, kind_of: KindOf) -> None:
        super().__init__()
        self.table = HistoryTable(data, kind_of, self)
        self.list = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.list.setAccessibleName(tr("Matches"))
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.list.setModel(self.table)
        self.list.setIconSize(FACES_SIZE)
        self.list.setMinimumSize(QSize(900, 350) * look.zoom)
        self.list.setColumnWidth(0, round(160 * look.zoom))
        self.list.setColumnWidth(1, round(440 * look.zoom))
        self.notice = ScanNotice()
        self.detail = plain_label(wrap=True)
        for widget in (plain_label(tr("History"), "title"), self.notice, self.list, self.detail):
            self.body.addWidget(widget)
        self.add_button(Command.GO_ON, primary=True)
        self.replay = self.add_own_button(tr("Re&play"))
        self.export = self.add_own_button(tr("&Export…"))
        self.delete = self.add_own_button(tr("&Delete…"))
        self.add_button(Command.LEAVE, tr("Back"))
        self.list.selectionModel().currentChanged.connect(self._follow_selection)
        self.list.doubleClicked.connect(self.buttons[Command.GO_ON].click)
        self.setFocusProxy(self.list)

    @property
    def selected(self) -> Entry | None:
        index = self.list.currentIndex()
        return self.table.entries[index.row()] if index.isValid() else None

    @property
    def selected_cells(self) -> list[str]:
        """The date, players and result of the picked match."""
        row, columns = self.list.currentIndex().row(), range(self.table.columnCount())
        return list(filter(None, (self.table.index(row, column).data() for column in columns)))

    @property
    def spoken_text(self) -> list[str]:
        lines = tr("History"), *self.notice.spoken_text, *self.selected_cells, self.detail.text()
        return list(filter(None, lines))

    def reload(self, picked: Entry | None) -> None:
        """Show the matches as they are now, and pick this one, or else the newest."""
        scrolled = self.list.verticalScrollBar().value()
        self.table.reload()
        rows = list(enumerate(self.table.entries))
        same = (row for row, entry in rows if picked and entry.file == picked.file)
        newest = next((row for row, entry in rows if not entry.problem), 0)
        self.list.setCurrentIndex(self.table.index(next(same, newest), 0))
        self.list.verticalScrollBar().setValue(scrolled)
        self._follow_selection()
        if not rows and self.notice.isHidden():
            self.detail.setText(tr("No matches yet. Each one is kept here as you play it."))

    def _follow_selection(self) -> None:
        entry = self.selected
        match = self.table.summary_at(self.list.currentIndex().row()) if entry else None
        resume = tr("Show &Result") if match and match.finished else tr("&Resume")
        self.label_button(Command.GO_ON, without_mnemonic(resume))
        self.buttons[Command.GO_ON].setEnabled(match is not None)
        self.replay.setEnabled(match is not None and match.rounds_played > 0)
        self.export.setEnabled(match is not None)
        self.delete.setEnabled(entry is not None)
        # The cause of a problem may be too long for its column.
        self.detail.setText(problem_text(entry) if entry else "")
