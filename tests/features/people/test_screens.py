"""People, streaks and backups, as the player meets them."""

import shutil
import sys
from datetime import date
from unittest.mock import patch

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.dialogs.person import PersonDialog, RenameQuestion
from twentyone_qt.dialogs.pick_person import ChangePlayerDialog, MergeDialog, SeparateDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.match.stop_dialog import StopDialog
from twentyone_qt.features.people.folder_scan import FolderScan
from twentyone_qt.model.clock import DateWatcher
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file, registry
from twentyone_qt.storage.people import newcomer
from twentyone_qt.storage.sql import Connection

from fitting import assert_widgets_fit
from helpers import ROOT, finished_daily, full_disk, match_with
from puzzle_solver import Solver
from records import close, read_matches, record_of

ANA = newcomer("Ana", ())
BO = newcomer("Bo", (ANA,))
IVORY = Seat("Ivory", "regular")


def december(day):
    return date(2026, 12, day)


@pytest.fixture(autouse=True)
def on_the_23rd(set_date):
    set_date(december(23))


@pytest.fixture
def game(open_window):
    """Ana has finished an earlier release's daily matches on the 21st and the 22nd."""
    game = open_window()
    for day in (21, 22):
        game.open_match.add(finished_daily(december(day), ANA.seat))
    game.wait_for_records()
    return game


def calendar(game):
    game.menu(Command.PUZZLES)
    game.wait_for_records()
    assert_widgets_fit(game)
    return game.card_text


def finish_today(game):
    game.menu(Command.PUZZLES)
    game.press("enter")
    Solver(game).answer_all(0, *[1] * 7)


def statistics(game, name):
    card = game.filled(Command.STATISTICS)
    card.person.setCurrentText(name)
    return card


def rename(game, old, new):
    statistics(game, old).edit.click()
    game.dialog(PersonDialog).name.setText(new)
    game.dialog(PersonDialog).accept()
    game.activate()
    game.press("esc")


def names(game):
    return [person.name for person in game.data.people]


def test_a_question_closes_with_its_match_and_the_next_match_is_untouched(open_window, tmp_path):
    (path := tmp_path / "b.t21").write_bytes(match_file.encode(other := match_with("2-2 2-3")))
    game = open_window(first := match_with("1-1 1-2"))
    first_path, old_model = game.open_match.path, game.model
    game.menu(Command.STOP)
    question = game.dialog(StopDialog)
    game.session.answer_second_start(path)
    assert not question.isVisible()
    old_model.stop_the_match()  # As the question would have.
    assert match_file.read(game.open_match.path) == other
    assert match_file.read(first_path) == first


def test_all_that_a_full_disk_refused_is_saved_once_there_is_room(game, open_window, set_date):
    with full_disk():
        finish_today(game)
        rename(game, "Ana", "Anna")
        game.open_match.add(match_with("1-1 1-2"))
        training = record_of(game.data, ANA)["practice"]
        for title in ("Matches", "Records"):
            assert title in game.banner
    assert game.window.close()
    set_date(december(24))
    again = open_window()
    assert "Playing: Anna\n3 days in a row" in calendar(again)
    assert record_of(again.data, ANA)["practice"] == training
    assert training


def test_nothing_was_lost_is_not_said_when_a_change_was_dropped(open_window, tmp_path):
    (tmp_path / "data").mkdir()
    Connection(tmp_path / "data/records.sqlite").run("PRAGMA user_version = 2")
    game = open_window()
    with full_disk():
        finish_today(game)
    game.data.saves.flush()
    assert game.banner.count("needs a newer Twenty-One") == 1
    assert "Saving works again." in game.banner
    assert "nothing was lost" not in game.banner


def test_a_preference_that_cannot_be_saved_gets_a_message_with_the_cause(open_window, tmp_path):
    game = open_window()
    (tmp_path / "settings.ini").unlink()
    (tmp_path / "settings.ini").mkdir()
    game.menu(Command.SOUND)
    cause = "Permission denied" if sys.platform == "win32" else "Is a directory"
    assert game.banner.startswith(f"Saving failed: {cause}. Not saved: Preferences.")
    assert game.settings.preferences.sound


def test_dailies_that_are_opened_on_a_new_machine_make_a_streak(open_window, tmp_path):
    game = open_window()
    for day in (21, 22, 23):
        path = tmp_path / f"{day}.t21"
        path.write_bytes(match_file.encode(finished_daily(december(day), ANA.seat)))
        game.session.files.open(path)
    assert "Playing: Ana\n3 days in a row" in calendar(game)
    game.press("enter")
    Solver(game)
    assert game.table.annotations.corner[1] == "Just for fun"


def midnight(game, set_date, day):
    set_date(december(day))
    timer = game.card.findChild(DateWatcher).timer
    assert timer.isActive()
    timer.timeout.emit()


def test_the_lobby_and_the_calendar_follow_the_date(game, set_date):
    finish_today(game)
    game.press("l")
    assert "7 of 8 right" in game.card_text
    midnight(game, set_date, 24)
    assert "3 days in a row" in game.card_text
    assert "December 24, 2026" in calendar(game)
    midnight(game, set_date, 25)
    assert "The streak has ended (best: 3)" in game.card_text
    assert "December 25, 2026" in game.card_text


def test_today_is_today_even_in_the_instant_after_midnight(game, set_date):
    calendar(game)
    set_date(december(24))
    game.press("enter")
    Solver(game).answer(True)
    assert record_of(game.data, ANA)["days"][december(24)].results == (True,)


def change_player(game, name):
    game.click(Command.CHANGE_PLAYER)
    game.dialog(ChangePlayerDialog).list.setCurrentText(name)
    game.dialog(ChangePlayerDialog).accept()
    game.activate()


def test_each_person_has_their_own_try_and_streak(game):
    game.start_match(Setup((BO.seat, IVORY)))
    assert "Playing: Ana\n2 days in a row" in calendar(game)
    change_player(game, "Bo")
    assert "Playing: Bo\nNo streak yet" in game.card_text
    game.press("enter")
    Solver(game).answer(False)
    assert "Playing: Bo" in calendar(game)
    change_player(game, "Ana")
    game.press("enter")
    Solver(game).answer(True)
    tries = [record_of(game.data, one)["days"][december(23)].results for one in (BO, ANA)]
    assert tries == [(False,), (True,)]


def test_the_puzzles_can_be_given_to_somebody_new(game):
    calendar(game)
    game.press("p")
    game.dialog(ChangePlayerDialog).new_person.click()
    game.dialog(PersonDialog).name.setText("Cy")
    game.dialog(PersonDialog).accept()
    game.activate()
    game.press("d")
    Solver(game).answer(False)
    assert game.table.setup.names[0] == "Cy"
    missed = [len(record_of(game.data, one)["practice"]) for one in game.data.people]
    assert missed == [0, 1]


def test_continue_returns_to_the_unfinished_match_after_the_puzzles(open_window):
    game = open_window(unfinished := match_with("1-1 1-2"))
    finish_today(game)
    game.press("l", "enter")
    assert game.match == unfinished
    game.window.close()
    again = open_window()
    again.press("enter")
    assert again.match == unfinished


@pytest.mark.parametrize("answer", ["rename", "somebody new"])
def test_another_name_at_a_seat_is_asked_about(game, answer):
    game.menu(Command.NEW_MATCH)
    game.type_name(0, "Cy")
    question = game.dialog(RenameQuestion)
    assert question.text.text().startswith("Is Cy the same person as Ana?")
    question.accept() if answer == "rename" else question.new_person.click()
    game.card.buttons[Command.GO_ON].click()
    seat = game.match.setup.seats[0]
    assert seat.name == "Cy"
    assert (seat.person == ANA.id) == (answer == "rename")
    assert names(game) == (["Cy"] if answer == "rename" else ["Ana", "Cy"])


def test_a_new_name_reaches_the_table_and_its_file(game):
    game.open_match.open(Match.begin(Setup((ANA.seat, IVORY))))
    game.wait()
    rounds = game.match.rounds
    rename(game, "Ana", "Anna")
    assert game.table.setup.names == ("Anna", "Ivory")
    assert game.match.rounds == rounds
    assert match_file.read(game.open_match.path) == game.match
    assert not game.match.diverged


def test_people_are_merged_and_removed_after_a_question_about_their_matches(game):
    game.data.write(registry.save, [BO, newcomer("Anna", ())])
    dialog = statistics(game, "Ana")
    dialog.merge.click()
    merging = game.dialog(MergeDialog)
    assert merging.list.currentIndex() == -1
    assert not merging.buttons.button(merging.buttons.StandardButton.Ok).isEnabled()
    merging.list.setCurrentText("Anna")
    assert "matches, stars and puzzles of Ana will count for Anna" in merging.text.text()
    QApplication.processEvents()
    assert merging.text.visibleRegion().boundingRect() == merging.text.rect()
    assert merging.text.height() >= merging.text.heightForWidth(merging.text.width())
    assert merging.buttons.button(merging.buttons.StandardButton.Cancel).isDefault()
    merging.accept()
    assert names(game) == ["Bo", "Anna"]
    assert dialog.person.currentText() == "Anna"
    dialog.separate.click()
    QTest.keyClick(game.dialog(SeparateDialog).list, Qt.Key.Key_Return)
    assert names(game) == ["Bo", "Anna"]  # Enter cancels.
    dialog.separate.click()
    assert game.dialog(SeparateDialog).list.currentText() == "Ana"
    game.dialog(SeparateDialog).accept()
    assert names(game) == ["Ana", "Bo", "Anna"]
    assert dialog.separate.isHidden()
    for name in ("Bo", "Anna", "Ana"):
        dialog.person.setCurrentText(name)
        dialog.remove.click()
        assert "Their matches stay in the history" in game.dialog(ConfirmationDialog).text.text()
        game.dialog(ConfirmationDialog).accept()
        assert name not in names(game)
    assert dialog.person.count() == 0
    assert not dialog.remove.isEnabled()


def test_people_who_sat_at_one_table_cannot_be_merged(game):
    game.data.write(registry.save, [BO, newcomer("Anna", ())])
    game.open_match.add(Match.begin(Setup((ANA.seat, BO.seat))))
    statistics(game, "Ana").merge.click()
    people = game.dialog(MergeDialog).list
    assert [people.itemText(row) for row in range(people.count())] == ["Anna"]


@pytest.mark.parametrize("button", ["reset", "remove"])
def test_a_question_names_all_that_will_go(game, button):
    getattr(statistics(game, "Ana"), button).click()
    question = game.dialog(ConfirmationDialog).text.text()
    for thing in ("statistics", "rating", "stars", "daily results", "streak", "practice"):
        assert thing in question


@pytest.mark.parametrize("command", [Command.STATISTICS, Command.HISTORY])
def test_totals_are_marked_as_incomplete_until_the_folder_has_been_read(
    open_window, tmp_path, command
):
    shutil.copytree(ROOT / "tests/released/611e826/data/matches", tmp_path / "data/matches")
    with patch.object(FolderScan, "start"):
        game = open_window()
        game.menu(command)
    assert game.card.notice.isVisible()
    assert "Not complete yet: the matches are still being read." in game.card.spoken_text
    assert "No matches yet" not in game.card_text
    read_matches(game.data)
    assert not game.card.notice.isVisible()
    assert "Ana" in " ".join(game.card.spoken_text)


def test_a_recovery_is_told_in_the_banner_and_quitting_keeps_a_copy(game, open_window):
    finish_today(game)
    game.window.close()
    close(game.data)
    game.data.database.path.unlink()
    again = open_window()
    assert again.banner.startswith("The records were missing. They are back as they were at ")
    assert "3 days in a row" in calendar(again)
