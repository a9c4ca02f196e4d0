from dataclasses import replace
from functools import partial
from itertools import product

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from twentyone_qt.art.faces import SHADES
from twentyone_qt.engine.actions import STAND
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.features.match.hand_off import HandOff
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import Command

from helpers import match_with

THREE = "human human human"
BO_MAY_BUST = "5-5 1-1 4-5 1-2 6-6"
LEFT = Qt.MouseButton.LeftButton


def end_the_timers(game):
    """As if the room had waited a long time."""
    for timer in game.window.findChildren(QTimer):
        if timer.isSingleShot() and timer.isActive():
            timer.stop()
            timer.timeout.emit()


def test_nothing_that_the_last_person_pressed_answers_the_card_at_any_delay(open_window):
    game = open_window(match_with(BO_MAY_BUST, players=THREE), speed="fast")
    commands = Command.TAKE_SECOND, Command.DRAW, Command.GO_ON
    points = []
    for command in commands:
        game.wait()
        points.append(game.middle_of(game.button(command)))
        game.click_window(points[-1])
    actions = game.match.rounds[0].actions
    for let_time_pass in (lambda: None, game.wait, partial(end_the_timers, game)):
        let_time_pass()
        game.click_window(points[-1])
        for key in ("enter", Qt.Key.Key_Space, *"bs123h6vk"):
            game.tap(key)
            assert game.readable <= {"6-6"}
        assert game.match.rounds[0].actions == actions
    assert game.wanted is WaitingFor.HAND_OFF
    assert game.model.awaited == 2


@pytest.mark.parametrize(
    ("players", "open_table", "words"),
    [
        ("human human", False, "Ana plays the bank, and everybody may look."),
        (THREE, True, "It is Cy’s turn."),
    ],
    ids=["banker", "open table"],
)
def test_with_no_card_a_repeated_press_never_plays_the_next_turn(
    open_window, players, open_table, words
):
    game = open_window(match_with(BO_MAY_BUST, players=players, open_table=open_table))
    game.press("take")
    stand = game.middle_of(game.button(Command.STAND))
    game.press("s")
    assert game.card is None
    assert game.prompt.startswith(words)
    timer = game.model.findChild(HandOff).stillness
    presses = [partial(game.press, key) for key in ("enter", Qt.Key.Key_Space, *"bs123h6vk")]
    for press in (*presses, partial(game.click_window, stand)):
        timer.stop()
        press()
        assert timer.isActive(), "each press begins the wait again"
        assert game.wanted is WaitingFor.TURN_PASSED
        assert game.match.rounds[0].actions == (STAND,)
    game.keep_still()
    assert game.wanted is WaitingFor.DECISION
    game.press("s")
    assert game.match.rounds[0].actions.count(STAND) == 2


@pytest.mark.parametrize(("open_table", "cards", "presses"), [(False, 3, 8), (True, 0, 5)])
def test_the_cards_and_presses_of_a_round_for_four(open_window, open_table, cards, presses):
    tiles = "5-5 4-6 4-5 3-6 4-4 3-5 6-6"
    game = open_window(match_with(tiles, players="human " * 4, open_table=open_table))
    seen, keys = 0, []
    while len(game.match.rounds) == 1:
        if game.wanted is WaitingFor.TURN_PASSED:
            game.keep_still()
            continue
        seen += game.card is not None
        answers = {WaitingFor.HAND_OFF: "take", WaitingFor.DECISION: "s"}
        keys.append(answers.get(game.wanted, "enter"))
        game.press(keys[-1])
    assert (seen, len(keys)) == (cards, presses)


def test_an_open_table_shows_the_peoples_tiles_and_no_computers(open_window):
    match = match_with("5-5 4-6 4-5 3-6 4-4 3-5", players="human human human regular")
    dealt = match.rounds[0].hands
    game = open_window(replace(match, setup=replace(match.setup, open_table=True)))
    peoples = {str(tile) for hand in dealt[1:3] for tile in hand.tiles}
    assert game.readable == peoples
    game.press("take")
    assert game.readable == peoples
    assert Command.COVER not in game.offered


def test_wherever_the_pointer_was_pressed_the_button_is_somewhere_else(open_window):
    game = open_window()
    places = set()
    for x, y in product((420, 512, 600), range(255, 375, 15)):
        game.open_match.open(match_with("5-5 1-1 5-6 1-2", players=THREE))
        game.wait()
        game.press("take")
        game.tap("s")
        game.click_window(QPoint(x, y))
        game.wait()
        places.add(game.card.button.x())
        game.click_window(QPoint(x, y))
        assert game.model.awaited == 2
        assert game.readable == set()
    assert len(places) > 1


def test_the_card_covers_the_middle_in_the_persons_colour_and_leaves_the_seats_in_view(open_window):
    game = open_window(match_with("1-1 1-2"))
    area = game.card.rect().translated(game.card.mapTo(game.screen.page, QPoint()))
    card = game.view.mapToScene(area).boundingRect()
    assert card.contains(game.table.layout.boneyard)
    assert not any(card.intersects(seat.plate) for seat in game.table.layout.seats)
    colour = (
        game.card.grab().toImage().pixelColor(game.card.contentsRect().topLeft() + QPoint(30, 30))
    )
    assert colour.hue() == pytest.approx(type(colour)(SHADES["coral"]).hue(), abs=3)


def test_the_turn_begins_however_slow_the_click(open_window):
    game = open_window(match_with("1-1 1-2"))
    handle, point = game.window.windowHandle(), game.middle_of(game.card.button)
    QTest.mousePress(handle, LEFT, pos=point)
    end_the_timers(game)
    assert game.readable == set()
    QTest.mouseRelease(handle, LEFT, pos=point)
    game.wait()
    assert game.wanted is WaitingFor.DECISION
    assert game.readable == {"1-1", "1-2"}


def test_the_room_is_told_that_a_hand_was_looked_at(open_window):
    game = open_window(match_with("1-1 1-2"))
    game.press("take", "v", "take", "v")
    assert game.log.count("Bo’s tiles were uncovered.") == 2


def test_a_computer_plays_the_bank_only_once_everybody_is_looking(open_window):
    game = open_window(match_with("5-5 4-4 4-5 4-6 6-6", "", "regular human human"))
    game.press("take", "s", "take", "s", "k", "s")
    assert game.wanted is WaitingFor.ROOM
    assert game.readable == set()
    game.press("enter")
    assert game.wanted is WaitingFor.NEXT_ROUND


def test_a_first_player_who_is_bust_on_the_deal_is_shown_why(open_window):
    game = open_window(match_with("5-5 4-6 6-6", "stand, stand"))
    game.model._boneyards = [(), stacked("6-6 5-6")]
    game.press("enter", "take")
    assert game.wanted is WaitingFor.BUST_SEEN
    assert game.readable == {"6-6", "5-6"}


@pytest.mark.parametrize("how", ["key", "button", "dialog", "another window"])
def test_tiles_are_covered_again(open_window, how):
    game = open_window(match_with("1-1 1-2"))
    game.press("take")
    if how == "key":
        game.tap("v")
    elif how == "button":
        game.click(Command.COVER)
    elif how == "dialog":
        game.tap("f1")
    else:
        other = QWidget()
        game.qtbot.addWidget(other)
        with game.qtbot.waitActive(other):
            other.show()
    assert game.readable == set()
    game.wait()
    assert "Pass to Bo" in game.card_text


def test_a_person_alone_keeps_their_tiles_in_sight(open_window):
    game = open_window(match_with("1-1 1-2", "", "regular human"))
    game.press("v", "f1")
    assert game.card is None
    assert game.readable == {"1-1", "1-2"}
