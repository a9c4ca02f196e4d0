"""Helpers for building menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from twentyone_qt.analysis.narration import level_name
from twentyone_qt.engine.setup import HUMAN, LEVELS
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel


def add_action(menu: QMenu, text: str, action: Callable[[], object], key: str = "") -> QAction:
    item = QAction(text, menu, shortcut=QKeySequence(key), autoRepeat=False)
    item.triggered.connect(lambda: action())
    menu.addAction(item)
    return item


def fill_seats_menu(menu: QMenu, model: GameModel) -> None:
    """For each person's seat, who plays it: the person, or a computer while they are away."""
    for old in menu.findChildren(QMenu):
        old.deleteLater()
    menu.clear()
    for index, seat in enumerate(model.match.setup.seats):
        if seat.player != HUMAN:
            continue
        seat_menu = menu.addMenu(seat.name.replace("&", "&&"))
        group = QActionGroup(seat_menu)
        for level in (None, *LEVELS):
            text = tr("Played in person")
            if level:
                text = tr("Played by the computer: {level}").format(level=level_name(level))
            item = add_action(seat_menu, text, partial(model.hand_over, index, level))
            item.setCheckable(True)
            item.setChecked(level == seat.stand_in)
            group.addAction(item)
