import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from twentyone_qt.dialogs.common import Button
from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.dialogs.players import PlayersDialog
from twentyone_qt.dialogs.stakes import StakesDialog
from twentyone_qt.engine.rules import PAGAT, Rules
from twentyone_qt.engine.setup import COME_FIRST, MAKE_CHIPS, Seat, Setup
from twentyone_qt.model import seating
from twentyone_qt.storage.people import including

from helpers import setup_for

PEOPLE = including((), [Seat("Ana"), Seat("Bo")])
SOLO = Setup(seating.fill(seating.AGAINST_THE_COMPUTER, PEOPLE)[0])


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def can_accept(dialog):
    return dialog.buttons.button(Button.Ok).isEnabled()


def test_the_arrow_keys_pick_and_there_are_never_more_people_than_seats(parent, qtbot):
    players = PlayersDialog(3, 3, parent)
    with qtbot.waitActive(players):
        players.open()
        players.activateWindow()
    qtbot.waitUntil(players.count.buttons[3].hasFocus)
    QTest.keyClick(players.count.buttons[3], Qt.Key.Key_Left)
    assert players.count.value == 2
    assert players.people.value == 2


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("  ", "Type a name."),
        ("\u200b", "Type a name."),
        ("x" * 25, "Use 24 characters or fewer."),
        ("BO", "Somebody else has this name."),
        ("a\tb", "Use printable characters only."),
        ("ANA", ""),
        ("😀" * 24, ""),
        ("<b>Al & Jo</b>", ""),
    ],
)
def test_a_bad_name_gets_a_message_beside_it(parent, name, message):
    dialog = PersonDialog(PEOPLE[0], PEOPLE, parent)
    dialog.name.setText(name)
    assert dialog.name.message.text() == message
    assert can_accept(dialog) == (not message)


@pytest.mark.parametrize("typed", ["", "0", "-1", "1.5", "ten", "1000001", "9" * 30])
def test_a_bad_price_gets_a_message_beside_it(parent, typed):
    dialog = StakesDialog(SOLO, parent)
    price = dialog.amounts["tile_price"].field
    price.setText(typed)
    assert price.message.text() == "Enter a whole number from 1 to 1,000,000."
    assert price.message.isVisibleTo(dialog)
    assert not can_accept(dialog)


def test_the_pay_and_the_rounds_follow_the_fields(parent):
    dialog = StakesDialog(SOLO, parent)

    dialog.amounts["tile_price"].usual.buttons[5].click()
    dialog.amounts["rotations"].field.setText("4")
    assert dialog.pays.text() == "A win pays 40 on two tiles, 135 on three, and 625 on five."
    assert "12 rounds" in dialog.rounds.text()
    dialog.preset.buttons[PAGAT].click()
    dialog.currency.buttons["p"].click()
    assert dialog.setup.rules == PAGAT
    assert dialog.pays.text() == "A win pays 20p on two tiles, 45p on three, and £1.25 on five."


def test_a_single_house_rule_is_neither_preset(parent):
    dialog = StakesDialog(SOLO, parent)
    assert dialog.house_rules["show_busts"].isHidden()
    dialog.unfold.click()
    dialog.house_rules["show_busts"].click()
    assert dialog.setup.rules == Rules(show_busts=True)
    assert dialog.preset.value is None
    assert not StakesDialog(dialog.setup, parent).house_rules["show_busts"].isHidden()


def test_money_brings_the_aim_of_chips(qtbot):
    dialog = StakesDialog(setup_for(aim=COME_FIRST))
    qtbot.addWidget(dialog)
    dialog.currency.buttons["$"].click()
    assert dialog.setup.aim == MAKE_CHIPS
    dialog.currency.buttons[None].click()
    assert dialog.setup.aim == COME_FIRST
