"""The base class of the window's pages, and the page that is bare felt."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from twentyone_qt.scene.felt import paint_felt
from twentyone_qt.scene.layout import zoom_for
from twentyone_qt.screens.actions import Actions
from twentyone_qt.screens.pages.announcer import Announcer
from twentyone_qt.screens.pages.cards import Card, CardStack
from twentyone_qt.widgets.appearance import Appearance


class Page(QWidget):
    """The base of the widgets that fill the window. Cards of text and buttons can lie on one."""

    def __init__(self, look: Appearance, actions: Actions, announcer: Announcer) -> None:
        super().__init__()
        self.look = look
        self.cards = CardStack()
        self._actions = actions
        self._announcer = announcer

    def announce(self, lines: Iterable[str]) -> None:
        """Have a screen reader say something."""
        self._announcer.say(lines)

    def read_aloud(self) -> None:
        """Have a screen reader say all that is on the page."""
        if self.cards.top:
            self.announce(self.cards.top.spoken_text)

    def add_card(self, card: Card) -> None:
        card.command_clicked.connect(self._actions.trigger)
        self.cards.push(card)
        # Lay it out at once, so that the caller can tell where its parts are.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.announce(card.spoken_text)

    def remove_top_card(self) -> None:
        self.cards.pop()

    def clear(self) -> None:
        """Take away all that a screen has put on the page."""
        while self.cards.top:
            self.remove_top_card()


class FeltPage(Page):
    """The empty table, as the background of a card such as the lobby."""

    def __init__(self, look: Appearance, actions: Actions, announcer: Announcer) -> None:
        super().__init__(look, actions, announcer)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.cards)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = QSizeF(self.size())
        zoom = zoom_for(size)
        with QPainter(self) as painter:
            painter.scale(zoom, zoom)
            paint_felt(painter, QRectF(QPointF(), size / zoom), self.look.theme)
