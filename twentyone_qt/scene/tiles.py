"""The 28 tiles on the table, and how they get from one view to the next.

An item has no identity of its own: one that the viewer cannot read holds no pips at all.
"""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.art.tiles import SHADOW, TileFace, picture, shadow_margin
from twentyone_qt.engine.scoring import counted_as
from twentyone_qt.engine.tiles import TILES
from twentyone_qt.engine.view import View
from twentyone_qt.scene.animator import Tween, between
from twentyone_qt.scene.items import Layer, TableItem


class TileItem(TableItem):
    """One domino, which slides to its place and turns over on the way."""

    layer = Layer.HANDS

    def __init__(self) -> None:
        super().__init__()
        self.face: TileFace | None = None
        self._flip = 1.0
        """How far the tile has turned over: from 0, showing its back, to 1, showing its face."""
        self._resting_width = 1.0

    def place(self, rect: QRectF) -> None:
        if rect != self.rect:
            self.prepareGeometryChange()  # Before the overhang changes too.
            self.overhang = 2 + SHADOW * rect.width()
            super().place(rect)

    def put_face_down(self, rect: QRectF) -> None:
        self.face = None
        self.setZValue(self.layer)
        self._resting_width = rect.width()
        self.place(rect)

    def send(self, to: QRectF, face: TileFace | None, layer: Layer) -> Tween | None:
        """Return a tween that moves the tile. Its face changes at once, so no secret lingers."""
        if (to, face) == (self.rect, self.face):
            return None
        start = self.rect
        flips = face is not None and (self.face is None or (self.face.secret and not face.secret))
        self.face = face
        self._resting_width = to.width()

        def tween(progress: float) -> None:
            self._flip = progress if flips else 1
            self.setZValue(Layer.AIR if progress < 1 else layer)
            self.place(between(start, to, progress))
            self.update()

        return tween

    def draw(self, painter: QPainter) -> None:
        to_pixels = painter.deviceTransform()
        width = max(1, round(self._resting_width * to_pixels.m11()))
        pixmap = picture(self.face if self._flip >= 0.5 else None, width, self.theme)
        pixel = self.rect.width() / self._resting_width / to_pixels.m11()
        # On a whole pixel, a tile at rest is copied rather than resampled.
        corner = QPointF(to_pixels.map(self.rect.topLeft()).toPoint())
        corner = to_pixels.inverted()[0].map(corner) - QPointF(1, 1) * shadow_margin(width) * pixel
        target = QRectF(corner.x(), corner.y(), pixmap.width() * pixel, pixmap.height() * pixel)
        # Smoothing takes most of a frame, and cannot be seen on a tile in flight.
        flying = self.zValue() == Layer.AIR
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not flying)
        turned = target.width() * (1 - abs(2 * self._flip - 1)) / 2
        painter.drawPixmap(target.adjusted(turned, 0, -turned, 0), pixmap, QRectF(pixmap.rect()))


def faces(view: View, seat: int) -> list[TileFace | None]:
    """What each tile of a hand shows, from left to right: the turned-up ones, then the hidden."""
    hand = view.hands[seat]
    counted = hand.seen_whole and view.number > 0  # In the draw for the bank, a blank is 0.
    counts = counted_as(hand.seen, view.rules) if counted else (None,) * hand.size
    busting = view.busting_tile(seat)
    return [
        TileFace(tile, counts[place], place >= len(hand.shown), tile == busting) if tile else None
        for place, tile in enumerate(hand.shown + hand.hidden)
    ]


class TileSet:
    """The 28 tile items, and which hand or place in the boneyard each of them lies in."""

    def __init__(self) -> None:
        self.items = [TileItem() for _ in TILES]
        self.boneyard = list(self.items)
        self.hands: list[list[TileItem]] = []
        self._round: int | None = None

    def gather(self) -> None:
        """Put every tile back in the boneyard."""
        self.boneyard = list(self.items)
        self.hands = []

    def arrange(
        self, view: View, rows: list[list[QRectF]], boneyard: list[QRectF], focus: int | None
    ) -> list[Tween]:
        """Return the tweens that move each hand to its row, and the other tiles to the boneyard."""
        if view.number != self._round or len(self.hands) != len(view.hands):
            self.gather()
            self._round = view.number
            self.hands = [[] for _ in view.hands]
        moves = []
        for seat, places in enumerate(rows):
            row = faces(view, seat)
            self.hands[seat] = self._match(self.hands[seat], row, len(view.hands[seat].shown))
            layer = Layer.GROWN_HAND if seat == focus else Layer.HANDS
            for item, place, face in zip(self.hands[seat], places, row, strict=True):
                moves.append(item.send(place, face, layer))
        for item, place in zip(self.boneyard, boneyard, strict=False):
            moves.append(item.send(place, None, Layer.HANDS))
        return [move for move in moves if move]

    def _match(
        self, held: list[TileItem], row: list[TileFace | None], shown: int
    ) -> list[TileItem]:
        """Pick a tile item for each place in a hand: the one with its pips, or else the next free.

        So the tile that another seat turns up is always its leftmost, whenever it was bought.
        """
        wanted = {face.tile for face in row if face}
        known = {item.face.tile: item for item in held if item.face and item.face.tile in wanted}
        spare = [item for item in held if item not in known.values()]
        placed = [known.get(face.tile) if face else None for face in row]
        for place in range(len(row)):
            # A tile that arrives face up must not take the item of one that stays hidden.
            reserved = placed[shown:].count(None) if place < shown else 0
            if placed[place] is None:
                placed[place] = spare.pop(0) if len(spare) > reserved else self.boneyard.pop()
        self.boneyard += spare
        return [item for item in placed if item]
