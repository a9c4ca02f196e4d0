"""The notice that a screen's figures are incomplete, while the folder is still being read."""

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from twentyone_qt.features.people.folder_scan import FolderScan
from twentyone_qt.language import tr
from twentyone_qt.widgets.labels import plain_label


class ScanNotice(QWidget):
    """A line and a progress bar, which show only while matches may be missing from the records."""

    def __init__(self) -> None:
        super().__init__()
        self._words = plain_label(tr("Not complete yet: the matches are still being read."))
        self._bar = QProgressBar(textVisible=False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._words)
        row.addWidget(self._bar, 1)

    @property
    def spoken_text(self) -> list[str]:
        return [] if self.isHidden() else [self._words.text()]

    def follow(self, scan: FolderScan) -> None:
        self._bar.setMaximum(scan.task.total)
        self._bar.setValue(scan.task.total - scan.task.left)
        self.setVisible(scan.is_incomplete)
