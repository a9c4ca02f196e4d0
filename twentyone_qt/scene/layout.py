"""Computes where everything lies on the table, as pure geometry in table units.

The seats are round the edge, and the first is at the near one, with the buttons beside its hand.
The middle has the boneyard, under a caption that says what is happening.
"""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from twentyone_qt.art.paint import around, text_scale
from twentyone_qt.art.theme import Spacing
from twentyone_qt.engine.tiles import TILES
from twentyone_qt.language import right_to_left

SMALLEST_TABLE = QSizeF(1024, 574)
_MARGIN = 22
_TILE_PITCH = 1.1
"""The distance from one tile to the next, in tile widths."""
_PLATE_HEIGHT = 50
_WIDEST_PLATE = 236
_WORDS_HEIGHT = 26
_CAPTION_HEIGHT = 44
_PROMPT_HEIGHT = 46
_HEADING_HEIGHT = 40
_TOOLS_HEIGHT = 30


def zoom_for(viewport: QSizeF) -> float:
    """How many pixels make a table unit. A larger window mostly shows things larger."""
    fit = min(
        viewport.width() / SMALLEST_TABLE.width(), viewport.height() / SMALLEST_TABLE.height()
    )
    return fit if fit < 1 else min(fit, max(fit**0.7, fit * 0.88) * text_scale())


class HandPlace(NamedTuple):
    """Where a hand lies: each of its tiles, its wager, and the disc that shows its total."""

    tiles: list[QRectF]
    wager: QRectF
    total: QRectF


def row_of_tiles(area: QRectF, count: int) -> list[QRectF]:
    """The places of a row of tiles in the middle of an area, as large as fits."""
    length = max(count - 1, 0) * _TILE_PITCH + 1
    width = min(area.height() / 2, area.width() / length)
    left, top = area.center().x() - length * width / 2, area.center().y() - width
    return [QRectF(left + n * width * _TILE_PITCH, top, width, 2 * width) for n in range(count)]


@dataclass(frozen=True)
class SeatLayout:
    """The parts of one seat: a name plate, the room for its hand, and a place for words."""

    plate: QRectF
    room: QRectF
    """The area for the seat's hand, wager and total while the hand is enlarged for its turn."""
    resting: QRectF
    """The part of `room` that the seat's hand takes when it is not enlarged."""
    words: QRectF
    """The area for text about the seat: its character's habit, or what it has won."""

    @property
    def rect(self) -> QRectF:
        return self.plate | self.room | self.words

    @property
    def is_large(self) -> bool:
        """Whether the seat has a whole edge of the table, with its plate beside its hand."""
        return self.room.left() > self.plate.right()

    @property
    def face(self) -> QRectF:
        return self._on_the_plate(_PLATE_HEIGHT / 2, _PLATE_HEIGHT / 2 + 2)

    @property
    def stack(self) -> QRectF:
        """Where the seat's own chips stand, at the other end of the plate from its face."""
        return self._on_the_plate(self.plate.width() - 34, 20)

    @property
    def marker(self) -> QRectF:
        """Where the banker's marker lies, on the edge of the face."""
        face = self.face
        x = face.left() + 7 if right_to_left() else face.right() - 7
        return around(QPointF(x, face.bottom() - 8), 11)

    def hand(self, count: int, *, is_grown: bool = False) -> HandPlace:
        area, disc = self.room if is_grown else self.resting, 25 if self.is_large else 18
        before, after = (2 * disc + 14,) * 2 if self.is_large else (2 * disc + 2, 2 * disc + 8)
        tiles = row_of_tiles(area.adjusted(before, 0, -after, 0), max(count, 1))
        if not self.is_large:  # However small its tiles are, a hand stays close to its plate.
            tiles = [tile.translated(0, area.top() - tile.top()) for tile in tiles]
        y = max(tiles[0].center().y(), area.top() + before / 2)
        wager = around(QPointF(tiles[0].left() - before / 2, y), before / 2)
        return HandPlace(
            tiles[:count], wager, around(QPointF(tiles[-1].right() + after / 2, y), disc)
        )

    def _on_the_plate(self, along: float, radius: float) -> QRectF:
        x = self.plate.right() - along if right_to_left() else self.plate.left() + along
        return around(QPointF(x, self.plate.center().y()), radius)


def _large_seat(band: QRectF, side: float, resting_share: float) -> SeatLayout:
    """Lay out a seat with its hand in the middle of a band across the table, and its plate left."""
    room = band.adjusted(side + Spacing.S, 0, -side - Spacing.S, 0)
    plate = QRectF(band.x(), band.y() + Spacing.XS, min(side, _WIDEST_PLATE), _PLATE_HEIGHT)
    plate.moveRight(band.x() + side)
    inset = room.height() * (1 - resting_share) / 2
    words = QRectF(plate.x(), plate.bottom() + Spacing.S, plate.width(), 2 * _WORDS_HEIGHT + 10)
    return SeatLayout(plate, room, room.adjusted(0, inset, 0, -inset), words)


def _small_seat(rect: QRectF, resting_height: float) -> SeatLayout:
    """Lay out a seat with its hand under its plate. An enlarged hand covers the area for text."""
    plate = QRectF(0, rect.y(), min(rect.width(), _WIDEST_PLATE), _PLATE_HEIGHT)
    plate.moveLeft(rect.center().x() - plate.width() / 2)
    room = rect.adjusted(0, _PLATE_HEIGHT + Spacing.S, 0, 0)
    resting = QRectF(room.x() + 2, room.y(), room.width() - 4, resting_height)
    words = QRectF(room.x(), resting.bottom() + 5, room.width(), _WORDS_HEIGHT)
    return SeatLayout(plate, room, resting, words)


@dataclass(frozen=True)
class TableLayout:
    """The rectangles of the seats, the panels and the controls, for one size of table."""

    seats: tuple[SeatLayout, ...]
    middle: QRectF
    """The area in the middle of the table, which holds the caption and, under it, the `centre`."""
    tile_count: QRectF
    heading: QRectF
    note: QRectF
    """The area for a screen's note, such as a puzzle's title or the guided game's advice."""
    prompt: QRectF
    buttons: QRectF
    tools: QRectF

    @property
    def caption(self) -> QRectF:
        top = QRectF(self.middle.topLeft(), QSizeF(self.middle.width(), _CAPTION_HEIGHT))
        return top.adjusted(Spacing.XL, 6, -Spacing.XL, 6)

    @property
    def centre(self) -> QRectF:
        """The area for the boneyard, which at the showdown shows each hand's result instead."""
        return self.middle.adjusted(
            Spacing.XL, _CAPTION_HEIGHT + Spacing.S, -Spacing.XL, -Spacing.XS
        )

    @property
    def card(self) -> QRectF:
        """The area for a card (a panel of text and buttons) that must leave every seat in view."""
        return self.middle.adjusted(0, 0, 0, _PROMPT_HEIGHT)

    @property
    def boneyard(self) -> QRectF:
        across = self.centre.width() / (len(TILES) / 2 * _TILE_PITCH)
        width = min((self.centre.height() - Spacing.S) / 4.1, across - 0.1, 24)
        place = QRectF(0, 0, len(TILES) / 2 * width * _TILE_PITCH, 4.1 * width)
        place.moveCenter(self.centre.center())
        return place

    @property
    def boneyard_tiles(self) -> list[QRectF]:
        """The rectangles of the boneyard's tiles, in two rows. The outermost are taken first."""
        area = self.boneyard
        row = area.adjusted(0, 0, 0, -area.height() * 2.1 / 4.1)
        upper = row_of_tiles(row, len(TILES) // 2)
        places = [*upper, *(one.translated(0, area.height() - row.height()) for one in upper)]
        return sorted(places, key=lambda one: round(abs(one.center().x() - area.center().x())))


def lay_out(size: QSizeF, seats: int, first: int) -> TableLayout:
    """Lay out a table, with seat `first` at the near edge. Play passes clockwise."""
    felt = QRectF(QPointF(), size).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    side, far_height = 0.245 * felt.width(), 0.297 * felt.height()
    near = felt.adjusted(0, 0.66 * felt.height(), 0, 0)
    far = QRectF(felt.topLeft(), QSizeF(felt.width(), far_height))
    prompt = QRectF(felt.x(), near.top() - _PROMPT_HEIGHT - 2, felt.width() - side, _PROMPT_HEIGHT)
    between = QRectF(far.bottomLeft(), QPointF(felt.right(), prompt.top()))
    middle = between.adjusted(side + Spacing.S, 0, -side - Spacing.S, 0)

    # At four seats or five, every rival's tiles are as tall as the far edge has room for.
    resting = far_height - _PLATE_HEIGHT - _WORDS_HEIGHT - 15

    def pair(rect: QRectF, height: float = resting) -> tuple[SeatLayout, SeatLayout]:
        across = 2 * (felt.center().x() - rect.center().x())
        return _small_seat(rect, height), _small_seat(rect.translated(across, 0), height)

    heading = QRectF(felt.topRight() - QPointF(side, 0), QSizeF(side, _HEADING_HEIGHT))
    note = QRectF(felt.topLeft(), QSizeF(side, 1.8 * _HEADING_HEIGHT))
    sides = QRectF(note.bottomLeft() + QPointF(0, 56), QPointF(note.right(), between.bottom()))
    left, right = pair(sides)
    if seats == 2:
        others: tuple[SeatLayout, ...] = (_large_seat(far, side, 0.91),)
        note = QRectF(heading.bottomLeft(), between.bottomRight())
    elif seats == 3:
        others = pair(QRectF(felt.x(), felt.y() + 6, 1.25 * side, far_height + 44), resting + 42)
        middle.adjust(0.25 * side - Spacing.XS, 0, Spacing.XS - 0.25 * side, 0)
        heading.moveLeft(felt.center().x() - side / 2)
        note.moveTopLeft(heading.bottomLeft())
    else:
        top = QRectF(middle.x(), felt.y(), middle.width(), far_height - 2)
        half = top.adjusted(0, 0, -top.width() / 2 - Spacing.XS, 0)
        others = left, *(pair(half) if seats == 5 else [_small_seat(top, resting)]), right
    places = _large_seat(near, side, 0.8), *others
    below_the_caption = between.adjusted(0, _CAPTION_HEIGHT + Spacing.S, 0, 0)
    inset = side + Spacing.XS if seats > 3 else 0
    return TableLayout(
        seats=tuple(places[(seat - first) % seats] for seat in range(seats)),
        middle=middle,
        tile_count=below_the_caption.adjusted(inset, 0, -inset, 0),
        heading=heading,
        note=note,
        prompt=prompt.adjusted(0, 0, -Spacing.S, 0),
        buttons=QRectF(prompt.topRight() + QPointF(0, Spacing.XS), felt.bottomRight()),
        tools=QRectF(felt.x(), felt.bottom() - _TOOLS_HEIGHT, side, _TOOLS_HEIGHT),
    )
