"""Changing who plays the tour and the puzzles."""

from twentyone_qt.dialogs.pick_person import ChangePlayerDialog
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.screens.screen import Screen
from twentyone_qt.storage.people import Person


def ask_who_plays(screen: Screen, data: UserData, current: Person) -> None:
    dialog = ChangePlayerDialog(current, data.people, screen.window)
    dialog.accepted.connect(lambda: data.choose_player(dialog.list.person))
    screen.open_dialog(dialog)
