"""Backing up and restoring, from the menu."""

import shutil
from datetime import date

from PySide6.QtWidgets import QFileDialog

from twentyone_qt.features.backup.dialog import BackupDialog
from twentyone_qt.screens.commands import Command

from driver import Driver
from helpers import ROOT, contents_of, full_disk, match_with

BACKUP = ROOT / "tests/backups/611e826.zip"


def choose(game, command, path):
    game.menu(command)
    chooser = game.dialog(QFileDialog)
    chooser.close()
    chooser.fileSelected.emit(str(path))
    return report(game)


def report(game):
    dialog = game.dialog(BackupDialog)
    game.qtbot.waitUntil(dialog.progress.isHidden, timeout=30_000)
    return dialog.report.text()


def go_ahead(game):
    game.dialog(BackupDialog).go_ahead.click()
    return report(game)


def close(game):
    game.dialog(BackupDialog).reject()
    game.activate()


def test_moving_to_a_new_machine(qtbot, open_window, tmp_path, set_date):
    set_date(date(2026, 12, 24))
    old = Driver(qtbot, shutil.copytree(ROOT / "tests/released/228bd2a", tmp_path / "old"))
    written = choose(old, Command.BACK_UP, tmp_path / "moving")
    assert written.startswith("moving.zip holds the people")
    assert written.endswith("Matches in it: 6.")
    close(old)
    game = open_window()
    assert choose(game, Command.RESTORE, tmp_path / "moving.zip").split("\n• ") == [
        "Restoring this backup adds:",
        "People: Anna and Bo",
        "Matches, new or played further: 6",
        "Daily results: 4",
        "The preferences that you have not set here",
    ]
    assert go_ahead(game) == "The backup is restored."
    close(game)
    assert "Round 2 of 4" in game.card_text
    assert "Anna · 3 days in a row" in game.card_text


def test_closing_the_preview_changes_nothing_and_the_match_can_be_continued(open_window, tmp_path):
    game = open_window(match := match_with("1-1 1-2"))
    game.wait_for_records()
    before = contents_of(tmp_path / "data")
    choose(game, Command.RESTORE, BACKUP)
    close(game)
    assert contents_of(tmp_path / "data") == before
    game.press("enter")
    assert game.match == match


def test_a_backup_or_a_restore_that_fails_says_why_and_that_nothing_changed(open_window, tmp_path):
    game = open_window()
    with full_disk():
        failed = choose(game, Command.BACK_UP, tmp_path / "backup.zip")
    assert failed == "backup.zip could not be written: File too large."
    close(game)
    refused = choose(game, Command.RESTORE, tmp_path / "settings.ini")
    assert refused.endswith("nothing was changed: it is damaged, or is not a zip file.")
    close(game)
    choose(game, Command.RESTORE, BACKUP)
    with full_disk():
        assert go_ahead(game).endswith("nothing was changed: File too large.")
    assert (game.data.people, game.history.stamps()) == ((), {})
