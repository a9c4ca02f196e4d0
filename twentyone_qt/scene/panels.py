"""The table's small panels: the round's heading, the pay ladder, the keys and a screen's notes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from twentyone_qt.ai.coach.odds import finish_after
from twentyone_qt.art.paint import (
    LEFT,
    around,
    faded,
    fit_lines,
    mirror,
    rounded,
    rows,
    text_scale,
    write,
    write_lines,
)
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.engine.rules import STANDARD, TARGET
from twentyone_qt.engine.scoring import longest_hand, payout
from twentyone_qt.engine.view import Status
from twentyone_qt.language import number, tr
from twentyone_qt.scene.items import Layer, Panel, TableItem
from twentyone_qt.wording.description import lead_text, round_text, total_on_show
from twentyone_qt.wording.terms import rules_name

_RUNGS = 3


class Heading(Panel):
    """The panel that says which round this is, and who banks next."""

    def content(self) -> tuple[str, str]:
        title, detail = round_text(self.view, self.setup)
        if self.view.rules != STANDARD:
            title = f"{title} · {rules_name(self.view.rules)}"
        return title, detail

    def draw(self, painter: QPainter) -> None:
        title, detail = self.content()
        upper, lower = rows(self.rect, 1, 1)
        write(painter, upper, title, FontSize.BODY, self.theme.text, bold=True)
        write(painter, lower, detail, FontSize.CAPTION, self.theme.muted)


class Corner(Panel):
    """The panel under the heading that says what the table is for, such as which puzzle this is."""

    def content(self) -> tuple[str, str]:
        return self.annotations.corner

    def draw(self, painter: QPainter) -> None:
        title, detail = self.content()
        area = self.rect.adjusted(0, Spacing.S, 0, 0)
        upper = QRectF(area.topLeft(), QSizeF(area.width(), Spacing.L))
        write(painter, upper, title, FontSize.BODY, self.theme.highlight, bold=True)
        lower = area.adjusted(0, Spacing.L, 0, 0)
        _, lower_height = fit_lines(detail, lower, round(FontSize.CAPTION * text_scale()))
        lower.setHeight(lower_height)
        write_lines(painter, lower, detail, FontSize.CAPTION, self.theme.text, middle=True)


class TurnUpKeys(Panel):
    """The labels 1, 2 and 3 on the acting hand's hidden tiles, for the keys that turn them up."""

    layer = Layer.OVER_THE_TILES
    overhang = 16
    tiles: Sequence[QRectF] = ()

    def content(self) -> Sequence[QRectF]:
        return self.tiles[len(self.view.own.shown) :] if self.view.shows else ()

    def draw(self, painter: QPainter) -> None:
        for key, tile in enumerate(self.content(), 1):
            cap = around(QPointF(tile.center().x(), tile.bottom() + 2), min(11, tile.width() / 2))
            rounded(painter, cap, Spacing.XS, self.theme.accent, self.theme.on_accent)
            write(painter, cap, str(key), FontSize.BODY, self.theme.on_accent, bold=True)


class PayLadder(Panel):
    """The panel that shows what a win pays with the acting hand, and with a few more tiles."""

    has_room = True
    """Whether the acting seat has room for the ladder. A small seat's hand grows over the place."""

    def content(self) -> dict[int, str]:
        """The text of each rung of the ladder, by number of tiles. Only the acting seat sees it."""
        view = self.view
        if view.turn in (None, view.banker) or view.turn != view.viewer or not self.has_room:
            return {}
        hand = view.own
        if hand.status is Status.BUST or (total_on_show(view, view.turn) or 0) > TARGET:
            return {}
        sizes = range(hand.size, longest_hand(hand.seen, view.unseen, view.rules) + 1)[:_RUNGS]
        if (wins := self.annotations.ladder_wins) is not None:
            finishes = {tiles: finish_after(view, tiles, wins=wins) for tiles in sizes}
            return {
                tiles: lead_text(one.lead, self.money) for tiles, one in finishes.items() if one
            }
        return {tiles: self.money(payout(tiles, view.price, view.rules)) for tiles in sizes}

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        if not (rungs := self.content()):
            return
        mirror(painter, self.rect)
        title, steps = rows(self.rect, 2, 5)
        titles = {
            None: tr("A win pays"),
            True: tr("A win leaves you"),
            False: tr("A loss leaves you"),
        }
        write(painter, title, titles[self.annotations.ladder_wins], FontSize.CAPTION, theme.muted)
        for index, (tiles, pays) in enumerate(rungs.items()):
            width = steps.width() / _RUNGS
            step = QRectF(steps.x() + index * width + 2, steps.y(), width - 4, steps.height())
            ink = theme.text if index else theme.on_accent
            rounded(painter, step, Spacing.S, faded(theme.panel, 0.6) if index else theme.accent)
            size, amount = rows(step.adjusted(2, 3, -2, -3), 4, 5)
            count = tr("{count} tile(s)", "", tiles).format(count=number(tiles))
            write(painter, size, count, FontSize.CAPTION, ink)
            write(painter, amount, pays, FontSize.BODY, ink, bold=True)


class Note(TableItem):
    """The box in which the guided game explains a move."""

    overhang = 6
    words = "", ""

    def draw(self, painter: QPainter) -> None:
        title, text = self.words
        mirror(painter, self.rect)
        theme = self.theme
        inside = self.rect.adjusted(Spacing.M, Spacing.XL + 6, -Spacing.M, -Spacing.M)
        _, height = fit_lines(text, inside, round(FontSize.BODY * text_scale()))
        box = self.rect.adjusted(0, inside.height() - height, 0, 0)
        rounded(painter, box.translated(1, 4), Spacing.M, faded("black", 0.3))
        rounded(painter, box, Spacing.M, theme.ivory, theme.accent, 2)
        heading = QRectF(inside.x(), box.y() + Spacing.S, inside.width(), Spacing.L + 6)
        write(painter, heading, title, FontSize.LEAD, theme.mark, LEFT, bold=True)
        write_lines(
            painter, inside.translated(0, box.y() - self.rect.y()), text, FontSize.BODY, theme.pip
        )
