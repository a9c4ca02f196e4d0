"""The card that lies on the table while the machine is passed to a person."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from twentyone_qt.art.faces import Portrait, paint_face
from twentyone_qt.art.paint import rounded
from twentyone_qt.art.theme import Spacing
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.screens.table_page.page import TablePage
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import PaintedWidget

_CENTRE = Qt.AlignmentFlag.AlignHCenter


class HandOffText(NamedTuple):
    """The words on a hand-off card."""

    title: str
    detail: str
    button: str
    key: str


class HandOffCard(Card):
    """The card that says whom to pass the machine to, in that person's colour.

    It lies over the boneyard, so the seats stay in view. Only that person's key or its one button
    answers it.
    """

    lies_in_the_middle = True

    def __init__(
        self, page: TablePage, face: Portrait, words: HandOffText, command: Command
    ) -> None:
        super().__init__()
        self.setObjectName("handoff")
        self._colour = QColor(face.colour)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # A move of the focus would cut Orca off.
        self.button = Button(words.button)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # So Enter and Space never press it.
        self.connect_button(command, self.button)
        draw = partial(_draw_face, face=face)
        heading = QHBoxLayout()  # In one row, so that the card fits the smallest table.
        heading.addStretch()
        heading.addWidget(PaintedWidget(QSize(44, 44), draw, lambda: page.look.zoom))
        heading.addWidget(plain_label(words.title, "title"))
        heading.addStretch()
        self.body.addLayout(heading)
        self.body.addWidget(plain_label(words.detail, wrap=True, centred=True))
        self._column = QVBoxLayout()
        self._column.addWidget(self.button, alignment=_CENTRE)
        self._column.addWidget(plain_label(words.key, "small"), alignment=_CENTRE)
        self.body.addLayout(self._column)
        self.body.setSpacing(Spacing.XS)
        self.panel_layout.setContentsMargins(Spacing.M, 0, Spacing.M, 0)
        self.fill_width()

    def move_button_away_from(self, pointer: QPoint) -> None:
        """Move the button sideways, if a press at this point of the window would land on it."""
        place = QRect(self.button.mapTo(self.window(), QPoint()), self.button.size())
        place += QMargins() + Spacing.L
        if place.contains(pointer):
            edge = place.left() if pointer.x() < place.center().x() else place.right()
            shift = 2 * (pointer.x() - edge)
            self._column.setContentsMargins(max(shift, 0), 0, max(-shift, 0), 0)
            self.panel_layout.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        light = QRadialGradient(area.center(), area.width() * 0.6)
        light.setStops([(0, self._colour.lighter(112)), (1, self._colour.darker(112))])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(area, Spacing.L, Spacing.L)


def _draw_face(painter: QPainter, area: QRectF, face: Portrait) -> None:
    rounded(painter, area, area.width() / 2, QColor(face.colour).darker(380))
    paint_face(painter, area.adjusted(3, 3, -3, -3), face)
