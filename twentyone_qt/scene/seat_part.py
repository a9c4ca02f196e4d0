"""The base class of the small panels that make up a seat."""

from PySide6.QtCore import QRectF

from twentyone_qt.engine.view import HandView
from twentyone_qt.scene.items import Panel
from twentyone_qt.scene.layout import HandPlace, SeatLayout


class SeatPart(Panel):
    """A panel that shows one thing about a seat, and places itself in the seat's layout.

    A seat is several small panels because one large one would be slow to repaint and to cache.
    """

    overhang = 14
    layout: SeatLayout

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat

    @property
    def hand(self) -> HandView:
        return self.view.hands[self.seat]

    @property
    def hand_place(self) -> HandPlace:
        return self.layout.hand(self.hand.size, is_grown=self.focus == self.seat)

    def area(self) -> QRectF:
        """The rectangle that the panel takes in the current view."""
        raise NotImplementedError

    def refresh(self) -> None:
        self.place(self.area())
        super().refresh()
