"""Puts seats and tiles in the accessibility tree, which cannot see scene items.

Each gets an empty, see-through label that lies over it and carries its name.
"""

from functools import reduce

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QGraphicsView, QLabel, QWidget

from twentyone_qt.engine.rules import MOST_TILES
from twentyone_qt.engine.setup import SEATS
from twentyone_qt.scene.table import Table
from twentyone_qt.wording.description import describe_seat, describe_tiles
from twentyone_qt.wording.speech import spoken


class AccessibleSeats:
    """Keeps an invisible, named label over each seat and each tile, for screen readers."""

    def __init__(self, view: QGraphicsView, table: Table) -> None:
        self._view = view
        self._table = table
        self._seats = [_invisible_label(view.viewport()) for _ in range(max(SEATS))]
        self._tiles = [[_invisible_label(seat) for _ in range(MOST_TILES)] for seat in self._seats]

    def refresh(self) -> None:
        view = self._table.view
        for seat, (label, tiles) in enumerate(zip(self._seats, self._tiles, strict=True)):
            names: list[str] = []
            if view and seat < len(view.hands):
                row = self._table.place_of(seat).tiles
                area = reduce(QRectF.united, row, self._table.layout.seats[seat].rect)
                self._name(label, describe_seat(view, self._table.setup, seat), area)
                names = describe_tiles(view, seat)
                for tile, name, rect in zip(tiles, names, row, strict=False):
                    self._name(tile, name, rect.translated(-area.topLeft()))
            else:
                _clear(label)
            for tile in tiles[len(names) :]:
                _clear(tile)

    def _name(self, label: QLabel, name: str, rect: QRectF) -> None:
        label.setAccessibleName(spoken(name))
        label.setGeometry(self._view.transform().mapRect(rect).toRect())
        label.show()


def _clear(label: QLabel) -> None:
    if not label.isHidden():
        label.setAccessibleName("")
        label.hide()


def _invisible_label(parent: QWidget) -> QLabel:
    label = QLabel(parent)
    label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    label.hide()
    return label
