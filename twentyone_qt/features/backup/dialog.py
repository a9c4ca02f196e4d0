"""Shows a backup being written or restored, and then how that went."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from twentyone_qt.dialogs.common import Button, Dialog
from twentyone_qt.engine.errors import InputError
from twentyone_qt.language import translated
from twentyone_qt.model.background import BackgroundTask, Work
from twentyone_qt.widgets.labels import plain_label


class BackupDialog(Dialog):
    """Shows a progress bar while a backup is written or restored, and then a report.

    Closing the dialog cancels the work.
    """

    _then: Callable[[Any], None]
    _otherwise: Callable[[object], None]

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(title, parent, Button.Close)
        self.progress = QProgressBar(maximum=0)
        self.body.addWidget(self.progress)
        self._background = BackgroundTask(self)
        self._background.progressed.connect(self._show_progress)
        self._background.failed.connect(self.reject)
        self._background.done.connect(self._take_result)
        self.finished.connect(self._background.cancel)
        self.report = plain_label(wrap=True)
        self.report.setAlignment(
            self.report.alignment() & ~Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignTop
        )
        self.body.addWidget(self.report, 1)
        self.resize(QSize(560, 180) * self.zoom)
        self.open()

    def show_report(self, *paragraphs: str) -> None:
        self.progress.hide()
        self.set_long_text(self.report, "\n\n".join(filter(None, paragraphs)))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.report.text()))

    def offer(self, label: str, action: Callable[[], None]) -> None:
        """Add a default button that runs `action`, such as Restore under a preview."""
        self.go_ahead = self.add_action(label, action)
        self.go_ahead.clicked.connect(self.go_ahead.hide)
        self.go_ahead.setDefault(True)
        self.go_ahead.setFocus()

    def attempt(self, action: Callable[[], None], otherwise: Callable[[object], None]) -> bool:
        """Run a quick action and return whether it worked. If not, `otherwise` gets the cause."""
        try:
            action()
        except (InputError, OSError) as error:
            otherwise(_cause_of(error))
            return False
        return True

    def wait_for(
        self, work: Work, then: Callable[[Any], None], otherwise: Callable[[object], None]
    ) -> None:
        """Run slow work in the background. `then` gets its result, or `otherwise` why it failed."""
        self._then, self._otherwise = then, otherwise
        self.report.clear()
        self.progress.show()
        self._background.start(_returning_errors(work))

    def _take_result(self, result: object) -> None:
        if isinstance(result, InputError | OSError):
            self._otherwise(_cause_of(result))
        else:
            self._then(result)

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setMaximum(total)
        self.progress.setValue(done)


def _returning_errors(work: Work) -> Work:
    """Wrap background work to return an `InputError` or `OSError` instead of raising it."""
    try:
        return (yield from work)
    except (InputError, OSError) as error:
        return error


def _cause_of(error: InputError | OSError) -> object:
    return error.message.text(translated) if isinstance(error, InputError) else error.strerror
