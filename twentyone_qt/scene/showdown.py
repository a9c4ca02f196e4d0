"""The verdict on one hand: chips counted across, and a celebration to match the win."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from twentyone_qt.art.confetti import paint_confetti
from twentyone_qt.art.paint import faded
from twentyone_qt.engine.events import Judged
from twentyone_qt.engine.rules import HIDDEN_TILES
from twentyone_qt.engine.scoring import payout
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import View
from twentyone_qt.scene.animator import Tween, during
from twentyone_qt.scene.centre import MainFigure
from twentyone_qt.scene.chips import FlyingChip
from twentyone_qt.scene.focus import WinSize, is_celebrated, size_of_win
from twentyone_qt.scene.items import Layer, TableItem
from twentyone_qt.scene.layout import TableLayout
from twentyone_qt.scene.name_plate import NamePlate
from twentyone_qt.scene.tiles import TileItem

_CHIPS = {WinSize.SMALL: 3, WinSize.FAIR: 6, WinSize.BIG: 10, WinSize.GRAND: 16}
_COUNTING = (0.15, 0.85)
"""The start and end of the chips' movement, as shares of a verdict's animation."""
_HOP = 14


class Confetti(TableItem):
    """The confetti that bursts over the table for the biggest wins."""

    layer = Layer.AIR

    def __init__(self) -> None:
        super().__init__()
        self.hide()
        self._progress = 0.0

    def fall(self, progress: float) -> None:
        self._progress = progress
        self.setVisible(progress < 1)
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint_confetti(painter, self.rect, self._progress)


class Dimmer(TableItem):
    """Darkens all of the table but the middle and the tiles, during the biggest wins."""

    layer = Layer.DIMMER

    def __init__(self) -> None:
        super().__init__()
        self.hide()

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.rect, faded("black", 0.45))


class Showdown:
    """Builds the animation of one hand's verdict: chips flying across, and any celebration."""

    def __init__(self, plates: Sequence[NamePlate], figure: MainFigure) -> None:
        self._plates = plates
        self._figure = figure
        self._chips = [FlyingChip() for _ in range(max(_CHIPS.values()))]
        self._confetti = Confetti()
        self._dimmer = Dimmer()
        self.items: list[TableItem] = [*self._chips, self._confetti, self._dimmer]

    def place(self, table: QRectF, middle: QRectF) -> None:
        self._dimmer.place(table)
        self._confetti.place(middle.adjusted(-140, -90, 140, 110))

    def verdict(
        self, judged: Judged, view: View, setup: Setup, layout: TableLayout, hand: list[TileItem]
    ) -> list[Tween]:
        player, size = layout.seats[judged.seat], size_of_win(view, judged.seat)
        bank, wager = (
            layout.seats[view.banker].stack,
            player.hand(view.hands[judged.seat].size, is_grown=True).wager,
        )
        route = [
            one.center() for one in ((bank, player.stack) if judged.net > 0 else (wager, bank))
        ]
        chips = self._chips[: _CHIPS[size]]
        start, end = _COUNTING
        flight = (end - start) * max(0.2, 2 / len(chips))
        gap = (end - start - flight) / (len(chips) - 1)
        tweens = [
            during(start + n * gap, start + n * gap + flight, chip.fly(*route))
            for n, chip in enumerate(chips)
        ]
        shares = _shares_of_the_pay(judged, view)
        tweens.append(during(start, end, self._count(judged, view.banker, shares)))
        if size >= WinSize.FAIR:
            # The first two tiles hop together, and then one for each rung that the pay climbs.
            beat = (end - start) / len(shares)
            for place, tile in enumerate(hand):
                moment = start + max(place - 1, 0) * beat
                tweens.append(during(moment, moment + beat, _hop(tile)))
        if size is WinSize.GRAND:
            tweens.append(lambda progress: self._dimmer.setVisible(progress < 1))
        if size is WinSize.GRAND and is_celebrated(view, setup):
            tweens.append(self._confetti.fall)
        return tweens

    def _count(self, judged: Judged, banker: int, shares: list[float]) -> Tween:
        def tween(progress: float) -> None:
            self._figure.counted = share = shares[min(int(progress * len(shares)), len(shares) - 1)]
            uncounted = round(judged.net * (1 - share))
            self._plates[judged.seat].uncounted = max(uncounted, 0)
            self._plates[banker].uncounted = -uncounted
            for panel in (self._figure, self._plates[judged.seat], self._plates[banker]):
                panel.refresh()

        return tween


def _shares_of_the_pay(judged: Judged, view: View) -> list[float]:
    """The shares of a payout that its count-up shows in turn, one for each size of hand."""
    if judged.net < 0:
        return [1]
    sizes = range(HIDDEN_TILES, view.hands[judged.seat].size + 1)
    return [payout(tiles, view.price, view.rules) / judged.net for tiles in sizes]


def _hop(tile: TileItem) -> Tween:
    return lambda progress: tile.setY(-_HOP * 4 * progress * (1 - progress))
