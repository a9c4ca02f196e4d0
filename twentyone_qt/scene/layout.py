"""Where everything lies. Pure geometry, in table units."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from twentyone_qt.engine.tiles import TILES
from twentyone_qt.scene.theme import Space

SMALLEST_TABLE = QSizeF(1024, 480)
_PLATE_HEIGHT = 42
_STATUS_HEIGHT = 22
_WAGER_WIDTH = 54
_CORNER_HEIGHT = 96
_HEADING_HEIGHT = 48
_CAPTION_HEIGHT = 18
_NOTE_HEIGHT = 196
_TALLEST_SEAT = 232
_WIDEST_SEAT = 400
_TILE_PITCH = 1.1
"""From one tile to the next, in tile widths."""


def zoom_for(viewport: QSizeF) -> float:
    """Pixels to a table unit. A larger window gets some more room, and mostly larger things."""
    fit = min(
        viewport.width() / SMALLEST_TABLE.width(), viewport.height() / SMALLEST_TABLE.height()
    )
    return fit if fit < 1 else max(fit**0.7, fit * 0.88)


@dataclass(frozen=True)
class SeatLayout:
    """Where the parts of one seat lie within its rectangle."""

    rect: QRectF

    @property
    def plate(self) -> QRectF:
        return QRectF(self.rect.x(), self.rect.y(), self.rect.width(), _PLATE_HEIGHT)

    @property
    def badge(self) -> QRectF:
        """The round place at the plate's left end, for the banker's marker."""
        side = _PLATE_HEIGHT - 2 * Space.XS
        return QRectF(self.rect.x() + Space.XS, self.rect.y() + Space.XS, side, side)

    @property
    def hand(self) -> QRectF:
        return self.rect.adjusted(
            _WAGER_WIDTH, _PLATE_HEIGHT + Space.S, 0, -_STATUS_HEIGHT - Space.S
        )

    def wager(self, tiles: int) -> QRectF:
        """Just left of the row of tiles."""
        hand = self.hand
        left = self.tiles(max(tiles, 2))[0].left()
        return QRectF(left - _WAGER_WIDTH, hand.y(), _WAGER_WIDTH - Space.XS, hand.height())

    @property
    def status(self) -> QRectF:
        rect = self.rect
        return QRectF(rect.x(), rect.bottom() - _STATUS_HEIGHT, rect.width(), _STATUS_HEIGHT)

    def tiles(self, count: int) -> list[QRectF]:
        """A row under the middle of the plate. Tiles shrink only when the row is full."""
        hand = self.hand
        widths = max(count - 1, 0) * _TILE_PITCH + 1
        width = min(hand.height() / 2, hand.width() / widths)
        left = max(self.rect.center().x() - widths * width / 2, hand.left())
        top = hand.center().y() - width
        return [QRectF(left + n * width * _TILE_PITCH, top, width, 2 * width) for n in range(count)]


@dataclass(frozen=True)
class TableLayout:
    """Where the seats and the shared panels lie on a table of one size."""

    seats: tuple[SeatLayout, ...]
    heading: QRectF
    boneyard: QRectF
    ladder: QRectF
    readout: QRectF

    @property
    def note(self) -> QRectF:
        """Above the readout, where a table of two has no seat."""
        note = QRectF(self.readout.x(), 0, self.readout.width(), _NOTE_HEIGHT)
        note.moveTop((self.heading.top() + self.readout.top() - _NOTE_HEIGHT) / 2)
        return note.adjusted(Space.S, 0, 0, 0)

    @property
    def boneyard_tiles(self) -> list[QRectF]:
        """From the middle outwards, so that the boneyard stays centred as it is drawn."""
        area = self.boneyard.adjusted(0, 0, 0, -_CAPTION_HEIGHT)
        spots = tile_grid(area, (14, 7))
        return sorted(spots, key=lambda spot: round(abs(spot.center().x() - area.center().x())))

    @property
    def boneyard_caption(self) -> QRectF:
        top = max(spot.bottom() for spot in self.boneyard_tiles) + 2
        return QRectF(self.boneyard.x(), top, self.boneyard.width(), _CAPTION_HEIGHT - 2)


def tile_grid(area: QRectF, choices: tuple[int, ...]) -> list[QRectF]:
    """Places for the whole set, in whichever number of columns gives the largest tiles."""

    def pitch(columns: int) -> float:
        return min(area.width() / columns, area.height() / ceil(len(TILES) / columns) / 2)

    columns = max(choices, key=pitch)
    step = pitch(columns)
    rows = ceil(len(TILES) / columns)
    width = step / _TILE_PITCH
    corner = area.center() - QPointF(columns * step, rows * 2 * step) / 2
    corner += QPointF(step - width, 2 * (step - width)) / 2
    return [
        QRectF(corner + QPointF(n % columns, n // columns * 2) * step, QSizeF(width, 2 * width))
        for n in range(len(TILES))
    ]


def lay_out(size: QSizeF, seats: int, nearest: int) -> TableLayout:
    """Seat `nearest` sits at the bottom, and the others follow it clockwise."""
    felt = QRectF(QPointF(), size).adjusted(Space.L, Space.L, -Space.L, -Space.L)
    width = min((felt.width() - 2 * Space.M) / 3, _WIDEST_SEAT)
    inset = (felt.width() - 3 * width - 2 * Space.M) / 4
    left, right = felt.left() + inset, felt.right() - inset - width
    middle = felt.center().x() - width / 2
    corners = felt.bottom() - _CORNER_HEIGHT
    sides = corners - Space.S - felt.top()
    share = 0.47 if seats == 3 else 0.39
    height = min((sides - Space.S) / 2 if seats == 5 else felt.height() * share, _TALLEST_SEAT)

    def seat(x: float, y: float) -> QRectF:
        return QRectF(x, y, width, height)

    near = seat(middle, felt.bottom() - height)
    far = seat(middle, felt.top())
    if seats == 2:
        ring = [near, far]
    elif seats == 5:
        spare = (sides - 2 * height - Space.S) / 3
        upper = felt.top() + spare
        lower = upper + height + Space.S + spare
        ring = [near, seat(left, lower), seat(left, upper), seat(right, upper), seat(right, lower)]
    else:
        y = felt.top() + (sides - height) * (0.35 if seats == 3 else 0.7)
        ring = [near, seat(left, y), *([far] if seats == 4 else []), seat(right, y)]

    far_seat = seats % 2 == 0
    heading = QRectF(left if far_seat else middle, felt.top(), width, _HEADING_HEIGHT)
    above = far if far_seat else heading
    boneyard = QRectF(middle, 0, width, min(near.top() - above.bottom() - 2 * Space.S, 150))
    boneyard.moveTop((above.bottom() + near.top() - boneyard.height()) / 2)
    return TableLayout(
        tuple(SeatLayout(ring[(index - nearest) % seats]) for index in range(seats)),
        heading,
        boneyard,
        ladder=QRectF(left, corners, width, _CORNER_HEIGHT),
        readout=QRectF(right, corners, width, _CORNER_HEIGHT),
    )
