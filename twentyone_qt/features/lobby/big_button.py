"""The lobby's large buttons."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QVBoxLayout

from twentyone_qt.art.theme import Spacing
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import PaintedWidget, PaintFunction

_SIZE = QSize(178, 172)


class BigButton(Button):
    """A large button in the lobby, with a picture, a name and a line of detail."""

    def __init__(self, name: str, detail: str, picture: PaintFunction, look: Appearance) -> None:
        super().__init__()
        self.setObjectName("door")
        self.setAccessibleName(name)
        self._detail = plain_label(role="caption", wrap=True, centred=True)
        self._look = look
        self.set_detail(detail)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(Spacing.S, Spacing.M, Spacing.S, Spacing.XS)
        self._column.setSpacing(Spacing.XS)
        drawing = PaintedWidget(QSize(120, 50), picture, lambda: look.zoom)
        for part in (drawing, plain_label(name, "name", wrap=True, centred=True), self._detail):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._column.addWidget(part)
        self._column.addStretch()

    def set_detail(self, detail: str) -> None:
        if detail != self._detail.text():  # Orca speaks a description each time that it is set.
            self._detail.setText(detail)
            self.setAccessibleDescription(detail)

    def sizeHint(self) -> QSize:
        return _SIZE * self._look.zoom
