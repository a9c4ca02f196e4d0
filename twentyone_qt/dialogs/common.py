"""The parts that the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainterPath, QRegion, QResizeEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from twentyone_qt.art.theme import Spacing
from twentyone_qt.dialogs.theming import theme_of, zoom_of
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.screen_fit import FittingScrollArea, available_size
from twentyone_qt.widgets.style import style_sheet

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """The base of every dialog: a heading, a `body` to fill, and buttons. Closing deletes it."""

    default_button = Button.Close
    """The button that Enter presses, if the dialog has it. Otherwise Enter presses OK."""

    def __init__(
        self, title: str, parent: QWidget | None, buttons: Button = Button.Ok | Button.Cancel
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.theme = theme_of(parent)
        self.zoom = zoom_of(parent)
        # The heading is its title, so it needs no title bar.
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        self.setStyleSheet(style_sheet(self.theme, self.zoom))
        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():
            button.setIcon(QIcon())
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        contents = QWidget()
        self.body = QVBoxLayout(contents)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(12)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(20, 14, 20, 14)
        self._layout.setSpacing(12)
        self._layout.addWidget(plain_label(title, "title"))
        self._scroll = FittingScrollArea(contents)
        self._layout.addWidget(self._scroll, 1)

    def add_action(self, text: str, action: Callable[[], None]) -> QPushButton:
        """Add a button beside the standard ones."""
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.clicked.connect(lambda: action())
        return button

    def set_long_text(self, label: QLabel, text: str) -> None:
        """Change a wrapped label's text, and make the dialog taller if the text needs it."""
        label.setText(text)
        if self.isVisible():
            self.body.activate()
            missing = max(self.body.heightForWidth(self._scroll.width()) - self._scroll.height(), 0)
            self.resize((self.size() + QSize(0, missing)).boundedTo(available_size(self)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Round the corners with a mask, since not every desktop can make them see-through."""
        shape, radius = QPainterPath(), Spacing.M * self.zoom
        shape.addRoundedRect(QRectF(self.rect()), radius, radius)
        self.setMask(QRegion(shape.toFillPolygon().toPolygon()))
        super().resizeEvent(event)

    def setVisible(self, visible: bool) -> None:
        if self.buttons.parent() is None:
            self._layout.addWidget(self.buttons)  # Added last, so that Tab reaches them last.
            if default := self.buttons.button(self.default_button):
                default.setDefault(True)
            wanted = (
                self.size()
                if self.testAttribute(Qt.WidgetAttribute.WA_Resized)
                else self.sizeHint()
            )
            self.resize(wanted.expandedTo(self.minimumSize()).boundedTo(available_size(self)))
        super().setVisible(visible)


class ConfirmationDialog(Dialog):
    """Asks whether to go ahead with an action, and says what it will cost. Enter cancels."""

    default_button = Button.Cancel

    def __init__(self, title: str, text: str, action: str, parent: QWidget | None) -> None:
        super().__init__(title, parent)
        self.text = plain_label(text, wrap=True)
        self.body.addWidget(self.text)
        self.setMinimumWidth(round(420 * self.zoom))
        self.buttons.button(Button.Ok).setText(action)


class FormGrid(QGridLayout):
    """A layout of labelled rows. Unlike QFormLayout, it centres a label beside a tall row."""

    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalSpacing(16)
        self.setVerticalSpacing(8)
        self.setColumnStretch(1, 1)

    def add(self, text: str, widget: QWidget) -> None:
        row = self.rowCount()
        if text:
            label = plain_label(text)
            label.setBuddy(widget)
            self.addWidget(label, row, 0)
        self.addWidget(widget, row, 1)
