"""The graphics scene of the table, which animates from one frame of the match to the next."""

from collections.abc import Callable
from itertools import chain

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from twentyone_qt.art.theme import GREEN, Spacing, Theme
from twentyone_qt.engine import events
from twentyone_qt.engine.actions import DRAW, Action, Show
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.setup import SEATS, Setup
from twentyone_qt.engine.view import Frame, View
from twentyone_qt.scene import timing
from twentyone_qt.scene.animator import Animator, Tween, during, once
from twentyone_qt.scene.centre import RAYS_REACH, Caption, MainFigure, Spotlight
from twentyone_qt.scene.chips import BankersMarker, FlyingChip
from twentyone_qt.scene.felt import paint_felt, paint_inlay
from twentyone_qt.scene.focus import WinSize, in_focus, is_showdown, size_of_win
from twentyone_qt.scene.items import Annotations, Panel, TableItem
from twentyone_qt.scene.layout import (
    SMALLEST_TABLE,
    HandPlace,
    TableLayout,
    lay_out,
)
from twentyone_qt.scene.panels import Corner, Heading, Note, PayLadder, TurnUpKeys
from twentyone_qt.scene.seat import SeatPanels
from twentyone_qt.scene.showdown import Showdown
from twentyone_qt.scene.tiles import TileSet

_LANDS = 0.8
"""The share of a tile's move after which the panels update, so that no total shows too early."""


class Table(QGraphicsScene):
    """The scene that owns every item on the table, and animates them from frame to frame."""

    presented = Signal()
    """Emitted when the table's panels have been updated to a new view."""
    setup: Setup

    def __init__(self, parent: QObject) -> None:
        super().__init__(QRectF(QPointF(), SMALLEST_TABLE), parent)
        # With so few items, and most of them moving, an index only costs time.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator = Animator(self)
        self.theme = GREEN
        self.reduced_motion = False
        """Whether items jump to their new places. Each event still lasts as long as usual."""
        self.view: View | None = None
        self.focus: int | None = None
        self.annotations = Annotations()
        self._is_boneyard_covered = False
        self.tiles = TileSet()
        self.seats = [SeatPanels.of(seat) for seat in range(max(SEATS))]
        self.note = Note()
        self.figure = MainFigure()
        self.ladder = PayLadder()
        self.caption = Caption()
        self._spotlight = Spotlight()
        self._keys = TurnUpKeys()
        self._marker = BankersMarker()
        self._chip = FlyingChip()
        self._showdown = Showdown([seat.plate for seat in self.seats], self.figure)
        self.layout = lay_out(SMALLEST_TABLE, min(SEATS), 0)
        self._places: dict[Panel, Callable[[TableLayout], QRectF]] = {
            self.caption: lambda layout: layout.caption,
            self.figure: lambda layout: layout.centre,
            Heading(): lambda layout: layout.heading,
            Corner(): lambda layout: layout.note,
        }
        self._panels = [*self._places, self.ladder, self._spotlight, self._keys]
        self._fixed_items: list[TableItem] = [
            *self._panels,
            *chain(*self.seats),
            *self.tiles.items,
            self._marker,
        ]
        self._items = [*self._fixed_items, self._chip, *self._showdown.items, self.note]
        for item in self._items:
            self.addItem(item)
        self.clear_table()

    def clear_table(self) -> None:
        """Take everything off the felt."""
        self.animator.cancel()
        self.view = None
        self.focus = None
        self.annotations = Annotations()
        self.tiles.gather()
        for item in (*self._fixed_items, self.note):
            item.hide()
        self.update()
        self._present()

    def show_frame(self, setup: Setup, frame: Frame, pace: float, then: Callable[[], None]) -> None:
        """Animate the table to a frame, taking `pace` times the normal time, and call `then`."""
        self.animator.finish()
        self.setup = setup
        if self.view is None:
            self._place(len(frame.view.hands))
            self._marker.place(self.layout.seats[frame.view.banker].marker)
            for item, spot in zip(self.tiles.items, self.layout.boneyard_tiles, strict=True):
                item.put_face_down(spot)
            bare = tuple(hand._replace(shown=(), hidden=()) for hand in frame.view.hands)
            self._show_panels(frame.view._replace(hands=bare, judged=(), outcome=None))
            self._marker.hide()  # It would tell who banks first before the tiles do.
        self.view = frame.view
        before, self.focus = self.focus, in_focus(frame, setup, self.focus)
        # Hide the panels that describe the previous hand in focus, or would cover a moving tile.
        for panel in (self.caption, self.figure, self.ladder, self._spotlight):
            panel.setVisible(self.focus == before)
        self._keys.hide()
        for index, seat in enumerate(self.seats[: len(frame.view.hands)]):
            if self.place_of(index).tiles != seat.total.hand_place.tiles:
                for part in (seat.wager, seat.total, seat.bank_sign):
                    part.hide()
        times = timing.timing_of(frame, setup)
        landed = times.moving / times.whole if times.whole else 0
        tweens = [
            *(during(0, landed, move) for move in self._moves(frame.view)),
            once(_LANDS * landed, self._present),
            *self._payments(frame),
            once(1, then),
        ]
        if self.reduced_motion:
            for tween in tweens[:-1]:
                tween(1)
            del tweens[:-1]
        self.animator.run(round(times.whole * pace), tweens)

    def annotate(self, annotations: Annotations) -> None:
        self.annotations = annotations
        if self.view and not self.animator.running:
            self._show_panels(self.view)

    def set_note(self, title: str, text: str) -> None:
        """Put a note on a table of two seats, which has room for one."""
        self.note.words = title, text
        self.note.show()
        self.note.update()

    def cover_the_boneyard(self, is_covered: bool) -> None:
        """Hide or show the oval under the boneyard, which a wider panel may be covering."""
        if is_covered != self._is_boneyard_covered:
            self._is_boneyard_covered = is_covered
            self._repaint_the_felt()

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        for item in self._items:
            item.theme = theme
            item.update()
        self._repaint_the_felt()

    def resize(self, size: QSizeF) -> None:
        """Lay the table out afresh."""
        self.animator.finish()
        self.setSceneRect(QRectF(QPointF(), size))
        self.layout = lay_out(size, min(SEATS), 0)
        if self.view:
            self._place(len(self.view.hands))
            for tween in self._moves(self.view):
                tween(1)
            self._show_panels(self.view)

    def place_of(self, seat: int) -> HandPlace:
        """Where a seat's hand lies now."""
        assert self.view
        return self.layout.seats[seat].hand(self.view.hands[seat].size, is_grown=seat == self.focus)

    def action_at(self, point: QPointF) -> Action | None:
        """The action for a click at a point: turning up that tile, drawing one, or None."""
        legal = self.view.legal if self.view else ()
        if DRAW in legal and self.layout.boneyard.contains(point):
            return DRAW
        for item in self.tiles.items:
            with_its_key = item.rect.adjusted(0, 0, 0, Spacing.M)
            if item.face and Show(item.face.tile) in legal and with_its_key.contains(point):
                return Show(item.face.tile)
        return None

    def seat_at(self, point: QPointF) -> int | None:
        seats = enumerate(self.layout.seats) if self.view else ()
        return next((index for index, seat in seats if seat.plate.contains(point)), None)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_felt(painter, self.sceneRect(), self.theme)
        if not self._is_boneyard_covered:
            paint_inlay(painter, self.layout.middle, self.theme)

    def _repaint_the_felt(self) -> None:
        self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)

    def _place(self, seats: int) -> None:
        first = min(self.setup.human_seats, default=0)
        layout = lay_out(self.sceneRect().size(), seats, first)
        if layout.middle != self.layout.middle:  # The oval has moved.
            self._repaint_the_felt()
        self.layout = layout
        for panel, place in self._places.items():
            panel.place(place(layout))
        for parts, seat in zip(self.seats, layout.seats, strict=False):
            for part in parts:
                part.layout = seat
        self.note.place(layout.note)
        self._showdown.place(self.sceneRect(), layout.middle)
        unused = set[TableItem](chain(*self.seats[seats:]))
        for item in self._fixed_items:
            item.setVisible(item not in unused)

    def _present(self) -> None:
        if self.view:
            self._show_panels(self.view)
            self._marker.show()
        self.presented.emit()

    def _show_panels(self, view: View) -> None:
        if self.focus is not None:
            seat = self.layout.seats[self.focus]
            room = seat.room
            self.ladder.has_room = seat.is_large
            self.ladder.place(seat.words)
            is_big = size_of_win(view, self.focus) >= WinSize.BIG
            self._spotlight.place(self.layout.middle.marginsAdded(RAYS_REACH) if is_big else room)
            self._keys.place(room)
            self._keys.tiles = self.place_of(self.focus).tiles
        for panel in (*self._panels, *chain(*self.seats[: len(view.hands)])):
            panel.annotations = self.annotations
            panel.present(self.setup, view, self.focus)
            panel.show()

    def _moves(self, view: View) -> list[Tween]:
        rows = [self.place_of(seat).tiles for seat in range(len(view.hands))]
        tiles = self.tiles.arrange(view, rows, self.layout.boneyard_tiles, self.focus)
        for item in self.tiles.items:  # The showdown needs the boneyard's room.
            item.setVisible(not (is_showdown(view, self.focus) and item in self.tiles.boneyard))
        return [*tiles, self._marker.send(self.layout.seats[view.banker].marker)]

    def _payments(self, frame: Frame) -> list[Tween]:
        event, view = frame

        def stack(seat: int) -> QPointF:
            return self.layout.seats[seat].stack.center()

        def wager(seat: int) -> QPointF:
            return self.place_of(seat).wager.center()

        match event:
            case events.Bought(seat):
                return [self._chip.fly(stack(seat), wager(seat))]
            case events.Busted(seat, lost) if lost:
                return [self._chip.fly(wager(seat), stack(view.banker))]
            case events.Judged(seat, verdict) if verdict is not Verdict.BUST:
                hand = self.tiles.hands[seat]
                return self._showdown.verdict(event, view, self.setup, self.layout, hand)
        return []
