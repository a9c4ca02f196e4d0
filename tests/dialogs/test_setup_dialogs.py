from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from twentyone_qt.dialogs.common import Button
from twentyone_qt.dialogs.house_rules import HouseRulesDialog
from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.dialogs.players import PlayersDialog
from twentyone_qt.dialogs.stakes import StakesDialog
from twentyone_qt.engine.rules import PAGAT, Rules
from twentyone_qt.engine.setup import COME_FIRST, MAKE_CHIPS, Setup
from twentyone_qt.features.people import seating

from helpers import named, setup_for

PEOPLE = named("Ana", "Bo")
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
    price = dialog.price
    price.setText(typed)
    assert price.message.text() == "Enter a whole number from 1 to 1,000,000."
    assert price.message.isVisibleTo(dialog)
    assert not can_accept(dialog)


def test_money_brings_the_aim_of_chips(qtbot):
    dialog = StakesDialog(setup_for(aim=COME_FIRST))
    qtbot.addWidget(dialog)
    dialog.currency.buttons["$"].click()
    assert dialog.setup.aim == MAKE_CHIPS
    dialog.currency.buttons[None].click()
    assert dialog.setup.aim == COME_FIRST


def test_the_pay_follows_the_price_the_rules_and_the_money(parent):
    dialog = StakesDialog(SOLO, parent)
    dialog.price.setText("5")
    assert dialog.pays.text() == "A win pays 40 on two tiles, 135 on three, and 625 on five."
    dialog = StakesDialog(replace(dialog.setup, rules=PAGAT), parent)
    dialog.currency.buttons["p"].click()
    assert dialog.pays.text() == "A win pays 20p on two tiles, 45p on three, and £1.25 on five."


def test_the_starting_chips_follow_the_price_unless_they_were_set(parent):
    dialog = StakesDialog(SOLO, parent)
    dialog.price.setText("5")
    assert dialog.setup.starting_chips == 2500
    dialog = StakesDialog(dialog.setup, parent)
    dialog.price.setText("1000000")
    assert dialog.setup.starting_chips == 500_000_000
    dialog.chips.selectAll()
    QTest.keyClicks(dialog.chips, "70")
    dialog.price.setText("2")
    assert (dialog.setup.tile_price, dialog.setup.starting_chips) == (2, 70)
    dialog = StakesDialog(dialog.setup, parent)
    dialog.price.setText("3")
    assert dialog.setup.starting_chips == 70


def test_a_single_house_rule_is_neither_preset(parent):
    dialog = HouseRulesDialog(Rules(), "", parent)
    [box] = [box for rule, box in dialog.boxes.items() if rule.field == "show_busts"]
    box.click()
    assert dialog.rules == Rules(show_busts=True)
    assert dialog.preset.value is None
    dialog.preset.buttons[PAGAT].click()
    assert dialog.rules == PAGAT
