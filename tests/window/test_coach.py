from random import Random

import pytest
from twentyone_qt.dialogs.review import ReviewDialog

from twentyone_qt.ai import master, odds
from twentyone_qt.analysis.review import review
from twentyone_qt.dialogs.statistics import StatisticsDialog
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.model.game import Wanted
from twentyone_qt.storage import match_file
from twentyone_qt.window.commands import Command
from twentyone_qt.window.table_page.tile_count import TileCount

from driver import assert_widgets_fit
from helpers import MATCHES, completed, finish_background_work, match_with, random_play

SOFT_21 = "0-3 0-4 2-4 5-5 2-6"
SOLO = "regular human"


def consult(game, key):
    game.bar.advice.clear()
    game.tap(key)
    game.qtbot.waitUntil(lambda: bool(game.bar.advice.text()))
    assert_widgets_fit(game)
    return game.prompt, game.bar.advice.text()


def test_a_hint_for_each_kind_of_decision(open_window):
    game = open_window(match_with(SOFT_21))
    game.press("h")
    assert game.wanted is Wanted.HAND_OFF
    game.press("take")
    headline, reason = consult(game, "h")
    assert headline.startswith("Best: buy. Worth on average — buy: +")
    assert reason == "No tile can bust you, and one more lifts a win from 8 to 27."
    game.press("b")
    assert consult(game, "h")[0].count("turn up") >= 3
    game.press("1", "s", "take")
    assert "10 would almost surely lose" in consult(game, "h")[1]


def test_estimates_are_called_estimates(open_window):
    game = open_window(match_with("4-4 1-1 2-3", "", "regular human regular", tile_price=1_000_000))
    assert "Estimated worth" in consult(game, "h")[0]


def test_a_hint_does_not_outlive_its_turn(open_window):
    game = open_window(match_with(SOFT_21, players="human " * 3))
    game.press("take")
    consult(game, "h")
    game.press("s")
    assert game.bar.advice.text() == ""


def test_the_warning_lets_the_player_think_again(open_window):
    game = open_window(match_with(SOFT_21, "", SOLO), warn=True)
    assert consult(game, "s")[0].startswith("Think again. To stand gives away about")
    assert game.model.match.rounds[0].actions == ()
    game.press("s")
    assert game.wanted is Wanted.NEXT_ROUND


def test_a_good_move_gets_no_warning_and_by_default_nothing_does(open_window):
    game = open_window(match_with(SOFT_21, "", SOLO), warn=True)
    with game.qtbot.waitSignal(game.model.happened):
        game.tap("b")
    game = open_window(match_with(SOFT_21, "", SOLO))
    game.press("s")
    assert game.wanted is Wanted.NEXT_ROUND


def test_asking_for_a_hint_does_not_drop_a_move_that_waits_for_its_warning(open_window):
    game = open_window(match_with(SOFT_21, "", SOLO), warn=True)
    with game.qtbot.waitSignal(game.model.happened):
        game.parts.carry_out(Command.DRAW)
        game.parts.carry_out(Command.HINT)
    game.wait()
    assert (len(game.model.view.shows), game.bar.advice.text()) == (3, "")


def test_the_tile_count_is_not_worked_out_while_it_is_hidden(open_window, monkeypatch):
    counted = []
    monkeypatch.setattr(odds, "busting", lambda view: counted.append(view) or [])
    game = open_window(match_with(SOFT_21, "", SOLO))
    game.press("b", "1")
    assert counted == []
    game.press("c")
    assert counted == [game.model.view]


def test_the_tile_count_obeys_the_curtain(open_window):
    game = open_window(match_with("5-5 4-5"))
    count = game.page.findChild(TileCount)
    assert not count.isVisible()
    game.press("c")
    assert (count.isVisible(), count.seen, count.busting) == (True, [], [])
    game.press("take")
    game.window.grab()
    assert (len(count.seen), len(count.busting), len(count.making_21)) == (2, 22, 2)


@pytest.mark.parametrize(("seats", "rules"), [(2, STANDARD), (3, PAGAT)])
def test_a_review_adds_up_exactly_and_agrees_with_the_hint(seats, rules):
    *_, (match, _) = random_play(seats, rules, seed=5, rotations=3)
    reviews = completed(review(match))
    assert len(reviews) == seats
    for one in reviews:
        _, mistakes, _, result = one.overall
        assert result == match.chips[one.seat] - 500
        assert one.as_player.expected == -one.as_banker.expected > 0
        assert -mistakes == pytest.approx(sum(d.cost for d in one.decisions), abs=1)
        assert 0 < one.accuracy < 1
        assert all(d.advice == master.advise(d.advice.view) for d in one.decisions)


def reviewed(open_window):
    game = open_window(match_file.read(MATCHES / "finished-match-of-two-rotations.t21"))
    game.press("enter")
    game.click(Command.REVIEW)
    return game, game.dialog(ReviewDialog)


def test_the_costliest_decision_can_be_practised_without_changing_any_record(open_window):
    game, dialog = reviewed(open_window)
    game.qtbot.waitUntil(dialog.progress.isHidden)
    dialog.person.setCurrentIndex(1)
    worst = max(dialog.reviews[1].decisions, key=lambda decision: decision.cost)
    before = game.history.stamps()
    dialog.practise.click()
    game.activate()
    game.wait()
    assert game.model.view == worst.advice.view
    while game.wanted is Wanted.DECISION:
        model = game.model
        game.press("enter")
        assert game.model is model
        with game.qtbot.waitSignal(game.model.happened):
            game.move(Random(1))
        game.wait()
    assert "No record was changed." in game.prompt
    game.press("enter")
    assert game.model.view == worst.advice.view
    assert game.history.stamps() == before
    game.press("esc")
    assert game.dialog(ReviewDialog).person.currentText() == "Seat 2"


def test_statistics_show_the_accuracy_of_reviewed_matches_without_reviewing(
    open_window, monkeypatch
):
    game, dialog = reviewed(open_window)
    game.qtbot.waitUntil(dialog.progress.isHidden)
    accuracy = dialog.reviews[0].accuracy
    dialog.reject()
    monkeypatch.delattr(master, "advise")
    game.menu(Command.STATISTICS)
    statistics = game.dialog(StatisticsDialog)
    game.qtbot.waitUntil(statistics.progress.isHidden)
    assert statistics.chart.lines[0].values == [100 * accuracy]


def test_a_long_review_shows_progress_and_can_be_cancelled(open_window, tmp_path):
    *_, (match, _) = random_play(5, PAGAT, seed=1, rotations=40)
    game = open_window(match)
    game.menu(Command.REVIEW)
    dialog = game.dialog(ReviewDialog)
    game.qtbot.waitUntil(lambda: dialog.progress.value() > 0)
    dialog.reject()
    finish_background_work()
    assert not list(tmp_path.rglob("accuracies.json"))
