"""Giving a person's seat to a computer and back."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel
from twentyone_qt.window.common.screen import Screen
from twentyone_qt.wording.terms import level_name


def fill_hand_over_menu(screen: Screen, model: GameModel) -> None:
    """Give each person's seat a submenu of who can play it: the person, or a computer level."""
    seats_menu = screen.window.menus.hand_over_menu
    for old in seats_menu.findChildren(QMenu):
        old.deleteLater()
    seats_menu.clear()
    setup = model.match.setup
    for index in setup.human_seats:
        seat = setup.seats[index]
        menu = seats_menu.addMenu(seat.name.replace("&", "&&"))
        group = QActionGroup(menu)
        for level in (None, *LEVELS):
            text = tr("Played in person")
            if level:
                text = tr("Played by the computer: {level}").format(level=level_name(level))
            item = menu.addAction(text, partial(_hand_over, screen, model, index, level))
            item.setCheckable(True)
            item.setChecked(level == seat.stand_in)
            group.addAction(item)


def _hand_over(screen: Screen, model: GameModel, seat: int, stand_in: str | None) -> None:
    """Hand a seat over, but ask first if that takes the match out of the person's statistics."""
    owner = model.match.setup.seats[seat]
    if owner.changed_hands or not stand_in or not model.match.counts:
        model.hand_over(seat, stand_in)
        return
    text = tr("If a computer plays this seat, the match will not count in the record of {name}.")
    dialog = ConfirmationDialog(
        tr("Hand Over a Seat"), text.format(name=owner.name), tr("&Hand Over"), screen.window
    )
    dialog.accepted.connect(partial(model.hand_over, seat, stand_in))
    screen.open_dialog(dialog)
