"""What is printed on the felt: the round, the pay ladder and the guided game's note."""

from PySide6.QtGui import QPainter

from twentyone_qt.ai.coach.odds import finish_after
from twentyone_qt.art.paint import (
    LEFT,
    RIGHT,
    faded,
    mirror,
    rounded,
    rows,
    write,
    write_lines,
)
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.engine.rules import STANDARD, TARGET
from twentyone_qt.engine.scoring import longest_hand, payout
from twentyone_qt.engine.view import Status
from twentyone_qt.language import number, tr
from twentyone_qt.scene.items import Panel, TableItem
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
        upper, lower = rows(self.rect.adjusted(Spacing.L, Spacing.XS, 0, 0), 1, 1)
        write(painter, upper, title, FontSize.BODY, self.theme.text, LEFT, bold=True)
        write(painter, lower, detail, FontSize.CAPTION, self.theme.muted, LEFT)


class Corner(Panel):
    """The panel that says what the table is for, such as which puzzle this is."""

    def content(self) -> tuple[str, str]:
        return self.annotations.corner

    def draw(self, painter: QPainter) -> None:
        title, detail = self.content()
        upper, lower = rows(self.rect.adjusted(0, Spacing.XS, -Spacing.S, 0), 1, 1)
        write(painter, upper, title, FontSize.BODY, self.theme.text, RIGHT, bold=True)
        write(painter, lower, detail, FontSize.CAPTION, self.theme.muted, RIGHT)


class PayLadder(Panel):
    """What a win pays for the acting player's hand, and for the next sizes that it can reach."""

    def content(self) -> dict[int, str]:
        """The pay on each rung by its number of tiles, from the bottom up."""
        view = self.view
        if view.turn in (None, view.banker) or self.staged is None:
            return {}
        hand = view.hands[self.staged]
        is_being_handed_over = view.viewer is None and view.turn in self.setup.active_human_seats
        is_over = hand.status is Status.BUST or (total_on_show(view, self.staged) or 0) > TARGET
        if is_over or is_being_handed_over:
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
        steps = rows(self.rect, *[1] * (_RUNGS + 1))
        title = steps[-1 - len(rungs)]
        titles = {
            None: tr("A win pays"),
            True: tr("A win leaves you"),
            False: tr("A loss leaves you"),
        }
        write(painter, title, titles[self.annotations.ladder_wins], FontSize.CAPTION, theme.muted)
        for index, (tiles, pays) in enumerate(rungs.items()):
            step = steps[-1 - index].adjusted(0, 2, 0, -2)
            ink = theme.text if index else theme.on_accent
            rounded(painter, step, Spacing.S, faded(theme.panel, 0.6) if index else theme.accent)
            words = step.adjusted(Spacing.S, 0, -Spacing.S, 0)
            count = tr("{count} tile(s)", "", tiles).format(count=number(tiles))
            size = words.adjusted(0, 0, -0.55 * words.width(), 0)
            write(painter, size, count, FontSize.CAPTION, ink, LEFT)
            words.setLeft(size.right())
            write(painter, words, pays, FontSize.BODY, ink, RIGHT, bold=True)


class Note(TableItem):
    """The box in which the guided game explains a move."""

    overhang = 6
    words = "", ""

    def draw(self, painter: QPainter) -> None:
        title, text = self.words
        mirror(painter, self.rect)
        theme = self.theme
        rounded(painter, self.rect.translated(1, 4), Spacing.M, faded("black", 0.3))
        rounded(painter, self.rect, Spacing.M, theme.ivory, theme.accent, 2)
        heading, body = rows(self.rect.adjusted(Spacing.M, Spacing.S, -Spacing.M, -Spacing.S), 1, 3)
        write(painter, heading, title, FontSize.LEAD, theme.mark, LEFT, bold=True)
        write_lines(painter, body.adjusted(0, Spacing.XS, 0, 0), text, FontSize.BODY, theme.pip)
