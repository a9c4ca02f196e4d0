"""The card that fills the lobby, with a button for each way to play."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from twentyone_qt.art.faces import SHADES, Portrait
from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import around, rounded, write
from twentyone_qt.art.theme import FontSize, Spacing, Theme
from twentyone_qt.art.tiles import TileFace, paint_tile
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.features.lobby.big_button import BigButton
from twentyone_qt.language import number, tr
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import PaintedWidget, paint_group


class LobbyStatus(NamedTuple):
    """What the lobby says about the player's own games."""

    today: date
    daily: str
    """The line on the Puzzles button: today's result or the streak, or "" if there is neither."""
    tour: str
    """The line on the tour's button: the stars earned so far, or "" if there are none."""
    faces: Sequence[Portrait] = ()
    """The faces of the seats in the match that can be continued. It is empty if there is none."""
    progress: str = ""


class LobbyCard(Card):
    """The game's name, and a large button for each way to play. The first has the focus."""

    def __init__(self, look: Appearance, status: LobbyStatus) -> None:
        super().__init__()
        self._look = look
        fan = PaintedWidget(
            QSize(300, 160), lambda p, area: _paint_fan(p, area, look.theme), lambda: look.zoom
        )
        pitch = tr("Blackjack with dominoes: the more tiles you dare to hold, the more you win.")
        for widget in (fan, plain_label(tr("Twenty-One"), "display"), plain_label(pitch, "lead")):
            self.body.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.body.addSpacing(Spacing.L)
        if status.faces:
            self._add_group(Command.CONTINUE, status.progress, status.faces)
        self._tour = BigButton(tr("The tour"), "", partial(_paint_stars, theme=look.theme), look)
        self._add(Command.TOUR, self._tour)
        shades = list(SHADES.values())
        levels = [Portrait(shades[-1 - n], level) for n, level in enumerate(LEVELS)]
        self._add_group(Command.PLAY_THE_COMPUTER, tr("Three levels, no cheating"), levels)
        friends = [Portrait(shades[n], variant=n) for n in range(3)]
        self._add_group(Command.PASS_AND_PLAY, tr("Two to five, one machine"), friends)
        self._daily = BigButton(
            tr("Puzzles"),
            "",
            lambda painter, area: _paint_date(painter, area, look, self._today),
            look,
        )
        self._add(Command.PUZZLES, self._daily)
        links = QHBoxLayout()
        links.addStretch()
        for command in (Command.STATISTICS, Command.HISTORY, Command.PREFERENCES):
            link = Button(command.button_label)
            link.setObjectName("link")
            links.addWidget(self.connect_button(command, link))
        links.addStretch()
        self.panel_layout.addLayout(links)
        self.show_status(status)

    def show_status(self, status: LobbyStatus) -> None:
        """Bring the buttons of the tour and the puzzles up to date, without moving the focus."""
        self._today = status.today
        self._daily.set_detail(status.daily or tr("Eight each day, and practice"))
        self._tour.set_detail(status.tour or tr("New here? Learn as you play"))
        self.update()

    def _add_group(self, command: Command, detail: str, faces: Sequence[Portrait]) -> None:
        draw = partial(paint_group, faces=faces)
        self._add(command, BigButton(command.label, detail, draw, self._look))

    def _add(self, command: Command, button: BigButton) -> None:
        """Add a large button to the row."""
        if not self.buttons:
            self.setFocusProxy(button)
        self.button_row.addWidget(self.connect_button(command, button), 1)


def _paint_stars(painter: QPainter, area: QRectF, theme: Theme) -> None:
    for offset, size in ((-38, 28), (0, 42), (38, 28)):
        draw_glyph(painter, Glyph.STAR, area.center() + QPointF(offset, 0), size, theme.highlight)


def _paint_date(painter: QPainter, area: QRectF, look: Appearance, day: date) -> None:
    """Draw the day's number on a leaf of a tear-off calendar."""
    theme = look.theme
    leaf = around(area.center(), area.height() / 2 - 1)
    rounded(painter, leaf, Spacing.S, theme.ivory, theme.line if theme.is_light else None)
    rounded(painter, QRectF(leaf.x(), leaf.y(), leaf.width(), Spacing.M), Spacing.XS, theme.bust)
    write(
        painter,
        leaf.adjusted(0, Spacing.S, 0, 0),
        number(day.day),
        FontSize.TITLE,
        theme.pip,
        bold=True,
    )


def _paint_fan(painter: QPainter, area: QRectF, theme: Theme) -> None:
    """Draw a fan of three tiles that make 21."""
    painter.translate(area.center().x(), 284)
    painter.rotate(-34)
    for tile in (Tile(2, 3), Tile(4, 6), Tile(1, 5)):
        painter.rotate(17)
        paint_tile(painter, QRectF(-33, -280, 66, 132), TileFace(tile), theme)
