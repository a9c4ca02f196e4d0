"""People, streaks and backups, as the player meets them."""

import json
import shutil
from datetime import date

import pytest
from PySide6.QtWidgets import QFileDialog

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.dialogs.person import PersonDialog, RenameQuestion
from twentyone_qt.dialogs.pick_person import ChangePlayerDialog, MergeDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.features.backup.dialog import BackupDialog
from twentyone_qt.features.match.stop_dialog import StopDialog
from twentyone_qt.model.clock import DateWatcher
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file
from twentyone_qt.storage.people import newcomer

from driver import Driver, Solver, assert_widgets_fit
from helpers import ROOT, finished_daily, full_disk, match_with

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
    game.data.index.refresh()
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
    return [person.name for person in game.data.registry.people]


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
        training = game.data.practice.progress_of(ANA)
        for title in ("Matches", "Daily puzzles", "People", "Practice"):
            assert title in game.banner
    assert game.window.close()
    set_date(december(24))
    again = open_window()
    assert "Playing: Anna\n3 days in a row" in calendar(again)
    assert again.data.practice.progress_of(ANA) == training
    assert training.missed


def test_nothing_was_lost_is_not_said_when_a_change_was_dropped(open_window, tmp_path):
    (tmp_path / "data").mkdir()
    for name in ("people.json", "daily.json"):
        (tmp_path / "data" / name).write_text(json.dumps({"version": 2}))
    game = open_window()
    with full_disk():
        finish_today(game)
    game.data.saves.flush()
    assert game.banner.count("needs a newer Twenty-One") == 2
    assert "Saving works again." in game.banner
    assert "nothing was lost" not in game.banner


def test_a_preference_that_cannot_be_saved_gets_a_message_with_the_cause(open_window, tmp_path):
    game = open_window()
    (tmp_path / "settings.ini").unlink()
    (tmp_path / "settings.ini").mkdir()
    game.menu(Command.TILE_COUNT)
    assert game.banner.startswith("Saving failed: Is a directory. Not saved: Preferences.")
    assert game.settings.preferences.tile_count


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
    assert game.data.dailies.days_of(ANA)[december(24)].answers == (True,)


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
    tries = [game.data.dailies.days_of(one)[december(23)].answers for one in (BO, ANA)]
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
    missed = [len(game.data.practice.progress_of(one).missed) for one in game.data.registry.people]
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
    game.menu(Command.GO_ON)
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
    assert game.match.counts


def test_people_are_merged_and_removed_after_a_question_about_their_matches(game):
    game.data.registry.save(BO, newcomer("Anna", ()))
    dialog = statistics(game, "Ana")
    dialog.merge.click()
    merging = game.dialog(MergeDialog)
    assert merging.list.currentIndex() == -1
    assert not merging.buttons.button(merging.buttons.StandardButton.Ok).isEnabled()
    merging.list.setCurrentText("Anna")
    assert "matches, stars and puzzles of Ana will count for Anna" in merging.text.text()
    merging.accept()
    assert names(game) == ["Bo", "Anna"]
    assert dialog.person.currentText() == "Anna"
    for name in ("Bo", "Anna"):
        dialog.person.setCurrentText(name)
        dialog.remove.click()
        assert "Their matches stay in the history" in game.dialog(ConfirmationDialog).text.text()
        game.dialog(ConfirmationDialog).accept()
        assert name not in names(game)
    assert dialog.person.count() == 0
    assert not dialog.remove.isEnabled()


def test_people_who_sat_at_one_table_cannot_be_merged(game):
    game.data.registry.save(BO, newcomer("Anna", ()))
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


def through_the_menu(game, command, path):
    game.menu(command)
    chooser = game.dialog(QFileDialog)
    chooser.close()
    chooser.fileSelected.emit(str(path))
    dialog = game.dialog(BackupDialog)
    game.qtbot.waitUntil(dialog.progress.isHidden, timeout=30_000)
    report = dialog.report.text()
    dialog.reject()
    game.activate()
    return report


def test_moving_to_a_new_machine(qtbot, open_window, tmp_path):
    old_home = shutil.copytree(ROOT / "tests/released/228bd2a", tmp_path / "old")
    old = Driver(qtbot, old_home)
    report = through_the_menu(old, Command.BACK_UP, tmp_path / "moving")
    assert report.startswith("moving.zip holds the people")
    assert report.endswith("Matches in it: 6.")
    game = open_window()
    report = through_the_menu(game, Command.RESTORE, tmp_path / "moving.zip")
    assert report == "The backup is restored. Matches added or brought up to date: 6."
    assert "Round 2 of 4" in game.card_text
    assert "Playing: Anna\n3 days in a row" in calendar(game)


def test_a_backup_or_a_restore_that_fails_says_why(game, qtbot, tmp_path):
    path = tmp_path / "backup.zip"
    with full_disk():
        report = through_the_menu(game, Command.BACK_UP, path)
    assert report == "backup.zip could not be written: File too large."
    report = through_the_menu(game, Command.RESTORE, tmp_path / "settings.ini")
    assert report.endswith("nothing was changed: it is damaged, or is not a zip file.")
    through_the_menu(game, Command.BACK_UP, path)
    other = Driver(qtbot, tmp_path / "other")
    with full_disk():
        report = through_the_menu(other, Command.RESTORE, path)
    assert "File too large" in report
    assert "Only a part of the backup was restored" in report
