"""The base classes of the items on the table."""

from collections.abc import Collection
from enum import IntEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from twentyone_qt.art.theme import GREEN, Theme
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import View
from twentyone_qt.language import Money


class Layer(IntEnum):
    """The order in which items are stacked, from the felt upwards."""

    FELT = 0
    DIMMER = auto()
    SPOTLIGHT = auto()
    HANDS = auto()
    MIDDLE = auto()
    GROWN_HAND = auto()
    OVER_THE_TILES = auto()
    AIR = auto()


class TableItem(QGraphicsItem):
    """A scene item that draws itself in a rectangle of the table."""

    overhang = 1.0
    """How far the item's drawing may reach outside its rectangle, in table units."""
    layer = Layer.FELT

    def __init__(self) -> None:
        super().__init__()
        self.rect = QRectF()
        self.theme: Theme = GREEN
        self.setZValue(self.layer)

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


class Annotations(NamedTuple):
    """What a screen writes on the table, beyond the round itself."""

    corner: tuple[str, str] = ("", "")
    """A title and a line of detail for the table's corner, such as which puzzle this is."""
    known_habits: Collection[int] = ()
    """The seats whose characters' habits the player knows, which are shown at those seats."""
    verdict: tuple[bool, str] | None = None
    """Whether the answer to a puzzle was right, and the words that say so."""
    ladder_wins: bool | None = None
    """Makes the pay ladder show the match's final lead after a win (True) or a loss (False)."""


class Panel(TableItem):
    """An item that stays in one place and shows part of a view, such as a name plate.

    Its picture is cached, so that moving tiles can cross it cheaply.
    """

    annotations = Annotations()
    setup: Setup
    view: View
    focus: int | None
    """The seat whose hand is acting, or being judged."""

    def __init__(self) -> None:
        super().__init__()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._drawn: object = None

    @property
    def money(self) -> Money:
        return Money(self.setup.currency)

    def present(self, setup: Setup, view: View, focus: int | None) -> None:
        self.setup = setup
        self.view = view
        self.focus = focus
        self.refresh()

    def refresh(self) -> None:
        if (content := (self.setup, self.theme, self.content())) != self._drawn:
            self._drawn = content
            self.update()

    def content(self) -> object:
        """The data that the panel draws. The panel is repainted only when that data changes."""
        raise NotImplementedError
