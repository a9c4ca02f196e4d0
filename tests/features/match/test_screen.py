from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from twentyone_qt.engine.match import Match
from twentyone_qt.features.match.stop_dialog import StopDialog
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file

from fitting import assert_widgets_fit
from helpers import REPORTED, match_with, setup_for

TABLES = [
    ("human regular", "keys"),
    ("human regular", "mouse"),
    ("human human", "mouse"),
    ("master human", "keys"),
    ("regular beginner", "keys"),
    ("regular beginner", "mouse"),
    ("human regular beginner regular beginner", "mouse"),
    ("human human human human human", "keys"),
    ("regular human beginner human master", "mouse"),
]


def actions(game):
    return [str(action) for action in game.model.match.rounds[-1].actions]


@pytest.mark.parametrize(("players", "by"), TABLES)
def test_a_whole_match(open_window, players, by):
    game = open_window(Match.begin(setup_for(players, rotations=1), players))
    game.finish(Random(1), mouse=by == "mouse")
    match = game.match
    assert match.finished
    assert_widgets_fit(game)
    for seat, chips in zip(match.setup.seats, match.chips, strict=True):
        gain = f"{chips - 500:+,}".replace("-", "−") if chips != 500 else "0"
        assert f"{seat.name}: {gain}" in game.card.podium.accessibleName()


def test_one_enter_starts_the_defaults_and_the_last_choices_are_remembered(open_window):
    game = open_window()
    game.click(Command.PLAY_THE_COMPUTER)
    game.press("enter")
    setup = game.model.match.setup
    assert [seat.player for seat in setup.seats] == ["human", "regular", "regular"]
    assert setup.tile_price == 1
    assert setup.starting_chips == 500
    assert setup.rotations == 3
    assert setup.aim == "match"

    chosen = setup_for("human beginner", tile_price=7, currency="£")
    game.start_match(chosen)
    again = open_window()
    again.menu(Command.NEW_MATCH)
    assert again.screen.plan.setup == game.match.setup
    assert game.match.setup.names == ("Ana", "Bo")
    assert game.match.setup.tile_price == 7


def test_the_draw_for_the_bank_is_told_and_the_first_round_follows(open_window):
    game = open_window(Match.begin(setup_for("human regular regular"), "twenty-one"))
    assert all(f"drew {tile}." in game.log for tile in game.match.opening.event.tiles)
    assert len(game.match.rounds) == 1


def test_the_settlement_is_itemised_and_waits(open_window):
    game = open_window(match_with("2-3 3-4 4-4 5-5 2-6", "", "regular human", tile_price=5))
    game.press("b", "1", "s")
    assert "20 beats 18. You won 15 × 9 = 135 chips." in game.log
    assert game.wanted is WaitingFor.NEXT_ROUND


def test_one_more_rotation_and_rematch(open_window):
    game = open_window(Match.begin(setup_for("human regular", rotations=1), "a"))
    game.finish(Random(1))
    game.click(Command.ONE_MORE_ROTATION)
    game.finish(Random(1))
    first = game.match
    assert len(first.rounds) == 4
    game.click(Command.REMATCH)
    assert game.match.setup.names == first.setup.names
    assert len(game.match.rounds) == 1
    assert game.model.match.deal != first.deal


def test_a_match_cut_short_ends_with_the_rotation(open_window):
    game = open_window(match_with("1-1 1-2", "", "human regular regular"))
    game.menu(Command.STOP)
    game.dialog(StopDialog).later.click()
    game.activate()
    game.finish(Random(1))
    assert len(game.match.rounds) == 3


def test_a_seat_is_handed_over_and_taken_back(open_window):
    game = open_window(match_with("1-1 1-2", "", "regular human", names=("Ana", "Al & Jo")))

    def pick(entry):
        [seat] = game.hand_over_choices()
        assert seat.text() == "Al && Jo"
        seat.menu().actions()[entry].trigger()
        game.wait()

    pick(1)
    assert game.match.setup.seats[1].stand_in == "regular"
    assert game.wanted is WaitingFor.NEXT_ROUND
    pick(0)
    assert game.model.match.setup.active_human_seats == (1,)


def test_names_stay_plain_text(open_window):
    name = "<b>Al & Jo</b>"
    game = open_window(match_with("1-1 1-2", names=("{0} %1", name), rotations=1))
    assert f"Pass to {name}" in game.card_text
    assert game.bar.prompt.textFormat() == Qt.TextFormat.PlainText
    assert "{0} %1 took the bank" in game.log
    game.finish(Random(1))
    assert name in game.card_text
    labels = [one for one in game.card.findChildren(QLabel) if one.text()]
    assert {one.textFormat() for one in labels} == {Qt.TextFormat.PlainText}


def test_a_double_click_draws_once(open_window):
    game = open_window(match_with("1-1 1-2 5-5 0-2 0-3", "stand", "human regular"))
    button = game.bar.buttons[Command.DRAW]
    game.click(Command.DRAW)
    QTest.mouseDClick(button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    game.wait()
    assert actions(game) == ["stand", "draw"]


def test_a_held_key_draws_once(open_window):
    game = open_window(match_with("1-1 1-2 5-5 0-2 0-3", "stand", "human regular"))
    game.press("b")
    game.repeat(Qt.Key.Key_B, "b")
    assert actions(game) == ["stand", "draw"]


def test_only_what_can_be_done_is_shown_and_no_two_buttons_share_a_place(open_window):
    game = open_window(Match.begin(setup_for("human human", rotations=2), "a"))
    places, offers, rng = {}, set(), Random(1)
    while game.model:
        offers.add(frozenset(command.name for command in game.offered))
        for command in game.offered:
            button = game.button(command)
            place = QRect(button.mapTo(game.window, QPoint()), button.size())
            assert places.setdefault(command, place) == place
        game.move(rng)
    assert not any(one.intersects(other) for one, other in combinations(places.values(), 2))
    assert offers == {
        frozenset(names.split())
        for names in (
            "",
            "GO_ON",
            "GO_ON COVER",
            "HINT COVER",
            "DRAW STAND HINT",
            "DRAW STAND HINT COVER",
        )
    }


def test_a_click_on_the_boneyard_buys_or_draws(open_window):
    game = open_window(match_with("1-1 1-2 1-3 5-5 0-1"))
    for keys in (["take"], ["1-3", "s", "take"]):
        game.press(*keys)
        game.click_at(game.table.layout.boneyard.center())
        game.wait()
    assert actions(game)[:4] == ["draw", "show 1-3", "stand", "draw"]


def test_the_log_never_runs_ahead_of_the_table(open_window):
    game = open_window(match_with("1-1 1-2 1-3", "", "regular human"), speed="slow")
    game.tap("b")
    assert game.table.animator.running
    assert "bought a tile" not in game.log
    game.screen.page.finish_animation()
    assert game.log.endswith("You bought a tile.")


def test_one_key_skips_the_whole_showdown(open_window):
    game = open_window(match_with("5-5 4-6 4-4 5-6", "", "regular human"), speed="slow")
    game.tap("s")
    game.tap("k")
    running = []
    game.model.happened.connect(lambda: running.append(game.table.animator.running))
    game.wait()
    assert game.wanted is WaitingFor.NEXT_ROUND
    assert set(running) == {False}


def test_a_computers_chair_cannot_be_taken_in_mid_match(open_window):
    """Its habit is part of how the earlier moves are graded."""
    game = open_window(match_file.read(REPORTED / "before-latecomer.t21"))
    assert [choice.text() for choice in game.hand_over_choices()] == ["Ana"]


def test_a_held_key_acts_once_though_its_repeats_are_not_marked(open_window):
    """On a busy X11 machine, each release only shares its time with the next press."""
    game = open_window(match_file.read(REPORTED / "light-hand.t21"), pick_turn_up="always")

    def is_taken(kind, time):
        event = QKeyEvent(kind, Qt.Key.Key_B, Qt.KeyboardModifier.NoModifier, 56, 0, 0)
        event.setTimestamp(time)
        event.ignore()
        QApplication.sendEvent(game.window.windowHandle(), event)
        return event.isAccepted()

    def hold(since):
        for time in range(since, since + 200, 40):
            if not is_taken(QEvent.Type.ShortcutOverride, time):
                game.menu(Command.DRAW)  # As Qt's shortcut would.
            game.wait()
            is_taken(QEvent.Type.KeyRelease, time + 40)

    hold(since=1000)
    assert actions(game).count("draw") == 1
    hold(since=1250)
    assert actions(game).count("draw") == 2
    is_taken(QEvent.Type.KeyRelease, 0)  # Keys that have been through a screen reader have no time.
    assert not is_taken(QEvent.Type.ShortcutOverride, 0)
