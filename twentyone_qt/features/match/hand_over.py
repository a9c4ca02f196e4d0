"""The menus that give a person's seat to a computer, and give it back."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel
from twentyone_qt.screens.screen import Screen
from twentyone_qt.wording.terms import level_name


def fill_hand_over_menu(menu: QMenu, model: GameModel) -> None:
    """Fill the menu for handing a seat to a computer, with a submenu for each person's seat."""
    for old in menu.findChildren(QMenu):
        old.deleteLater()
    menu.clear()
    setup = model.match.setup
    for seat in setup.human_seats:
        _add_choices(menu.addMenu(setup.names[seat].replace("&", "&&")), model, seat)


def open_seat_menu(screen: Screen, model: GameModel, seat: int, point: QPoint) -> None:
    """Open the menu for handing one seat to a computer or back, at a point of the screen."""
    menu = QMenu(screen.window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _add_choices(menu, model, seat)
    model.destroyed.connect(menu.close)
    menu.popup(point)


def _add_choices(menu: QMenu, model: GameModel, seat: int) -> None:
    owner = model.match.setup.seats[seat]
    name = owner.name.replace("&", "&&")
    if owner.stand_in:
        text = tr("Give the seat back to {name}").format(name=name)
        menu.addAction(text, partial(model.hand_over, seat, None))
    for level in LEVELS:
        if level != owner.stand_in:
            text = tr("Let a computer play for {name}: {level}")
            text = text.format(name=name, level=level_name(level))
            menu.addAction(text, partial(model.hand_over, seat, level))
