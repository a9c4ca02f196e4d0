"""Shows a backup being written or restored, and then how that went."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from twentyone_qt.dialogs.common import Button, Dialog
from twentyone_qt.model.background import BackgroundTask, Work
from twentyone_qt.widgets.labels import plain_label


class BackupDialog(Dialog):
    """Shows a progress bar while a backup is written or restored, and then a report.

    Closing the dialog cancels the work.
    """

    _then: Callable[[Any], None]

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(title, parent, Button.Close)
        self.progress = QProgressBar(maximum=0)
        self.body.addWidget(self.progress)
        self._background = BackgroundTask(self)
        self._background.progressed.connect(self._show_progress)
        self._background.failed.connect(self.reject)
        self._background.done.connect(lambda result: self._then(result))
        self.finished.connect(self._background.cancel)
        self.report = plain_label(wrap=True)
        self.report.setAlignment(
            self.report.alignment() & ~Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignTop
        )
        self.body.addWidget(self.report, 1)
        self.resize(QSize(560, 250) * self.zoom)

    def show_report(self, *paragraphs: str) -> None:
        self.progress.hide()
        self.report.setText("\n\n".join(filter(None, paragraphs)))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.report.text()))

    def wait_for(self, work: Work, present: Callable[[Any], None]) -> None:
        self._then = present
        if not self.isVisible():
            self.open()
        self._background.start(work)

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setMaximum(total)
        self.progress.setValue(done)
