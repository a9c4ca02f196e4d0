"""The parts that the dialogs share."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from twentyone_qt.language import number, tr
from twentyone_qt.model.background import Background, Work

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """A title, a body to fill, and buttons below. It is deleted once it has closed."""

    def __init__(
        self, title: str, parent: QWidget | None, buttons: Button = Button.Ok | Button.Cancel
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():
            button.setIcon(QIcon())
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.body = QVBoxLayout()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(20, 20, 20, 12)
        self._layout.setSpacing(12)
        self._layout.addLayout(self.body, 1)

    def setVisible(self, visible: bool) -> None:
        if self.buttons.parent() is None:
            self._layout.addWidget(self.buttons)  # Added last, so that Tab reaches them last.
        super().setVisible(visible)


def plain(text: str = "", *, bold: bool = False, wrap: bool = False) -> QLabel:
    """A label that never reads its text as markup."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if bold:
        font = label.font()
        font.setBold(True)
        label.setFont(font)
    return label


def choice(options: Sequence[tuple[str, object]], current: object) -> QComboBox:
    """A drop-down list of (text, value)."""
    box = QComboBox()
    for text, value in options:
        box.addItem(text, value)
    box.setCurrentIndex([value for _, value in options].index(current))
    return box


class Field(QWidget):
    """A line to type in, with room beside it to say what is wrong."""

    changed = Signal()

    def __init__(self, text: str, name: str, characters: int) -> None:
        super().__init__()
        self.edit = QLineEdit(text)
        self.edit.setAccessibleName(name)
        self.edit.setFixedWidth(self.fontMetrics().averageCharWidth() * (characters + 3))
        self.edit.textChanged.connect(self.changed)
        self.setFocusProxy(self.edit)
        self.message = plain()
        palette = self.message.palette()
        dark = palette.color(QPalette.ColorRole.Window).lightness() < 128
        palette.setColor(QPalette.ColorRole.WindowText, QColor("#ffb4a8" if dark else "#a81e12"))
        self.message.setPalette(palette)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.edit)
        layout.addWidget(self.message, 1)

    def complain(self, message: str) -> None:
        self.message.setText(message)
        self.edit.setAccessibleDescription(message)


class NumberField(Field):
    """Unlike a spin box, it never changes a value silently: it says what is allowed."""

    def __init__(self, value: int, allowed: range, name: str) -> None:
        super().__init__(number(value), name, characters=14)
        self._allowed = allowed
        self._complaint = tr("Enter a whole number from {low} to {high}.").format(
            low=number(allowed[0]), high=number(allowed[-1])
        )
        self.message.setMinimumWidth(self.fontMetrics().horizontalAdvance(self._complaint))
        self.changed.connect(self._check)

    @property
    def value(self) -> int | None:
        value, valid = QLocale().toLongLong(self.edit.text().strip())
        return value if valid and value in self._allowed else None

    def _check(self) -> None:
        self.complain(self._complaint if self.value is None else "")


class WaitingDialog(Dialog):
    """Opens at once, and shows progress until its contents are ready. Closing it cancels."""

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(title, parent, Button.Close)
        self.progress = QProgressBar(maximum=0)
        self.body.addWidget(self.progress)
        self._background = Background(self)
        self._background.progressed.connect(self._show_progress)
        self._background.failed.connect(self.reject)
        self.finished.connect(self._background.cancel)

    def wait_for(self, work: Work, present: Callable[[Any], None]) -> None:
        self._background.done.connect(present)
        self.open()
        self._background.start(work)

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setMaximum(total)
        self.progress.setValue(done)
