"""Labels and buttons in the table's style."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton

from twentyone_qt.art.theme import Space


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Plain text. `role` names a style in the style sheet."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setObjectName(role)
    return result


class Surface(QFrame):
    """A background, whose `role` names a style in the style sheet."""

    def __init__(self, role: str) -> None:
        super().__init__()
        self.setObjectName(role)


class Button(QPushButton):
    """A button that a click does not give the focus to."""

    def __init__(self, text: str = "", *, primary: bool = False) -> None:
        super().__init__(text)
        self.setProperty("primary", primary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click acts once: by its second half, the table has moved on."""


class Banner(Surface):
    """A message that does not interrupt play, and stays until it is dismissed."""

    def __init__(self, dismiss: str) -> None:
        super().__init__("banner")
        self.message = label(wrap=True)
        self.dismiss = Button(dismiss)
        self.dismiss.clicked.connect(self.hide)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(Space.L, Space.XS, Space.S, Space.XS)
        layout.addWidget(self.message, 1)
        layout.addWidget(self.dismiss)
        self.hide()

    def say(self, message: str) -> None:
        self.message.setText(message)
        self.show()
