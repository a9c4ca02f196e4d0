"""The card that ends a set of puzzles or a stop of the tour."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import rounded
from twentyone_qt.art.theme import Spacing, Theme
from twentyone_qt.language import listed, tr
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import PaintedWidget

_WIDTH = 620


class Mark(NamedTuple):
    """The icon for one puzzle's answer or one star, on a `VerdictCard`."""

    glyph: Glyph
    is_success: bool
    spoken: str
    caption: str = ""


class VerdictContents(NamedTuple):
    """All that a `VerdictCard` says."""

    subject: str
    headline: str
    marks: Sequence[Mark]
    lines: Sequence[str]
    pictures: Sequence[tuple[QWidget, str]] = ()
    """Any pictures to show in a row, each with its caption."""


def right_or_wrong(right: bool) -> Mark:
    return Mark(Glyph.STOOD, True, tr("right")) if right else Mark(Glyph.BUST, False, tr("wrong"))


class VerdictCard(Card):
    """The card that sums up puzzles, a tour stop or a review: a headline over a row of marks."""

    def __init__(
        self, look: Appearance, verdict: VerdictContents, buttons: dict[Command, str]
    ) -> None:
        """`buttons` maps each command to its label, or "" for the usual. The first is primary."""
        super().__init__()
        self.verdict = verdict
        self.panel.setObjectName("sheet")
        self.panel.setFixedWidth(round(_WIDTH * look.zoom))
        self.panel_layout.setContentsMargins(Spacing.XL, Spacing.L, Spacing.XL, Spacing.L)
        self.panel_layout.setSpacing(Spacing.L)
        self.body.addWidget(plain_label(verdict.subject, "caption", centred=True))
        self.body.addWidget(plain_label(verdict.headline, "title", wrap=True, centred=True))
        self.body.addSpacing(Spacing.S)
        self.body.addLayout(
            _row_of([*(_picture_of(one, look) for one in verdict.marks), *verdict.pictures])
        )
        self.body.addSpacing(Spacing.S)
        for line in filter(None, verdict.lines):
            self.body.addWidget(plain_label(line, wrap=True, centred=True))
        for place, (command, label) in enumerate(buttons.items()):
            self.add_button(command, label, primary=place == 0)
        self.hold_focus(tr("Result"))

    @property
    def spoken_text(self) -> list[str]:
        verdict = self.verdict
        marks = listed(mark.spoken for mark in verdict.marks)
        captions = (caption for _, caption in verdict.pictures)
        buttons = listed(button.accessibleName() for button in self.buttons.values())
        return [verdict.subject, verdict.headline, marks, *captions, *verdict.lines, buttons]


def _picture_of(mark: Mark, look: Appearance) -> tuple[QWidget, str]:
    size = QSize(64, 64) if mark.caption else QSize(44, 44)
    return PaintedWidget(size, partial(_paint, mark, look.theme), lambda: look.zoom), mark.caption


def _row_of(pictures: Sequence[tuple[QWidget, str]]) -> QGridLayout:
    row = QGridLayout()
    for column, (picture, caption) in enumerate(pictures):
        row.addWidget(picture, 0, column, Qt.AlignmentFlag.AlignCenter)
        row.setColumnStretch(column, 1)
        if caption:
            label = plain_label(caption, "small", wrap=True, centred=True)
            row.addWidget(label, 1, column, Qt.AlignmentFlag.AlignTop)
    return row


def _paint(mark: Mark, theme: Theme, painter: QPainter, area: QRectF) -> None:
    """Draw a mark: a filled disc for a success, and otherwise an empty ring."""
    disc = area.adjusted(2, 2, -2, -2)
    ink = theme.loss if mark.glyph is Glyph.BUST else theme.greyed
    if mark.is_success:
        rounded(painter, disc, disc.width() / 2, theme.accent)
        ink = theme.on_accent
    else:
        rounded(painter, disc, disc.width() / 2, theme.panel, ink, 2)
    draw_glyph(painter, mark.glyph, disc.center(), 0.55 * disc.width(), ink)
    if mark.glyph is Glyph.STAR and not mark.is_success:  # A solid grey one looks like silver.
        draw_glyph(painter, mark.glyph, disc.center(), 0.37 * disc.width(), theme.panel)
