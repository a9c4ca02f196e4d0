import shutil
import signal
from contextlib import contextmanager
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit

from twentyone_qt.dialogs.chart import Chart
from twentyone_qt.dialogs.common import Confirmation
from twentyone_qt.dialogs.history import HistoryDialog
from twentyone_qt.dialogs.statistics import StatisticsDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.model.game import Wanted
from twentyone_qt.storage import match_file
from twentyone_qt.window.commands import Command

from helpers import MATCHES, match_with, setup_for

FINISHED = MATCHES / "finished-match-of-two-rotations.t21"


def saved(game):
    return match_file.read(game.open_match.autosave.path)


def ready(game, kind):
    dialog = game.dialog(kind)
    game.qtbot.waitUntil(dialog.progress.isHidden)
    return dialog


def test_the_next_start_is_at_the_same_decision_behind_the_curtain(open_window):
    game = open_window(match_with("1-1 1-2 1-3"))
    game.press("take", "b")
    match = game.model.match
    assert saved(game) == match
    game.window.close()
    again = open_window()
    assert "Round 1 of 6" in again.card_text
    again.press("enter")
    assert (again.model.match, again.wanted, again.readable) == (match, Wanted.HAND_OFF, set())
    assert "Bo bought a tile." in again.log


def test_a_second_copy_leaves_the_first_ones_match_alone(open_window):
    first = open_window(match_with("1-1 1-2"))
    second = open_window()
    assert second.model is None
    assert "another Twenty-One window" in second.banner
    assert saved(first) == first.model.match


def test_a_dropped_file_is_copied_in_and_never_changed(open_window, tmp_path):
    path = shutil.copy(MATCHES / "waiting-for-a-tile-to-be-shown.t21", tmp_path / "对局.t21")
    before, game, dragged = path.read_bytes(), open_window(), QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    QApplication.sendEvent(game.window, QDragEnterEvent(QPoint(9, 99), *how))
    QApplication.sendEvent(game.window, QDropEvent(QPointF(9, 99), *how))
    game.wait()
    game.press("take", "1")
    game.parts.files.open(path)
    assert len(saved(game).rounds[0].actions) == 2
    assert (path.read_bytes(), len(game.history.stamps())) == (before, 1)


def test_export_and_open_through_the_dialogs(open_window, tmp_path):
    game = open_window(match_with("1-1 1-2"))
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
    game.parts.files.open(path)
    assert "bad.t21 cannot be opened" in game.banner
    assert "round 1, action 5" in game.banner
    assert game.model is model


def test_a_damaged_last_match_or_setting_does_not_stop_the_start(open_window, tmp_path):
    game = open_window(match_with("1-1 1-2"))
    path = game.open_match.autosave.path
    game.window.close()
    path.write_text("{")
    assert "truncated" in open_window().banner
    path.unlink()
    (tmp_path / "settings.ini").write_text("[General]\nvolume=loud\n")
    again = open_window()
    assert "back to their defaults" in again.banner
    assert "Twenty-One" in again.card_text


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limit[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
        signal.signal(signal.SIGXFSZ, handler)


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
    assert "not saved" in game.banner
    (tmp_path / "data").unlink()
    assert game.window.close()
    assert len(game.history.stamps()) == 2


def test_resuming_a_match_that_is_held_elsewhere_shows_no_other_matchs_standings(open_window):
    open_window(match_with("1-1 1-2"))
    game = open_window(match_file.read(FINISHED))
    game.menu(Command.HISTORY)
    dialog = ready(game, HistoryDialog)
    [row] = [n for n, match in enumerate(dialog.table.summaries) if not match.finished]
    dialog.list.setCurrentIndex(dialog.table.index(row, 0))
    dialog.resume.click()
    assert "another Twenty-One window" in game.banner
    assert game.card is None


def test_a_match_is_replayed_once_on_opening(open_window, monkeypatch):
    open_window(match_with("1-1 1-2")).window.close()
    dealt, deal = [], Match.next_round
    monkeypatch.setattr(Match, "next_round", lambda *how: dealt.append(how) or deal(*how))
    again = open_window()
    again.press("enter")
    assert again.match.rounds
    assert len(dealt) == 1


def test_the_history_lists_resumes_and_deletes(open_window):
    game = open_window(Match.begin(setup_for(), "typed"))
    typed = game.model.match
    game.parts.files.open(FINISHED)
    (game.history.folder / "bad.t21").write_text("[]")

    def select(words):
        game.menu(Command.HISTORY)
        dialog = ready(game, HistoryDialog)
        table = dialog.table
        results = [table.index(row, 2).data() for row in range(table.rowCount())]
        [row] = [row for row, text in enumerate(results) if words in text]
        dialog.list.setCurrentIndex(table.index(row, 0))
        return dialog

    dialog = select("Cannot be opened: it is not a Twenty-One match")
    assert not dialog.resume.isEnabled()
    dialog.reject()
    select("Unfinished: 0 of 6 rounds (typed deal code)").resume.click()
    assert game.model.match == typed
    select("Seat 1 won with 228,500 chips").replay.click()
    assert game.prompt.startswith("Replay: Round 1")
    dialog = select("typed deal code")
    dialog.delete.click()
    game.dialog(Confirmation).accept()
    assert len(game.history.stamps()) == dialog.table.rowCount() == 2
    assert game.open_match.match is None


def test_the_statistics_show_a_persons_record(open_window):
    game = open_window(match_file.read(FINISHED))
    game.menu(Command.STATISTICS)
    texts = [label.text() for label in ready(game, StatisticsDialog).findChildren(QLabel)]
    assert {"+53.5 a round, at 1 a tile", "50%", "6 tiles", "216,000 chips"} <= set(texts)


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
    game.press("esc")
    assert (game.model.match, game.wanted) == (match, Wanted.HAND_OFF)


def test_the_boneyard_is_shown_only_after_a_round(open_window):
    game = open_window(match_with("5-5 4-6 4-4 5-6", "", "regular human"))
    game.press("y")
    assert game.card is None
    game.press("s", "y")
    assert "Next would have come 0-0, 0-1, and 0-2." in game.card_text
    game.press("enter")
    assert (game.card, game.wanted) == (None, Wanted.NEXT_ROUND)


def test_the_deal_code_comes_at_the_end_and_gives_the_same_tiles_again(open_window):
    game = open_window(Match.begin(setup_for("human regular", rotations=1)))
    assert not game.page.findChildren(QLineEdit)
    game.finish(Random(1))
    first = game.match
    lines = game.card.findChild(Chart).lines
    assert [line.values[-1] for line in lines] == list(first.chips)
    game.press("g")
    game.start_match(first.setup, f" {game.card.findChild(QLineEdit).text()} ")
    game.finish(Random(2))
    second = game.match
    assert [r.boneyard for r in second.rounds] == [r.boneyard for r in first.rounds]
    assert (second.first_banker, second.deal_typed) == (first.first_banker, True)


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
