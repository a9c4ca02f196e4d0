"""The card that hides the table while the machine is passed to a person."""

from functools import partial

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QVBoxLayout

from twentyone_qt.art.faces import Portrait, paint_face
from twentyone_qt.art.paint import rounded
from twentyone_qt.art.theme import Space
from twentyone_qt.dialogs.pictures import Drawing
from twentyone_qt.language import tr
from twentyone_qt.window.commands import Command
from twentyone_qt.window.table_page.card import Card
from twentyone_qt.window.table_page.style import Look
from twentyone_qt.window.table_page.widgets import Button, label

_CENTRE = Qt.AlignmentFlag.AlignHCenter


class HandOffCard(Card):
    """In the person's own colour. Only their own key or the one button answers it."""

    def __init__(self, look: Look, face: Portrait, words: list[str], command: Command) -> None:
        """`words` are a title, and then lines to go under it."""
        super().__init__()
        self.setObjectName("handoff")
        self._colour = QColor(face.colour)
        self._look = look
        self.button = Button(command.caption())
        # With no focus, Enter and Space can never press it. A press acts, so that a hold can peek.
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.pressed.connect(partial(self.commanded.emit, command))
        self.buttons[command] = self.button
        title, *lines = words
        portrait = Drawing(QSize(140, 140), partial(_draw_face, face=face), lambda: look.zoom)
        for widget in (portrait, label(title, "display"), *(label(n, "lead") for n in lines if n)):
            self.body.addWidget(widget, alignment=_CENTRE)
        self._column = QVBoxLayout()
        self._column.addSpacing(Space.M)
        self._column.addWidget(self.button, alignment=_CENTRE)
        how = tr("Tap {key} to take your turn, or hold it down to peek.")
        self._column.addWidget(label(how.format(key=command.key_name), "small"), alignment=_CENTRE)
        self._column.addSpacing(Space.M)
        self.body.addLayout(self._column)
        self.raised = False
        """The button is above the face, and not under the words."""

    def keep_clear_of(self, pointer: QPoint) -> None:
        """Move the button if a press at this point of the window could hit it."""
        place = QRect(self.button.mapTo(self.window(), QPoint()), self.button.size())
        if place.marginsAdded(QMargins() + Space.XL).contains(pointer):
            self.raise_button()

    def raise_button(self) -> None:
        self.raised = True
        self.body.removeItem(self._column)
        self.body.insertLayout(0, self._column)
        self.body.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
        light = QRadialGradient(self.rect().center(), self.width() * 0.6)
        light.setStops([(0, self._colour.lighter(112)), (1, self._colour.darker(125))])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(self._look.theme.bar))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(self.rect(), Space.XL, Space.XL)


def _draw_face(painter: QPainter, area: QRectF, face: Portrait) -> None:
    rounded(painter, area, area.width() / 2, QColor(face.colour).darker(380))
    paint_face(painter, area.adjusted(5, 5, -5, -5), face)
