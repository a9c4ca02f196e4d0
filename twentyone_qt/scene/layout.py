"""Where everything lies. Pure geometry, in table units.

The seats are in a row along the top. Under them is the stage, which holds the hand that is acting,
or at the showdown that hand and the banker's.
"""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from twentyone_qt.art.paint import around, text_scale
from twentyone_qt.art.theme import Spacing
from twentyone_qt.engine.tiles import TILES
from twentyone_qt.language import right_to_left

SMALLEST_TABLE = QSizeF(1024, 470)
DISC = 28
"""The radius of the disc that shows a total on the stage."""
_WIDEST_SEAT = 270
_TALLEST_SEAT = 160
_PLATE_HEIGHT = 46
_BADGE_HEIGHT = 24
_SEATS_DISC = 16
_TILE_PITCH = 1.1
"""The distance from one tile to the next, in tile widths."""
_TALLEST_STAGE = 360
_CAPTION_HEIGHT = 44
_FOOT_HEIGHT = 44
_HEADING_WIDTH = 240
_SIDE_WIDTH = 170
"""The room on either side of the stage, for the ladder and the boneyard."""
_WING = 2 * DISC + Spacing.M
"""The room beside a hand on the stage, for its wager or its total."""
_GAP_BETWEEN_TOTALS = 44
_LONG_HAND = 4
_BANK_BESIDE_A_LONG_HAND = 0.55
"""The size of the banker's tiles, as a share of the player's."""


def zoom_for(viewport: QSizeF) -> float:
    """How many pixels make a table unit. A larger window mostly shows things larger."""
    fit = min(
        viewport.width() / SMALLEST_TABLE.width(), viewport.height() / SMALLEST_TABLE.height()
    )
    return fit if fit < 1 else min(fit, max(fit**0.7, fit * 0.88) * text_scale())


class HandPlace(NamedTuple):
    """Where a hand lies: each of its tiles, and the disc that shows its total."""

    tiles: list[QRectF]
    total: QRectF


def _widths(count: int) -> float:
    """The length of a row of tiles, in tile widths."""
    return max(count - 1, 0) * _TILE_PITCH + 1


def _row(left: float, middle: float, width: float, count: int) -> list[QRectF]:
    step = width * _TILE_PITCH
    return [QRectF(left + n * step, middle - width, width, 2 * width) for n in range(count)]


def _centred_hand(area: QRectF, count: int, disc: float) -> HandPlace:
    """A row of tiles in the middle of an area, with its total just outside, to the right."""
    width = min(area.height() / 2, area.width() / _widths(count))
    half, centre = _widths(count) * width / 2, area.center()
    total = around(centre + QPointF(half + disc * 1.35, 0), disc)
    return HandPlace(_row(centre.x() - half, centre.y(), width, count), total)


@dataclass(frozen=True)
class SeatLayout:
    """The parts of one seat: its face and name, its hand under them, and a badge on its edge."""

    rect: QRectF

    @property
    def tray(self) -> QRectF:
        return self.rect.adjusted(0, 0, 0, -_BADGE_HEIGHT / 2)

    @property
    def plate(self) -> QRectF:
        return QRectF(self.rect.topLeft(), QSizeF(self.rect.width(), _PLATE_HEIGHT))

    @property
    def plates_start(self) -> QRectF:
        """Where the face lies on the plate, before any right-to-left mirroring."""
        half = _PLATE_HEIGHT / 2
        return around(self.plate.topLeft() + QPointF(half + 1, half + 1), half - 4)

    @property
    def face(self) -> QRectF:
        across = self.plate.width() - _PLATE_HEIGHT - 2 if right_to_left() else 0
        return self.plates_start.translated(across, 0)

    @property
    def marker(self) -> QRectF:
        """Where the banker's marker lies, on the edge of the face."""
        face = self.face
        x = face.left() + 4 if right_to_left() else face.right() - 4
        return around(QPointF(x, face.bottom() - 3), 11)

    @property
    def badge(self) -> QRectF:
        return self.rect.adjusted(0, self.rect.height() - _BADGE_HEIGHT, 0, 0)

    def hand(self, count: int) -> HandPlace:
        area = self.rect.adjusted(Spacing.S, _PLATE_HEIGHT + 2, -Spacing.S, -_BADGE_HEIGHT - 2)
        room_for_total = 2.35 * _SEATS_DISC
        is_short = _widths(count) * area.height() / 2 <= area.width() - 2 * room_for_total
        area.adjust(room_for_total if is_short else 0, 0, -room_for_total, 0)
        return _centred_hand(area, count, _SEATS_DISC)


@dataclass(frozen=True)
class StageLayout:
    """The parts of the stage: a caption, one or two hands, and a foot for what they win or need."""

    rect: QRectF

    @property
    def caption(self) -> QRectF:
        top = QRectF(self.rect.topLeft(), QSizeF(self.rect.width(), _CAPTION_HEIGHT))
        return top.adjusted(_HEADING_WIDTH, 0, -_HEADING_WIDTH, 0)

    @property
    def foot(self) -> QRectF:
        return self.rect.adjusted(_SIDE_WIDTH, self.rect.height() - _FOOT_HEIGHT, -_SIDE_WIDTH, 0)

    @property
    def hands(self) -> QRectF:
        return self.rect.adjusted(0, _CAPTION_HEIGHT + 2, 0, -_FOOT_HEIGHT - 4)

    def hand(self, count: int) -> HandPlace:
        side = _SIDE_WIDTH + _WING
        return _centred_hand(self.hands.adjusted(side, 0, -side, 0), count, DISC)

    def wager(self, count: int) -> QRectF:
        """Where the wager lies, across the hand from its total."""
        total = self.hand(count).total
        return total.translated(2 * (self.rect.center().x() - total.center().x()), 0)

    def ladder(self, count: int) -> QRectF:
        """Where the pay ladder lies, beyond the wager. It stays put for the first few tiles."""
        ladder = QRectF(0, 0, _SIDE_WIDTH - Spacing.L, min(self.hands.height(), 116))
        ladder.moveCenter(self.hands.center())
        ladder.moveRight(self.wager(max(count, 3)).left() - Spacing.M)
        return ladder

    def facing(self, bankers: int, players: int) -> tuple[HandPlace, HandPlace]:
        """The banker's hand and a player's, side by side, with their totals between them."""
        area, between = self.hands, 2 * _WING + _GAP_BETWEEN_TOTALS
        share = _BANK_BESIDE_A_LONG_HAND if players >= _LONG_HAND else 1
        widths = share * _widths(bankers) + _widths(players)
        width = min(area.height() / 2, (area.width() - between - 2 * Spacing.S) / widths)
        left, y = area.center().x() - (widths * width + between) / 2, area.center().y()
        bank_ends = left + share * _widths(bankers) * width
        player_starts = bank_ends + between
        banks_total = around(QPointF(bank_ends + _WING - DISC, y), DISC)
        players_total = around(QPointF(player_starts - _WING + DISC, y), DISC)
        return (
            HandPlace(_row(left, y, share * width, bankers), banks_total),
            HandPlace(_row(player_starts, y, width, players), players_total),
        )


@dataclass(frozen=True)
class TableLayout:
    """The rectangles of the seats, the boneyard and the panels, for one size of table."""

    seats: tuple[SeatLayout, ...]
    stage: StageLayout

    @property
    def heading(self) -> QRectF:
        return QRectF(self.stage.rect.topLeft(), QSizeF(_HEADING_WIDTH, _CAPTION_HEIGHT))

    @property
    def corner(self) -> QRectF:
        place = self.heading.adjusted(0, 0, _HEADING_WIDTH / 3, 0)
        return place.translated(self.stage.rect.width() - place.width(), 0)

    @property
    def boneyard(self) -> QRectF:
        hands = self.stage.hands
        return hands.adjusted(hands.width() - _SIDE_WIDTH + Spacing.M, 0, -Spacing.XS, 0)

    @property
    def boneyard_tiles(self) -> list[QRectF]:
        """The boneyard's places. The last is the first to be taken."""
        area, columns = self.boneyard, 7
        rows = ceil(len(TILES) / columns)
        step = min(area.width() / columns, area.height() / rows / 2)
        width = step / _TILE_PITCH
        corner = area.center() - QPointF(columns * step, rows * 2 * step) / 2
        corner += QPointF(step - width, 2 * (step - width)) / 2
        return [
            QRectF(corner + QPointF(n % columns, n // columns * 2) * step, QSizeF(width, 2 * width))
            for n in range(len(TILES))
        ]

    @property
    def note(self) -> QRectF:
        """Where the guided game's note lies: between the seats of a table of two."""
        left, *_, right = sorted((seat.tray for seat in self.seats), key=QRectF.x)
        return QRectF(left.topRight(), right.bottomLeft()).adjusted(Spacing.M, 0, -Spacing.M, 0)


def lay_out(size: QSizeF, seats: int, first: int, reserved: float = 0) -> TableLayout:
    """Lay out a table, with seat `first` on the left. The `reserved` height at its foot is bare."""
    felt = QRectF(QPointF(), size).adjusted(Spacing.L, Spacing.L, -Spacing.L, -Spacing.L)
    width = min((felt.width() - (seats - 1) * Spacing.S) / seats, _WIDEST_SEAT)
    height = min(felt.height() * 0.32, _TALLEST_SEAT)
    step = (felt.width() - width) / (seats - 1)
    row = [QRectF(felt.x() + n * step, felt.y(), width, height) for n in range(seats)]
    below = felt.adjusted(0, height + Spacing.XS, 0, -reserved)
    stage = QRectF(0, 0, below.width(), min(below.height(), _TALLEST_STAGE))
    stage.moveCenter(below.center())
    places = tuple(SeatLayout(row[(seat - first) % seats]) for seat in range(seats))
    return TableLayout(places, StageLayout(stage))
