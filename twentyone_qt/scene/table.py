"""The scene. It is given one frame at a time, moves towards it, and ends up equal to its view."""

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from twentyone_qt.engine import events
from twentyone_qt.engine.actions import Show
from twentyone_qt.engine.setup import SEATS, Setup
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import Frame, View
from twentyone_qt.scene import timing
from twentyone_qt.scene.animator import Animator, Tween, once
from twentyone_qt.scene.chips import BankersMarker, Confetti, FlyingChips
from twentyone_qt.scene.felt import paint_felt
from twentyone_qt.scene.items import Panel, Piece
from twentyone_qt.scene.layout import SMALLEST_TABLE, TableLayout, lay_out
from twentyone_qt.scene.panels import BoneyardCaption, Heading, Note, PayLadder
from twentyone_qt.scene.readout import Readout
from twentyone_qt.scene.seat import SeatPanel
from twentyone_qt.scene.theme import GREEN, Theme
from twentyone_qt.scene.tiles import TileSet

_LANDS_LATER = events.Dealt | events.Bought | events.BankerDrew | events.TurnedUp
"""Totals wait for these tiles to show their faces."""


class Table(QGraphicsScene):
    """Owns every item on the table, and turns each frame into their movements."""

    presented = Signal()
    """The panels show a new view."""
    setup: Setup
    layout: TableLayout

    def __init__(self, parent: QObject) -> None:
        super().__init__(QRectF(QPointF(), SMALLEST_TABLE), parent)
        # With so few items, and most of them moving, an index only costs time.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator = Animator(self)
        self.theme = GREEN
        self.view: View | None = None
        self.tiles = TileSet()
        self.seats = [SeatPanel(seat) for seat in range(max(SEATS))]
        self.readout = Readout()
        self.note = Note()
        self._heading = Heading()
        self._caption = BoneyardCaption()
        self._ladder = PayLadder()
        self._marker = BankersMarker()
        self._chips = [FlyingChips() for _ in self.seats]
        self._confetti = [Confetti() for _ in self.seats]
        self._shared: list[Panel] = [self.readout, self._heading, self._caption, self._ladder]
        self._fixtures: list[Piece] = [*self._shared, *self.seats, *self.tiles.items, self._marker]
        self._pieces: list[Piece] = [*self._fixtures, *self._chips, *self._confetti, self.note]
        for piece in self._pieces:
            self.addItem(piece)
        self.clear_away()

    def clear_away(self) -> None:
        """Leave bare felt."""
        self.animator.finish()
        self.view = None
        self.readout.curtain = None
        self.tiles.gather()
        for piece in (*self._fixtures, self.note):
            piece.hide()
        self._present()

    def show_frame(self, setup: Setup, frame: Frame, pace: float) -> None:
        """Move to a frame, taking `pace` times the normal time."""
        self.animator.finish()
        self.setup = setup
        first = self.view is None
        if first:
            self._place(len(frame.view.hands))
            self._marker.place(self.layout.seats[frame.view.banker].badge)
            for item, spot in zip(self.tiles.items, self.layout.boneyard_tiles, strict=True):
                item.put_face_down(spot)
        self.view = frame.view
        self.readout.curtain = None
        moment = 0.6 if isinstance(frame.event, _LANDS_LATER) and not first else 0
        tweens = [*self._moves(frame.view), *self._payments(frame), once(moment, self._present)]
        self.animator.run(round(timing.duration(frame) * pace), tweens)

    def lower_curtain(self, name: str, news: str) -> None:
        self.readout.curtain = name, news
        self._present()

    def set_note(self, title: str, text: str) -> None:
        """Put a note on a table of two seats, which has room for one."""
        self.note.words = title, text
        self.note.show()
        self.note.update()

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        for piece in self._pieces:
            piece.theme = theme
            piece.update()
        self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)

    def resize(self, size: QSizeF) -> None:
        self.animator.finish()
        self.setSceneRect(QRectF(QPointF(), size))
        if self.view:
            self._place(len(self.view.hands))
            for tween in self._moves(self.view):
                tween(1)

    def tile_to_show_at(self, point: QPointF) -> Tile | None:
        """The tile at a point, if the viewer may turn it up."""
        legal = self.view.legal if self.view else ()
        for item in self.tiles.items:
            if item.face and Show(item.face.tile) in legal and item.rect.contains(point):
                return item.face.tile
        return None

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_felt(painter, self.sceneRect(), self.theme)

    def _place(self, seats: int) -> None:
        nearest = min(self.setup.owners, default=0)
        layout = self.layout = lay_out(self.sceneRect().size(), seats, nearest)
        self._heading.place(layout.heading)
        self._caption.place(layout.boneyard_caption)
        self._ladder.place(layout.ladder)
        self.readout.place(layout.readout)
        self.note.place(layout.note)
        for panel, seat in zip(self.seats, layout.seats, strict=False):
            panel.place(seat.rect)
        for piece in self._fixtures:
            piece.setVisible(piece not in self.seats[seats:])

    def _present(self) -> None:
        if self.view:
            for panel in (*self._shared, *self.seats[: len(self.view.hands)]):
                panel.present(self.setup, self.view)
        self.presented.emit()

    def _moves(self, view: View) -> list[Tween]:
        marker = self._marker.send(self.layout.seats[view.banker].badge)
        return [*self.tiles.arrange(view, self.layout), marker]

    def _payments(self, frame: Frame) -> list[Tween]:
        event, view = frame
        seats = self.layout.seats
        bank = seats[view.banker].badge.center()
        wagers = [s.wager(hand.size).center() for s, hand in zip(seats, view.hands, strict=True)]
        match event:
            case events.Dealt(seat) | events.Bought(seat):
                return [self._chips[seat].fly(seats[seat].badge.center(), wagers[seat])]
            case events.Busted(seat, wager) if wager:
                return [self._chips[seat].fly(wagers[seat], bank)]
            case events.Settled(outcome):
                tweens = [
                    self._confetti[seat].burst(seats[seat].rect) for seat in timing.celebrated(view)
                ]
                for seat, verdict in enumerate(outcome.verdicts):
                    if verdict and verdict.wins:
                        tweens.append(self._chips[seat].fly(bank, seats[seat].badge.center()))
                    elif verdict and outcome.totals[seat] is not None:
                        tweens.append(self._chips[seat].fly(wagers[seat], bank))
                return tweens
        return []
