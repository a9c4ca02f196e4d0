"""The rules in three pictures, for somebody who has never played."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from twentyone_qt.art.paint import write
from twentyone_qt.art.theme import FontSize, Spacing, Theme
from twentyone_qt.art.tiles import counted_faces, paint_hand
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.scoring import payout, total
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.language import Money, isolated, listed, number, tr
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Sheet
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import PaintedWidget

_PICTURE = QSize(270, 130)
_Hand = tuple[list[Tile], str]
"""An example hand for the rules sheet: its tiles, and the caption under them."""


class RulesSheet(Sheet):
    """Shows how to count a hand, how to beat the bank and what a win pays, at this table."""

    def __init__(self, look: Appearance, setup: Setup, names: Sequence[str]) -> None:
        super().__init__()
        welcome = tr("New to the game, {names}? Here it is in half a minute.")
        self.body.addWidget(
            plain_label(welcome.format(names=listed(names)), "name", wrap=True, centred=True)
        )
        row = QHBoxLayout()
        row.setSpacing(Spacing.L)
        for sentence, hands in _rules(setup).items():
            draw = partial(_paint_hands, hands=hands, rules=setup.rules, theme=look.theme)
            column = QVBoxLayout()
            column.addWidget(PaintedWidget(_PICTURE, draw, lambda: look.zoom))
            column.addWidget(plain_label(sentence, wrap=True, centred=True))
            column.addStretch()
            row.addLayout(column, 1)
        self.body.addLayout(row)
        self.label_button(Command.CLOSE, tr("Go on"))
        self.setContentsMargins(Spacing.XL, 0, Spacing.XL, 0)


def _rules(setup: Setup) -> dict[str, list[_Hand]]:
    """The three sentences that sum up the rules, each with the hands that illustrate it."""
    money, rules = Money(setup.currency), setup.rules

    def counted(text: str, words: str) -> _Hand:
        tiles = [Tile.parse(tile) for tile in text.split()]
        pays = isolated(money.signed(payout(len(tiles), setup.tile_price, rules)))
        return tiles, words.format(total=number(total(tiles, rules) or 0), pays=pays)

    count = tr(
        "Add up your pips, and get close to 21. A blank counts 0 or 7. "
        "Buy more tiles or stand, but over 21 you lose."
    )
    bank = tr(
        "Then the banker draws. You win if you are higher, or if the banker goes over 21. "
        "Everybody takes a turn at the bank."
    )
    pay = tr("The more tiles you win with, the more you are paid. The most chips wins the match.")
    return {
        count: [counted("4-5 3-6", "{total}"), counted("0-4 2-3 1-4", "{total}")],
        bank: [
            counted("5-6 4-5", tr("You") + " {total}"),
            counted("4-6 3-5", tr("Bank") + " {total}"),
        ],
        pay: [counted("4-6 4-5", "{pays}"), counted("1-2 2-3 1-4 1-5", "{pays}")],
    }


def _paint_hands(
    painter: QPainter, area: QRectF, hands: Sequence[_Hand], rules: Rules, theme: Theme
) -> None:
    """Draw hands side by side, with tiles of one size, and each hand's words under it."""
    gap, caption = Spacing.L, 34
    per_tile = (area.width() - gap * (len(hands) - 1)) / sum(len(tiles) for tiles, _ in hands)
    left = area.left()
    for tiles, words in hands:
        place = QRectF(left, area.top(), per_tile * len(tiles), area.height() - caption)
        paint_hand(painter, place, counted_faces(tiles, rules), theme)
        under = QRectF(left, place.bottom(), place.width(), caption)
        write(painter, under, words, FontSize.LEAD, theme.highlight, bold=True)
        left = place.right() + gap
