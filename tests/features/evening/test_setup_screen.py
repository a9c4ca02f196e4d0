"""Setting up a match."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.dialogs.players import PlayersDialog
from twentyone_qt.dialogs.stakes import StakesDialog
from twentyone_qt.features.evening.opponents_dialog import OpponentsDialog
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import registry

from fitting import assert_widgets_fit
from helpers import named


@pytest.fixture
def game(open_window):
    """Ana and Bo are saved, and Ana sits with Ivory and Ebony."""
    game = open_window()
    game.data.write(registry.save, named("Ana", "Bo"))
    game.click(Command.PLAY_THE_COMPUTER)
    return game


def seated(game):
    return [chair.name.text() for chair in game.card.seating.chairs]


def pick(game, chair, text):
    who = game.card.seating.chairs[chair].list
    who.activated.emit(who.findText(text))


def close(game, dialog):
    assert [one for one in game.window.findChildren(QDialog) if one.isVisible()] == [dialog]
    assert game.page.shade.isVisible()
    dialog.accept()
    game.activate()
    assert not game.page.shade.isVisible()


def test_four_people_and_a_computer_for_pence_take_ten_clicks(open_window):
    game = open_window()
    game.click(Command.PASS_AND_PLAY)
    for chair, name in zip(game.card.seating.chairs, ("Ana", "Bo", "Cy", "Di"), strict=False):
        game.click_window(game.middle_of(chair.name))
        QTest.keyClicks(game.window.focusWidget(), name)
    game.click_window(game.middle_of(game.card.seating.chairs[4].face))
    game.click(Command.STAKES)
    game.dialog(StakesDialog).currency.buttons["p"].click()
    close(game, game.dialog(StakesDialog))
    # Each of 15 rounds takes 3 s, and 11 for each person and 2 for the computer.
    assert game.card.length.currentText() == "15 rounds · about 12 minutes"
    assert_widgets_fit(game)
    game.click(Command.GO_ON)
    assert game.match.setup.names == ("Ana", "Bo", "Cy", "Di", "Ivory")
    assert game.match.setup.currency == "p"
    assert [person.name for person in game.data.people] == ["Ana", "Bo", "Cy", "Di"]


def test_the_three_dialogs_and_a_face_change_the_table(game):
    game.click(Command.PLAYERS)
    game.dialog(PlayersDialog).count.buttons[4].click()
    game.dialog(PlayersDialog).people.buttons[3].click()
    close(game, game.dialog(PlayersDialog))
    game.click(Command.OPPONENTS)
    game.dialog(OpponentsDialog).levels[3].buttons["master"].click()
    close(game, game.dialog(OpponentsDialog))
    game.card.seating.chairs[1].face.click()
    game.dialog(PersonDialog).emblem.buttons["panda"].click()
    close(game, game.dialog(PersonDialog))
    assert seated(game) == ["Ana", "Bo", "Player 1", "Duchess", ""]
    pick(game, 2, "Empty chair")
    game.press("enter")
    assert game.match.setup.names == ("Ana", "Bo", "Duchess")
    saved = {person.name: person.emblem for person in game.data.people}
    assert saved == {"Ana": "heart", "Bo": "panda"}


def test_picking_somebody_who_has_a_chair_swaps_the_two(game):
    pick(game, 2, "Ana")
    assert seated(game) == ["Ebony", "Ivory", "Ana", "", ""]


def test_a_typed_name_finds_its_person_and_a_computer_gives_its_name_up(game):
    game.type_name(3, " bo ")
    game.type_name(4, "Ivory")
    assert seated(game) == ["Ana", "Bones", "Ebony", "Bo", "Ivory"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("ANA", "Somebody else has this name."), ("x" * 25, "Use 24 characters or fewer.")],
)
def test_a_bad_name_stops_the_start(game, name, message):
    game.type_name(3, name)
    game.press("enter")
    assert game.match is None
    assert game.card.message.text() == message


def test_one_player_is_too_few(game):
    for chair in (1, 2):
        pick(game, chair, "Empty chair")
    game.press("enter")
    assert game.match is None
    assert game.card.message.text() == "A match needs at least two players."


def test_a_name_in_another_script_triggers_no_command(game):
    field = game.card.seating.chairs[3].name
    field.setFocus()
    at_l = QKeyEvent(QEvent.Type.KeyPress, ord("Д"), Qt.KeyboardModifier(0), 46, 0, 0, "д")
    QApplication.sendEvent(game.window.windowHandle(), at_l)
    game.tap("m")
    assert field.text() == "дm"


def test_cancel_and_back_change_nothing(game):
    game.click(Command.STAKES)
    game.dialog(StakesDialog).price.setText("9")
    game.dialog(StakesDialog).reject()
    game.activate()
    assert game.screen.plan.setup.tile_price == 1
    game.type_name(3, "Cy")
    game.click(Command.LEAVE)
    assert [person.name for person in game.data.people] == ["Ana", "Bo"]


def test_the_length_the_open_table_and_hints_reach_the_match_and_the_next_set_up(game):
    assert not game.card.open_table.isVisible()
    game.type_name(3, "Bo")
    game.card.open_table.click()
    game.card.seating.chairs[3].hints.click()
    QTest.keyClick(game.card.length, Qt.Key.Key_Up)
    game.click(Command.GO_ON)
    setup = game.match.setup
    assert (setup.rotations, setup.open_table) == (2, True)
    assert [seat.always_hinted for seat in setup.seats] == [False, False, False, True]
    game.menu(Command.NEW_MATCH)
    assert game.screen.plan.setup == replace(setup, open_table=False)
    game.card.open_table.click()
    game.card.seating.chairs[3].leave.click()
    assert not game.screen.plan.setup.open_table  # Alone, it would only cost the rating.


def test_enter_in_a_chairs_list_picks_and_does_not_start_the_match(open_window):
    game = open_window()
    game.menu(Command.NEW_MATCH)
    chair = game.card.seating.chairs[3]
    chair.list.setFocus()
    chair.list.showPopup()
    chair.list.view().setCurrentIndex(chair.list.model().index(chair.list.count() - 2, 0))
    QTest.keyClick(chair.list.view(), Qt.Key.Key_Return)
    assert game.card.seating.chairs[3].caption.text() == "Master"
    assert game.open_match.match is None


def test_enter_in_a_closed_list_only_confirms_the_chair(game):
    game.card.seating.chairs[3].list.setFocus()
    game.press(Qt.Key.Key_Down, "enter")
    assert game.match is None
    game.press("enter")
    assert game.match is not None
