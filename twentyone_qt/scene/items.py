"""The two kinds of thing on the table: panels that stay put, and pieces that move."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import View
from twentyone_qt.language import Money
from twentyone_qt.scene.theme import GREEN, Theme


class Piece(QGraphicsItem):
    """Something drawn in a rectangle of the table."""

    overhang = 1.0
    """How far the drawing may reach past the rectangle."""

    def __init__(self) -> None:
        super().__init__()
        self.rect = QRectF()
        self.theme: Theme = GREEN

    def place(self, rect: QRectF) -> None:
        if rect != self.rect:
            self.prepareGeometryChange()
            self.rect = QRectF(rect)
            self.update()

    def boundingRect(self) -> QRectF:
        return self.rect.adjusted(-self.overhang, -self.overhang, self.overhang, self.overhang)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class Panel(Piece):
    """Shows part of a view. Its picture is cached, so pieces can cross it cheaply."""

    setup: Setup
    view: View

    def __init__(self) -> None:
        super().__init__()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._drawn: object = None

    @property
    def money(self) -> Money:
        return Money(self.setup.currency)

    def present(self, setup: Setup, view: View) -> None:
        self.setup = setup
        self.view = view
        if (content := (setup, self.theme, self.content())) != self._drawn:
            self._drawn = content
            self.update()

    def content(self) -> object:
        """The part of the view that the picture depends on: it is redrawn when this changes."""
        raise NotImplementedError
