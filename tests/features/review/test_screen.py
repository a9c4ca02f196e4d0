"""The two results of a match, the review, and the rating."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from twentyone_qt.ai import master
from twentyone_qt.analysis import skill
from twentyone_qt.cli.main import main
from twentyone_qt.screens.commands import Command

from fitting import assert_widgets_fit
from helpers import finish_background_work, match_with, then
from puzzle_solver import Solver


def blundering():
    """Bo stands on 5 as a player, and on 10 as the banker."""
    match = match_with("1-1 1-2 5-5 4-6", "stand, draw, stand", "regular human", rotations=1)
    return then(match, "5-5 4-6 5-6", "stand, stand")


def at_the_result(open_window, match=None):
    game = open_window(match or blundering())
    finish_background_work()
    game.press("enter")
    return game


def test_the_result_shows_at_once_what_the_review_command_prints(open_window, capsys):
    game = at_the_result(open_window)
    main(["review", str(game.open_match.path), "--json"])
    _, bo = json.loads(capsys.readouterr().out)["seats"]
    assert bo["real_decisions"] == 2
    assert bo["at_stake"] == 10 + 10
    assert bo["band"] == "loose"
    assert bo["clear_mistakes"] == 2
    assert game.card.highlights.spoken_text[-1:] == ["2 clear mistakes"]
    assert not {"Loose", "Rating"} & set(game.card_text.split())
    assert_widgets_fit(game)


def press_for_a_position(game, key):
    with game.qtbot.waitSignal(game.page.announcer.queued, timeout=30_000):
        game.tap(key)


def test_the_review_steps_through_the_clear_mistakes_and_asks_nothing(open_window):
    game = at_the_result(open_window)
    before = game.history.stamps()
    game.press("r")
    assert "Bo\n2 clear mistakes" in game.card_text
    assert "The tiles were neither lucky nor unlucky." in game.card_text
    press_for_a_position(game, "enter")
    assert game.table.annotations.corner[0] == "Mistake 1 of 2"
    assert game.table.annotations.verdict == (False, "Buying was better.")
    assert game.readable == {"1-1", "1-2"}
    assert game.prompt == "You stood. No tile can bust you, and one more lifts a win from 8 to 27."
    assert not game.offered & {Command.DRAW, Command.STAND}
    assert_widgets_fit(game)
    press_for_a_position(game, Qt.Key.Key_Right)
    assert game.readable == {"5-6"}  # The player's tiles were hidden then, and so they are now.
    assert game.prompt.startswith("You stood. 11 is too low to stand on")
    assert not game.actions.is_available(Command.FORWARD)
    press_for_a_position(game, Qt.Key.Key_Left)
    assert game.readable == {"1-1", "1-2"}
    assert not game.actions.is_available(Command.BACK)
    press_for_a_position(game, Qt.Key.Key_Right)

    game.press("w")
    assert game.model.match.rounds[1].outcome
    game.press("enter")
    assert game.table.annotations.corner[0] == "Mistake 2 of 2"
    game.press("enter", "esc")
    assert game.card.highlights
    assert game.history.stamps() == before


def test_a_close_call_is_counted_apart_and_is_not_gone_through(open_window):
    """Bo stands on 17 with two tiles, where buying is a little better."""
    match = match_with("4-4 4-5 5-5 5-6", "stand, draw, stand", "regular human", rotations=1)
    game = at_the_result(open_window, then(match, "6-6 5-6"))
    assert game.card.highlights.spoken_text[-1:] == ["No clear mistakes"]
    game.press("r")
    assert "otherwise in 1 closer call." in game.card_text
    assert list(game.card.buttons) == [Command.LEAVE]


def test_with_several_people_each_opens_their_own_review(open_window):
    match = match_with("1-1 1-2 5-5 4-6", "stand, draw, stand", rotations=1)
    game = at_the_result(open_window, then(match, "6-6 5-6"))
    game.press("r")
    assert "mistake" not in game.card_text
    game.press(Qt.Key.Key_Tab, "enter")
    assert "Bo\n1 clear mistake" in game.card_text
    game.press("esc", "enter")
    assert "Ana\nNo clear mistakes" in game.card_text


def rating_of(game):
    card = game.filled(Command.STATISTICS)
    game.qtbot.waitUntil(lambda: bool(card.meaning.text()), timeout=30_000)
    return card


def test_there_is_no_rating_until_it_rests_on_enough_decisions(open_window):
    card = rating_of(at_the_result(open_window))
    assert card.rating.text() == "No rating yet"
    assert card.meaning.text().endswith("so far you have made 2.")
    assert [line.name for line in card.chart.lines] == ["Master", "Regular", "Beginner"]


def test_one_rating_comes_from_both_aims_and_old_accuracies_stay_apart(
    open_window, tmp_path, monkeypatch
):
    monkeypatch.setattr(skill, "SETTLED_DECISIONS", 3)
    game = at_the_result(open_window)
    old = {game.match.id: {"rounds": 2, "by_name": {"Bo": 0.85}}}
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/accuracies.json").write_text(json.dumps(old))
    game = open_window()
    game.open_match.add(
        then(
            match_with("1-1 1-2 5-5 4-6", "stand, draw, stand", "regular human", aim="match"),
            "1-1 1-2",
        )
    )
    for patch in (False, True):
        with pytest.MonkeyPatch.context() as context:
            if patch:
                context.delattr(master, "advise")  # The second time, it is all in the records.
            card = rating_of(game)
        lines = {line.name: list(line.values) for line in card.chart.lines}
        assert list(lines) == ["Bo", "Master", "Regular", "Beginner"]
        assert [f"Rating {points:,}" for points in lines["Bo"]] == [card.rating.text()]
        assert lines["Master"] == [2000] * 2
        assert "85%" in {label.text() for label in card.findChildren(QLabel)}


def test_clear_mistakes_come_back_in_practice_until_they_are_mended(open_window):
    game = at_the_result(open_window)
    game.qtbot.waitUntil(lambda: bool(game.data.people))

    def asked_again(*rights):
        game.menu(Command.PUZZLES)
        game.press("d")
        solver, hands = Solver(game), []
        for right in rights:
            hands.append(solver.hand if "caught you out" in game.prompt else None)
            solver.answer_all(right)
        return hands

    assert asked_again(True, False, True, True, True, True) == [
        None,
        {"5-6"},
        None,
        {"1-1", "1-2"},
        None,
        None,
    ]
    assert asked_again(True, True) == [None, None]
