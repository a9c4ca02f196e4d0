import json
import os
import shutil
import sys
import warnings
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit

from twentyone_qt.dialogs.common import ConfirmationDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.features.people.folder_scan import FolderScan
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file

from helpers import MATCHES, finish_background_work, full_disk, match_with, setup_for

FINISHED = MATCHES / "finished-match-of-two-rotations.t21"


def saved(game):
    return match_file.read(game.open_match.path)


def test_the_next_start_is_at_the_same_decision_behind_the_curtain(open_window):
    game = open_window(match_with("1-1 1-2 1-3"))
    game.press("take", "b")
    match = game.model.match
    assert saved(game) == match
    game.window.close()
    again = open_window()
    assert "Round 1 of 6" in again.card_text
    again.press("enter")
    assert again.model.match == match
    assert again.wanted is WaitingFor.HAND_OFF
    assert again.readable == set()
    assert "Bo bought a tile." in again.log


@pytest.mark.parametrize("lock", ["", "1\ntwentyone\nanother-host\n"], ids=["empty", "elsewhere"])
def test_a_lock_that_the_first_release_left_shuts_nobody_out_even_on_a_full_disk(open_window, lock):
    game = open_window(match_with("1-1 1-2"))
    match, path = game.match, game.open_match.path
    game.window.close()
    path.with_name(f"{path.name}.lock").write_text(lock)
    again = open_window()
    with full_disk():
        again.press("enter")
    assert again.match == match
    assert "File too large" in again.banner


def drop(game, dragged):
    either = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    how = (either, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    # Qt 6.12 asks for a QPointF here, which earlier versions refuse.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        entering = QDragEnterEvent(QPoint(9, 99), *how)
    for event in (entering, QDropEvent(QPointF(9, 99), *how)):
        assert event.proposedAction() == Qt.DropAction.MoveAction
        QApplication.sendEvent(game.window, event)
        assert event.isAccepted()
        assert event.dropAction() == Qt.DropAction.CopyAction
    QApplication.processEvents()
    game.wait()


def test_a_drop_in_mid_turn_leaves_nothing_of_the_old_table(open_window, tmp_path):
    match, path, dragged = (
        match_with("3-3 3-4", "", "regular human"),
        tmp_path / "a.t21",
        QMimeData(),
    )
    path.write_bytes(match_file.encode(match))
    dragged.setUrls([QUrl.fromLocalFile(path)])
    clean = open_window(match).view.grab().toImage()
    game = open_window(match_with("1-1 1-2 1-3", "", "regular human regular"))
    game.tap("b")
    drop(game, dragged)
    assert game.view.grab().toImage() == clean


def test_an_export_gets_its_suffix_and_the_folder_is_remembered(open_window, tmp_path):
    game = open_window(match_with("1-1 1-2"))
    (folder := tmp_path / "kept").mkdir()
    for _ in range(2):
        game.menu(Command.EXPORT)
        dialog = game.dialog(QFileDialog)
        started_in = dialog.directory().path()
        dialog.fileSelected.emit(str(folder / "Me vs. Master"))
        dialog.close()
    assert [path.name for path in folder.iterdir()] == ["Me vs. Master.t21"]
    assert started_in == folder.as_posix()
    assert game.dialog(ConfirmationDialog).windowTitle() == "Export Match"


def test_moves_made_on_a_full_disk_outlast_a_new_match(open_window):
    game = open_window(match_with("1-1 1-2 1-3", "", "regular human"))
    path = game.open_match.path
    with full_disk():
        game.press("b", "1")
        earlier = game.match
        game.open_match.open(match_with("2-2 2-3"))
    game.wait()
    game.press("take", "s")
    assert match_file.read(path) == earlier


def test_a_deleted_match_takes_its_accuracy_with_it(open_window, tmp_path):
    game = open_window(match_file.read(FINISHED))
    old = {
        game.match.id: {
            "rounds": len(game.match.rounds),
            "by_name": {"Seat 1": 0.85, "Seat 2": 0.85},
        }
    }
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/accuracies.json").write_text(json.dumps(old))
    path, game = game.open_match.path, open_window()
    game.filled(Command.STATISTICS)
    assert "85%" in game.card_text
    game.open_match.delete(path)
    game.wait_for_records()
    assert "85%" not in game.card_text


def test_an_unreadable_folder_of_matches_is_named_and_the_game_runs(open_window, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/matches").write_text("not a folder")
    game = open_window()
    with pytest.raises(OSError) as refusal:  # Each system has its own words.
        os.scandir(tmp_path / "data/matches")
    assert game.banner == f"The folder of matches cannot be read: {refusal.value.strerror}."
    game.start_match(setup_for("human regular"))
    assert game.match.rounds


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_match_whose_file_name_is_no_text_is_listed_and_played(open_window, tmp_path):
    match = match_with("1-1 1-2", "", "regular human")
    (folder := tmp_path / "data/matches").mkdir(parents=True)
    (folder / os.fsdecode(b"caf\xe9.t21")).write_bytes(match_file.encode(match))
    game = open_window()
    game.filled(Command.HISTORY)
    game.press("enter", "s")
    assert saved(game) == game.match
    assert game.banner == ""


def test_a_dropped_file_is_copied_in_and_never_changed(open_window, tmp_path):
    path = shutil.copy(MATCHES / "waiting-for-a-tile-to-be-shown.t21", tmp_path / "对局.t21")
    before, game, dragged = path.read_bytes(), open_window(), QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path)])
    drop(game, dragged)
    game.press("take", "1")
    game.session.files.open(path)
    assert len(saved(game).rounds[0].actions) == 2
    assert path.read_bytes() == before
    assert len(game.history.stamps()) == 1


def test_export_and_open_through_the_dialogs(open_window, tmp_path):
    game = open_window(match_with("1-1 1-2", "", "regular human"))
    match, path = game.model.match, tmp_path / "out.t21"
    game.menu(Command.EXPORT)
    game.dialog(QFileDialog).fileSelected.emit(str(path))
    game.dialog(QFileDialog).close()
    game.open_match.open(match_with("2-2 2-3"))
    game.menu(Command.OPEN)
    game.dialog(QFileDialog).fileSelected.emit(str(path))
    assert game.model.match == match_file.read(path) == match


def test_a_bad_file_gets_a_message_and_the_match_goes_on(open_window, tmp_path):
    game = open_window(match_with("1-1 1-2"))
    model, path = game.model, tmp_path / "bad.t21"
    path.write_text(FINISHED.read_text().replace("show 0-5", "show 6-6"))
    game.session.files.open(path)
    assert "bad.t21 cannot be opened" in game.banner
    assert "round 1, action 5" in game.banner
    assert game.model is model


def test_a_damaged_last_match_or_setting_does_not_stop_the_start(open_window, tmp_path):
    game = open_window(match_with("1-1 1-2"))
    path = game.open_match.path
    game.window.close()
    path.write_text("{")
    assert "truncated" in open_window().banner
    path.unlink()
    (tmp_path / "settings.ini").write_text("[General]\nvolume=loud\n")
    again = open_window()
    assert "back to their defaults" in again.banner
    assert "Twenty-One" in again.card_text


def test_on_a_full_disk_play_goes_on_and_saving_resumes(open_window):
    game = open_window(match_with("1-1 1-2 1-3", "", "regular human"))
    before = saved(game)
    with full_disk():
        game.press("b")
    assert "Saving failed: File too large" in game.banner
    assert saved(game) == before
    game.press("1")
    assert saved(game) == game.model.match
    assert "Saving works again" in game.banner


def test_matches_that_could_not_be_saved_are_not_lost(open_window, tmp_path):
    (tmp_path / "data").write_text("not a folder")
    game = open_window(match_with("1-1 1-2"))
    game.open_match.open(match_with("2-2 2-3"))
    assert not game.window.close()
    assert "quit again" in game.banner
    (tmp_path / "data").unlink()
    assert game.window.close()
    assert len(game.history.stamps()) == 2


def test_a_match_is_replayed_once_on_opening(open_window, monkeypatch):
    open_window(match_with("1-1 1-2")).window.close()
    finish_background_work()
    # The scan of the folder may read the same file at the same moment, on its own thread.
    monkeypatch.setattr(FolderScan, "start", lambda _: None)
    match_file.decode.cache_clear()
    dealt, deal = [], Match.next_round
    monkeypatch.setattr(Match, "next_round", lambda *how: dealt.append(how) or deal(*how))
    again = open_window()
    again.press("enter")
    assert again.match.rounds
    assert len(dealt) == 1


def test_the_history_lists_resumes_and_deletes(open_window):
    game = open_window(Match.begin(setup_for(), "typed"))
    typed = game.model.match
    game.session.files.open(FINISHED)
    (game.history.folder / "bad.t21").write_text("[]")

    def select(words):
        card = game.filled(Command.HISTORY)
        table = card.table
        results = [table.index(row, 2).data() for row in range(table.rowCount())]
        [row] = [row for row, text in enumerate(results) if words in text]
        card.list.setCurrentIndex(table.index(row, 0))
        return card

    card = select("Cannot be opened: it is not a Twenty-One match")
    assert not card.buttons[Command.GO_ON].isEnabled()
    select("Unfinished: 0 of 6 rounds (typed deal code)")
    game.click(Command.GO_ON)
    assert game.model.match == typed
    select("Seat 1 won with 228,500 chips").replay.click()
    assert game.prompt.startswith("Replay: Round 1")
    card = select("typed deal code")
    card.delete.click()
    game.dialog(ConfirmationDialog).accept()
    game.wait_for_records()
    assert len(game.history.stamps()) == game.card.table.rowCount() == 2
    assert game.open_match.match is None
    game.menu(Command.LEAVE)
    assert "Blackjack with dominoes" in game.card_text


def test_the_statistics_show_a_persons_record(open_window):
    game = open_window(match_file.read(FINISHED))
    texts = [label.text() for label in game.filled(Command.STATISTICS).findChildren(QLabel)]
    assert {"Matches won:", "1", "6 tiles", "0 of 36"} <= set(texts)


def test_replay_steps_both_ways_and_never_uncovers_the_round_in_progress(open_window):
    match, _ = match_with("2-3 3-4 4-4 5-5 2-6", "draw, show 2-3, stand, draw, stand").next_round()
    game = open_window(match)
    game.menu(Command.REPLAY)
    seen = []
    for _ in range(20):
        seen.append((game.prompt, game.readable))
        game.press(Qt.Key.Key_Right)
    assert seen[1] == ("Replay: Bo bought 2-3 and 3-4.", {"2-3", "3-4"})
    assert seen[-1] == ("Replay: The round is settled.", {"2-3", "3-4", "4-4", "5-5", "2-6"})
    for earlier in reversed(seen[: seen.index(seen[-1])]):
        game.press(Qt.Key.Key_Left)
        assert (game.prompt, game.readable) == earlier
    game.press(Qt.Key.Key_End)
    assert (game.prompt, game.readable) == seen[-1]
    game.press(Qt.Key.Key_Home)
    game.repeat(Qt.Key.Key_Right)
    assert (game.prompt, game.readable) == seen[1]
    QTest.wheelEvent(game.window.windowHandle(), QPointF(500, 200), QPoint(0, -240))
    assert (game.prompt, game.readable) == seen[3]
    game.press("esc")
    assert game.model.match == match
    assert game.wanted is WaitingFor.HAND_OFF


def test_the_boneyard_is_shown_only_after_a_round(open_window):
    game = open_window(match_with("5-5 4-6 4-4 5-6", "", "regular human"))
    game.press("y")
    assert game.card is None
    game.press("s", "y")
    assert "Next would have come 0-0, 0-1, and 0-2." in game.card_text
    game.press("enter")
    assert game.card is None
    assert game.wanted is WaitingFor.NEXT_ROUND


def test_the_deal_code_comes_at_the_end_and_gives_the_same_tiles_again(open_window):
    game = open_window(Match.begin(setup_for("human regular", rotations=1)))
    assert not game.page.findChildren(QLineEdit)
    game.finish(Random(1))
    first = game.match
    game.click(Command.DEAL_CODE)
    game.start_match(first.setup, f" {game.card.findChild(QLineEdit).text()} ")
    game.finish(Random(2))
    second = game.match
    assert [r.boneyard for r in second.rounds] == [r.boneyard for r in first.rounds]
    assert second.first_banker == first.first_banker
    assert second.deal_typed


def test_an_unsaved_match_can_be_resumed_and_quitting_warns_again_after_more_play(open_window):
    first = match_with("1-1 1-2 1-3", "", "regular human")
    game = open_window(first)
    with full_disk():
        game.press("b")
        game.open_match.open(match_with("2-2 2-3"))
        game.open_match.open(first)
        game.wait()
        assert len(game.model.match.rounds[0].actions) == 1
        assert not game.window.may_close()
        game.press("1")
        assert not game.window.may_close()
