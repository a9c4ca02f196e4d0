"""The end of a match, the lobby, and the people who come back."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, QRect, Qt
from PySide6.QtWidgets import QLabel

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.dialogs.person import PersonDialog
from twentyone_qt.engine.actions import parse_action
from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.features.match.stop_dialog import StopDialog
from twentyone_qt.screens.commands import Command

from fitting import assert_widgets_fit
from helpers import MATCHES, match_with, then


def finished(players="human human"):
    """Bo wins 27 on three tiles, and then takes Ana's 2 at the bank."""
    match = match_with(
        "2-3 3-4 4-4 5-5 2-6", "draw, show 2-3, stand, draw, stand", players, rotations=1
    )
    match, _ = match.next_round(stacked("1-1 1-2 5-5"))
    for action in ("stand", "stand"):
        match, _ = match.apply(parse_action(action))
    return match


def at_the_result(open_window, players="human human", **preferences):
    game = open_window(finished(players), **preferences)
    game.press("enter")
    return game


def test_a_lone_persons_result_has_the_story_and_then_the_run_of_matches(open_window):
    game = at_the_result(open_window, "regular human")
    assert game.card.spoken_text[:2] == ["You win the match!", "1. Bo: +29 2. Ana: −29"]
    assert "Chance of winning · You led after every round" in game.card_text
    game.press("a")
    game.skip_the_rules()
    game.menu(Command.STOP)
    assert "You resign" in game.dialog(StopDialog).now.accessibleDescription()
    game.dialog(StopDialog).now.click()
    game.wait_for_records()
    net = 29 + game.match.chips[1] - 500
    assert "Ana wins the match" in game.card_text
    assert f"Bo resigned. · Over these 2 matches: 1 won, +{net} in all." in game.card_text


def test_playing_on_does_not_change_who_is_said_to_have_won(open_window):
    match = then(finished().one_more_rotation(), "1-1 1-2 5-5", "stand, stand")
    match = then(match, "1-1 1-2 1-3 2-2 0-1", "draw, show 1-3, draw, show 2-2, stand, stand")
    game = open_window(match)
    game.press("enter")
    assert game.card.spoken_text[:2] == ["Bo wins the match", "1. Bo: −37 2. Ana: +37"]
    assert "whoever led after round 2" in game.card.subtitle.text()


def test_nobody_owes_a_computer(open_window):
    game = at_the_result(open_window, "human regular")
    assert "Ana: −29" in game.card.podium.accessibleName()
    assert "owe" not in game.card_text


@pytest.mark.parametrize("carried", [(1,), (1, 1)])
def test_a_file_whose_carried_sums_do_not_add_up_is_refused(carried):
    with pytest.raises(InputError, match="carried"):
        replace(finished(), carried=carried)


@pytest.mark.parametrize("size", [(1024, 600), (1366, 768), (1920, 1080)])
def test_neither_a_second_enter_nor_a_second_click_skips_the_result(open_window, monkeypatch, size):
    monkeypatch.setattr("twentyone_qt.screens.screen._MOMENT", 60_000)
    game = open_window(finished(), size=size)
    button = game.button(Command.GO_ON)
    place = QRect(button.mapTo(game.window, QPoint()), button.size())
    game.press("enter", "enter", Qt.Key.Key_Space, "enter")
    assert "Bo wins the match" in game.card_text
    for command in game.card.buttons:
        button = game.button(command)
        assert not place.intersects(QRect(button.mapTo(game.window, QPoint()), button.size()))
    assert_widgets_fit(game)


def test_after_a_moment_enter_presses_the_gold_button(open_window):
    game = at_the_result(open_window)
    ended = game.match
    game.press("enter")
    assert game.match.id != ended.id
    assert not game.match.finished


def test_the_podium_obeys_the_speed_and_a_key_finishes_it(open_window):
    stopped = QAbstractAnimation.State.Stopped
    assert at_the_result(open_window).card.podium.clock.state() == stopped
    game = at_the_result(open_window, speed="fast")
    clock = game.card.podium.clock
    assert clock.duration() == 1300
    assert clock.state() != stopped
    game.press("k")
    assert clock.state() == stopped


def test_an_old_result_leaves_the_match_in_play_to_be_continued(open_window):
    game = open_window(match_with("1-1 1-2"))
    match = game.match
    game.session.files.open(MATCHES / "finished-match-of-two-rotations.t21")
    assert "Seat 1 wins the match" in game.card_text
    game.menu(Command.REPLAY)
    game.press("esc")
    assert "Seat 1 wins the match" in game.card_text
    game.press("esc")
    assert game.match == match
    game.window.close()
    assert open_window().open_match.match == match


def test_a_group_sees_its_tally_at_the_end_and_before_the_next_match(open_window):
    at_the_result(open_window).window.close()
    game = at_the_result(open_window)
    game.qtbot.waitUntil(
        lambda: "This group’s wins so far: 2 for Bo and 0 for Ana" in game.card_text
    )
    game.press("l")
    game.click(Command.PASS_AND_PLAY)
    assert game.card.message.text() == "This group’s wins so far: 2 for Bo and 0 for Ana"


def test_a_record_follows_a_new_name_until_it_is_reset(open_window):
    def statistics(game):
        card = game.filled(Command.STATISTICS)
        card.person.setCurrentIndex(1)
        return card

    def figures(card):
        return {label.text() for label in card.findChildren(QLabel)}

    game = at_the_result(open_window)
    card = statistics(game)
    card.edit.click()
    game.dialog(PersonDialog).name.setText("Bodil")
    game.dialog(PersonDialog).accept()
    game.activate()
    table = game.filled(Command.HISTORY).table
    assert table.index(0, 1).data() == "1. Bodil   2. Ana"
    assert table.index(0, 2).data() == "Bodil won with 529 chips"
    game.press("esc", "esc", "a")
    assert game.match.setup.names == ("Ana", "Bodil")
    game.window.close()

    game = open_window()
    card = statistics(game)
    assert card.person.currentText() == "Bodil"
    assert "3 tiles" in figures(card)
    card.reset.click()
    game.dialog(ConfirmationDialog).accept()
    assert card.person.currentText() == "Bodil"
    assert "3 tiles" not in figures(card)


def test_every_card_is_announced_and_works_by_keyboard(open_window):
    game = open_window(match_with("1-1 1-2", rotations=1))
    heard = []
    game.page.announcer.queued.connect(heard.append)
    game.finish(Random(1))
    game.press(Qt.Key.Key_Tab, Qt.Key.Key_Tab, "enter")
    assert game.match.setup.rotations == 2
    assert len(game.match.rounds) == 3
    game.press("l")
    for words in ("Pass to Ana", "or press 5", "the match\n1. ", "Play again (A)", "Continue"):
        assert words in "\n".join(heard)
