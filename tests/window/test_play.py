from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from twentyone_qt.dialogs.new_match import NewMatchDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.model.game import Wanted
from twentyone_qt.window.commands import Command

from helpers import match_with, setup_for

TABLES = [
    "human regular",
    "human human",
    "master human",
    "regular beginner",
    "human regular beginner regular beginner",
    "human human human human human",
    "regular human beginner human master",
]


def actions(game):
    return [str(action) for action in game.model.match.rounds[-1].actions]


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.parametrize("players", TABLES)
def test_a_whole_match(open_window, players, mouse):
    game = open_window(Match.begin(setup_for(players, rotations=2), players))
    game.finish(Random(1), mouse)
    match = game.model.match
    assert match.finished
    for seat, chips in zip(match.setup.seats, match.chips, strict=True):
        assert f"{seat.name}\n{chips:,} chip".replace("-", "−") in game.card_text
    assert game.log.count("took the bank") == match.setup.rounds


def test_one_enter_starts_the_defaults_and_the_last_choices_are_remembered(open_window):
    game = open_window()
    game.tap("enter")
    dialog = game.dialog(NewMatchDialog)
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    setup = game.model.match.setup
    assert [seat.player for seat in setup.seats] == ["human", "regular", "regular"]
    assert (setup.tile_price, setup.starting_chips, setup.rotations) == (1, 500, 3)

    chosen = setup_for("human beginner", tile_price=7, currency="£")
    game.parts.new_match.ask(chosen)
    game.dialog(NewMatchDialog).accept()
    again = open_window()
    again.parts.new_match.ask()
    assert again.dialog(NewMatchDialog).setup == chosen


def test_the_draw_for_the_bank_is_shown(open_window):
    game = open_window(Match.begin(setup_for("human regular regular"), "twenty-one"))
    assert len(game.readable) == 3
    assert all(f"drew {tile}." in game.log for tile in game.readable)


def test_the_settlement_is_itemised_and_waits(open_window):
    game = open_window(match_with("2-3 3-4 4-4 5-5 2-6", "", "regular human", tile_price=5))
    game.press("b", "1", "s")
    assert "Bo — 20 beats 18: 15 × 9 = +135" in game.log
    assert game.wanted is Wanted.NEXT_ROUND


def test_one_more_rotation_and_rematch(open_window):
    game = open_window(Match.begin(setup_for("human regular", rotations=1), "a"))
    game.finish(Random(1))
    game.click_card("One more rotation")
    game.finish(Random(1))
    first = game.model.match
    assert len(first.rounds) == 4
    game.click_card("Rematch")
    assert game.model.match.setup == first.setup
    assert game.model.match.rounds == ()
    assert game.model.match.deal != first.deal


def test_a_match_cut_short_ends_with_the_rotation(open_window):
    game = open_window(match_with("1-1 1-2", "", "human regular regular"))
    game.menu(Command.CUT_SHORT)
    game.finish(Random(1))
    assert len(game.model.match.rounds) == 3


def test_a_seat_is_handed_over_and_taken_back(open_window):
    game = open_window(match_with("1-1 1-2", "", "regular human", names=("Ana", "Al & Jo")))

    def pick(entry):
        game.parts.menus.items[Command.HAND_OVER].menu().aboutToShow.emit()
        [seat] = game.parts.menus.items[Command.HAND_OVER].menu().actions()
        assert seat.text() == "Al && Jo"
        seat.menu().actions()[entry].trigger()
        game.wait()

    pick(1)
    assert game.wanted is Wanted.NEXT_ROUND
    pick(0)
    assert game.model.match.setup.people == (1,)


def test_the_tile_to_turn_up_can_be_left_to_chance(open_window):
    game = open_window(match_with("1-1 1-2 1-3", "", "regular human"), random_show=True)
    game.press("b")
    assert actions(game)[1].startswith("show")
    assert game.bar.buttons[Command.STAND].isEnabled()


def test_names_stay_plain_text(open_window):
    name = "<b>Al & Jo</b>"
    game = open_window(match_with("1-1 1-2", names=("{0} %1", name), rotations=1))
    assert game.prompt.startswith(f"Pass to {name}.")
    assert game.bar.prompt.textFormat() == Qt.TextFormat.PlainText
    game.finish(Random(1))
    assert f"{name} took the bank" in game.log
    assert name in game.card_text


def test_a_double_click_draws_once(open_window):
    game = open_window(match_with("1-1 1-2 0-1 0-2 0-3", "stand"))
    button = game.bar.buttons[Command.DRAW]
    game.click(Command.DRAW)
    QTest.mouseDClick(button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    game.wait()
    assert actions(game) == ["stand", "draw"]


def test_a_held_key_draws_once(open_window):
    game = open_window(match_with("1-1 1-2 0-1 0-2 0-3", "stand"))
    game.press("b")
    game.repeat(Qt.Key.Key_B, "b")
    assert actions(game) == ["stand", "draw"]


def test_a_held_enter_does_not_lift_the_next_curtain(open_window):
    game = open_window(match_with("5-5 1-1 4-5 1-2 6-6", players="human " * 3))
    game.press("enter", "b", "enter")
    game.repeat(Qt.Key.Key_Return)
    assert game.wanted is Wanted.CURTAIN


def test_no_button_ever_moves(open_window):
    game = open_window(Match.begin(setup_for("human human", rotations=1), "a"))
    places, rng = set(), Random(1)
    while not game.card:
        places.add(
            tuple(b.geometry().getRect() for b in game.bar.buttons.values() if b.isVisible())
        )
        game.move(rng)
    assert len(places) == 1
