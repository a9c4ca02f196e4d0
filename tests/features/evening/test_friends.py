"""An evening with friends, in the window."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from twentyone_qt.features.match.rules_sheet import RulesSheet
from twentyone_qt.features.match.stop_dialog import StopDialog
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file, registry
from twentyone_qt.storage.people import newcomer

from fitting import assert_widgets_fit
from helpers import match_with, setup_for, then
from records import grades


def first_match(**stakes):
    """At 5 a tile, Bo wins 135 on three tiles, and then takes Ana's 10 at the bank."""
    actions = "draw, show 2-3, stand, draw, stand"
    match = match_with("2-3 3-4 4-4 5-5 2-6", actions, rotations=1, tile_price=5, **stakes)
    started = datetime.now(UTC).replace(microsecond=0) - timedelta(minutes=10)
    return replace(then(match, "1-1 1-2 5-5", "stand, stand"), started=started)


def at_the_result(open_window, match):
    game = open_window(match)
    game.press("enter")
    return game


def table(game):
    game.wait_for_records()
    return game.card.table.spoken_text


def stop_now(game):
    game.press("q")
    game.dialog(StopDialog).now.click()
    game.activate()


def click_seat(game, seat):
    game.click_at(game.table.layout.seats[seat].face.center())
    return QApplication.activePopupWidget()


def pick(game, menu, entry):
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(entry).center())
    game.activate()
    game.wait()


def test_the_result_has_tonights_table_and_who_pays_whom(open_window):
    game = at_the_result(open_window, first_match(currency="$"))
    assert table(game) == [
        "Tonight · 1 match",
        "Bo: Matches won 1, Up or down +$145",
        "Ana: Matches won 0, Up or down −$145",
        "Ana owes Bo $145.",
    ]
    assert_widgets_fit(game)


def test_the_best_play_is_praised_and_nobody_is_marked_down(open_window):
    game = at_the_result(open_window, first_match())
    game.qtbot.waitUntil(lambda: "Best play" in game.card_text, timeout=30_000)
    assert game.card.subtitle.text() == "Best play: Ana stood on 18 in round 1."
    assert "mistake" not in game.card_text


def test_people_come_and_go_and_the_table_survives_a_stop_and_a_restart(open_window):
    game = at_the_result(open_window, replace(first_match(currency="$"), carried=(45, -45)))
    game.wait_for_records()
    chairs = game.card.seating.chairs
    game.click_window(game.middle_of(chairs[0].leave))
    assert game.card.message.text() == "A match needs at least two players."
    game.press("a")
    game.click_window(game.middle_of(chairs[2].name))
    QTest.keyClicks(game.window.focusWidget(), "Cy")
    game.press("enter")
    assert game.match.finished  # That Enter only seated her.
    game.press("enter")
    assert game.match.setup.names == ("Bo", "Cy")
    assert "New to the game, Cy?" in game.card_text
    game.press("enter")
    stop_now(game)
    moved = game.match.chips[0] - 500  # Not 0 only if the first hand was dealt bust.
    tonight = table(game)
    assert "Nobody wins this match" in game.card_text
    assert tonight[:2] == [
        "Tonight · 2 matches",
        f"Bo: Matches won 1, Brought forward −$45, Up or down +${100 + moved}",
    ]
    assert "Ana: Matches won 0, Brought forward +$45, Up or down −$100" in tonight
    game.window.close()

    game = open_window()
    game.wait_for_records()
    game.click(Command.CONTINUE)
    assert table(game) == tonight
    rows = game.filled(Command.HISTORY).table
    assert [rows.index(row, 0).data().split("\n")[1] for row in (0, 1)] == [
        "Match 2 of 2",
        "Match 1 of 2",
    ]
    assert rows.index(0, 2).data() == "Stopped, with no winner"


def test_a_click_on_a_seat_hands_it_over_and_whoever_has_left_is_not_seated_again(open_window):
    game = open_window(match_with("1-1 1-2 2-2 2-3", players="human " * 3 + "regular", rotations=1))
    assert click_seat(game, 3) is None
    menu = click_seat(game, 2)
    assert menu.actions()[1].text() == "Let a computer play for Cy: Regular"
    pick(game, menu, menu.actions()[1])
    menu = click_seat(game, 2)
    assert menu.actions()[0].text() == "Give the seat back to Cy"
    pick(game, menu, menu.actions()[0])
    assert game.match.setup.active_human_seats == (0, 1, 2)
    menu = click_seat(game, 1)
    pick(game, menu, menu.actions()[0])
    game.finish(Random(1))
    assert any(line.startswith("Bo: ") for line in table(game))
    game.press("a")
    assert game.match.setup.names == ("Ana", "Cy", "Di")


def test_a_win_with_a_stand_ins_help_is_still_tonights_win(open_window):
    game = at_the_result(open_window, first_match().hand_over(1, "master").hand_over(1, None))
    assert "Bo: Matches won 1, Up or down +145" in table(game)


def test_enter_alone_never_stops_a_match(open_window):
    game = open_window(match := match_with("1-1 1-2"))
    game.press("q")
    dialog = game.dialog(StopDialog)
    assert "nobody wins" in dialog.now.accessibleDescription()
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert not dialog.isVisible()
    assert game.match == match


def test_somebody_can_join_a_person_who_played_alone(open_window):
    game = at_the_result(open_window, first_match(players="regular human"))
    game.click(Command.JOIN)
    game.type_name(2, "Cy")
    game.click(Command.REMATCH)
    game.skip_the_rules()
    stop_now(game)
    assert table(game)[0] == "Tonight · 2 matches"
    assert len(table(game)) == 1 + 3


def test_the_rules_are_offered_only_to_somebody_who_has_never_played(open_window):
    game = open_window()
    game.settings.set_last_setup(setup_for("human regular", tile_price=5, rotations=1))
    game.menu(Command.NEW_MATCH)
    game.press("enter")
    assert isinstance(game.card, RulesSheet)
    assert not game.match.rounds
    game.press("esc")
    assert game.match.rounds
    game.finish(Random(1))
    game.wait_for_records()
    game.press("a")
    assert game.card is None
    assert game.match.rounds


def test_a_chair_with_hints_gets_one_at_every_turn_and_the_others_get_none(open_window):
    match = match_with("1-1 1-2 2-2 2-3", players="human " * 3)
    seats = list(match.setup.seats)
    seats[1] = replace(seats[1], always_hinted=True)
    game = open_window(replace(match, setup=replace(match.setup, seats=tuple(seats))))
    assert not game.match.hinted  # Nothing is said before the owner has the machine.
    game.press("take")
    game.qtbot.waitUntil(lambda: game.prompt.startswith("I’d buy"), timeout=30_000)
    game.press("s", "take")
    assert game.wanted is WaitingFor.DECISION
    assert game.match.hinted == {(1, 0)}


def test_an_open_table_is_reviewed_but_left_out_of_the_rating(open_window):
    game = at_the_result(open_window, first_match(open_table=True))
    game.wait_for_records()
    [ana, _] = game.data.people
    assert grades(game.data, ana) == []
    game.press("r", "enter")
    game.qtbot.waitUntil(lambda: "1 clear mistake" in game.card_text, timeout=30_000)
    game.press("enter")
    game.qtbot.waitUntil(lambda: bool(game.table.annotations.verdict), timeout=30_000)
    assert game.table.annotations.verdict[0] is False


def test_an_export_from_before_a_stop_opens_at_the_result(open_window, tmp_path):
    game = open_window(match_with("1-1 1-2", players="regular human"))
    (path := tmp_path / "export.t21").write_bytes(match_file.encode(game.match))
    stop_now(game)
    game.session.files.open(path)
    assert "Bo resigned." in game.card_text
    game.open_match.open(game.match)  # As a restore can leave it.
    game.wait()
    assert game.wanted is WaitingFor.NOTHING


def test_a_chair_stays_empty_over_the_lobby_a_new_name_and_a_removal(open_window):
    match = replace(match_with("1-1 1-2", players="human " * 4), started=first_match().started)
    game = open_window(match)
    stop_now(game)
    game.wait_for_records()
    game.data.choose_player(newcomer("Gran", ()))
    game.card.seating.chairs[2].leave.click()
    game.press("l")
    game.click(Command.CONTINUE)
    assert game.card.seating.plan.names == ("Ana", "Bo", "Di")
    ana, bo, *_ = game.data.people
    game.menu(Command.STATISTICS)
    game.data.write(registry.save, [ana.changed("Anna", ana.colour, ana.emblem)])
    game.data.write(registry.remove, bo.id)
    game.press("esc", "a")
    assert game.match.setup.names == ("Anna", "Di")


def test_once_somebody_has_left_the_match_cannot_be_played_on(open_window):
    game = at_the_result(open_window, first_match())
    game.card.seating.chairs[0].leave.click()
    assert not game.actions.is_available(Command.ONE_MORE_ROTATION)
    assert not game.button(Command.ONE_MORE_ROTATION).isEnabled()


def test_during_the_showdown_a_click_only_hurries_and_a_stop_calls_nothing_off(open_window):
    game = open_window(match_with("5-5 4-6 6-6", "stand"), speed="slow")
    game.press("take")
    game.tap("s")
    assert game.model.watching
    assert click_seat(game, 0) is None
    game.press("q")
    meaning = game.dialog(StopDialog).now.accessibleDescription()
    assert meaning == "Not everybody has banked, so nobody wins."
