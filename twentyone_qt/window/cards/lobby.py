"""The lobby: the ways to play."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from twentyone_qt.art.faces import SHADES, Portrait, portraits
from twentyone_qt.art.theme import Space, Theme
from twentyone_qt.art.tiles import Face, paint_hand, paint_tile
from twentyone_qt.dialogs.pictures import Drawing, paint_group
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.language import number, tr
from twentyone_qt.window.commands import Command
from twentyone_qt.window.table_page.card import Card
from twentyone_qt.window.table_page.style import Look
from twentyone_qt.window.table_page.widgets import Button, Door, label


class LobbyCard(Card):
    """The game's name, and a door to each way of playing it. Enter opens the first."""

    def __init__(self, look: Look, unfinished: Match | None) -> None:
        super().__init__()
        self._look = look
        fan = Drawing(QSize(300, 170), lambda p, area: _fan(p, area, look.theme), lambda: look.zoom)
        pitch = tr("Blackjack with dominoes: the more tiles you dare to hold, the more you win.")
        for widget in (fan, label(tr("Twenty-One"), "display"), label(pitch, "lead")):
            self.body.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.body.addSpacing(Space.L)
        if unfinished:
            progress = tr("Round {round} of {count}").format(
                round=number(max(len(unfinished.rounds), 1)), count=number(unfinished.setup.rounds)
            )
            self._add_group(Command.CONTINUE, progress, portraits(unfinished.setup.seats))
        shades = list(SHADES.values())
        levels = [Portrait(shades[-1 - n], level) for n, level in enumerate(LEVELS)]
        self._add_group(Command.PLAY_THE_COMPUTER, tr("Three levels, no cheating"), levels)
        friends = [Portrait(shades[n], variant=n) for n in range(3)]
        self._add_group(Command.PASS_AND_PLAY, tr("Two to five, one machine"), friends)
        tiles = [Face(Tile(6, 4)), Face(Tile(6, 5))]
        learn = Door(
            tr("Learn the game"),
            tr("It takes two minutes"),
            lambda painter, area: paint_hand(painter, area, tiles, look.theme),
            look,
        )
        self._add(Command.LEARN, learn)
        links = QHBoxLayout()
        links.addStretch()
        for command in (Command.STATISTICS, Command.HISTORY, Command.PREFERENCES):
            link = Button(command.label.replace("&", ""))
            link.setObjectName("link")
            links.addWidget(self.adopt(command, link))
        links.addStretch()
        self.inside.addLayout(links)

    def _add_group(self, command: Command, detail: str, faces: Sequence[Portrait]) -> None:
        draw = partial(paint_group, faces=faces)
        self._add(command, Door(command.label, detail, draw, self._look))

    def _add(self, command: Command, door: Door) -> None:
        if not self.buttons:
            self.setFocusProxy(door)
        self.foot.addWidget(self.adopt(command, door))


def _fan(painter: QPainter, area: QRectF, theme: Theme) -> None:
    """Three tiles that make 21."""
    painter.translate(area.center().x(), 300)
    painter.rotate(-34)
    for tile in (Tile(2, 3), Tile(4, 6), Tile(1, 5)):
        painter.rotate(17)
        paint_tile(painter, QRectF(-33, -292, 66, 132), Face(tile), theme)
