"""The daily puzzles and practice, as a person meets them."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox, QToolButton

from twentyone_qt import puzzles
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat
from twentyone_qt.engine.tiles import stacked
from twentyone_qt.features.puzzles import daily_records
from twentyone_qt.features.tour import stops
from twentyone_qt.puzzles import Puzzle
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import registry
from twentyone_qt.storage.people import newcomer

from fitting import assert_widgets_fit
from helpers import match_with, painted_text, then
from puzzle_solver import Solver

TODAY = date(2027, 1, 5)


@pytest.fixture(autouse=True)
def today(set_date):
    set_date(TODAY)


def open_puzzles(game, *keys):
    game.menu(Command.PUZZLES)
    assert_widgets_fit(game)
    game.press(*keys)
    return Solver(game)


def days_of(game):
    return daily_records.days_of(game.data.db, game.data.current_player)


def on_the_table(game):
    for item in game.table.items():
        item.update()
    return painted_text(game.view)


def test_a_day_is_summed_up_shared_and_starts_a_streak(open_window):
    game = open_window()
    open_puzzles(game, "enter").answer_all(1, 1, 0, 1, 1, 1, 0, 1)
    verdict = game.card.verdict
    assert verdict.headline == "6 of 8 right"
    assert [mark.is_success for mark in verdict.marks] == [1, 1, 0, 1, 1, 1, 0, 1]
    assert list(filter(None, verdict.lines)) == ["What you missed will come back in Practice."]
    assert_widgets_fit(game)
    game.click(Command.COPY_RESULT)
    assert QApplication.clipboard().text() == "Twenty-One 2027-01-05 ✅✅❌✅✅✅❌✅ 6 of 8 right"
    game.press("enter")
    assert "1 day in a row" in game.card_text
    assert "6 of 8 right" in game.card_text
    assert game.history.stamps() == {}  # Nothing is won or lost.


def test_the_counted_try_is_carried_on_even_next_day_but_never_restarted(open_window, set_date):
    game = open_window()
    solver = open_puzzles(game, "enter")
    solver.answer_all(0, 1)
    solver.answer(0)
    game.window.close()
    set_date(TODAY + timedelta(1))
    game = open_window()
    solver = open_puzzles(game, Qt.Key.Key_Left, "enter")
    assert game.table.annotations.corner[0] == "Puzzle 4 of 8"
    solver.answer_all(1, 1, 1, 1, 1)
    first_try = days_of(game)
    assert first_try[TODAY].results == (False, True, False, True, True, True, True, True)
    for days_back in (1, 2):  # The same day again, and one that was missed.
        open_puzzles(game, *[Qt.Key.Key_Left] * days_back, "enter").answer(1)
        assert game.table.annotations.corner == ("Puzzle 1 of 8", "Just for fun")
    assert days_of(game) == first_try


def test_a_reset_gives_no_second_try(open_window):
    game = open_window()
    open_puzzles(game, "enter").answer(0)
    game.data.write(registry.reset, game.data.current_player.id)
    open_puzzles(game, "enter")
    assert game.table.annotations.corner[1] == "Just for fun"


def test_there_are_none_before_the_first_day(open_window, set_date):
    set_date(puzzles.FIRST_DAY - timedelta(1))
    game = open_window()
    game.menu(Command.PUZZLES)
    assert "There were no puzzles yet." in game.card_text
    assert not game.actions.is_available(Command.GO_ON)


def pose(open_window, position):
    game = open_window()
    open_puzzles(game, "enter")
    with game.qtbot.waitSignal(game.page.announcer.queued, timeout=30_000):
        game.screen.pose(position)
    return game


def last_round(lead, *table):
    """Bo is so far ahead of Ana, who banks the last round."""
    match = match_with("6-6 5-6", "", "master human", rotations=1, aim="match")
    setup = replace(match.setup, head_start=(-lead // 2 + 2, lead // 2 - 2))
    first, _ = Match(setup, 1).next_round(stacked("6-6 5-6"))
    return then(first, *table)


def test_the_screen_gives_nothing_away_and_then_draws_the_reason(open_window):
    game = pose(open_window, last_round(6, "1-1 2-3"))
    shown = " ".join([*on_the_table(game), game.prompt])
    assert "Chips plus wagers: 6 ahead of Ana" in shown
    assert "cannot" not in shown
    assert not game.actions.is_available(Command.HINT)
    game.press("b")
    assert game.table.annotations.verdict == (False, "Wrong. Standing was better.")
    assert game.prompt.endswith("Even if this hand loses, you end on 501, and Ana on 499.")
    assert game.table.ladder.content() == {2: "2 ahead", 3: "level", 4: "2 behind"}


def test_a_chase_is_drawn_as_the_gap_after_each_win(open_window):
    game = pose(open_window, last_round(-20, "4-4 4-6"))
    game.press("b")
    assert game.prompt.endswith(
        "Even a win with these tiles would leave you on 498, and Ana on 502."
    )
    assert game.table.ladder.content() == {2: "4 behind", 3: "34 ahead", 4: "108 ahead"}


def test_the_tiles_that_bust_are_drawn_only_after_the_answer(open_window):
    game = pose(open_window, match_with("5-5 4-6", "", "master human"))
    assert not game.tile_count.isVisible()
    game.press("s")
    assert game.tile_count.spoken_text[0] == "Tiles that bust you: 24"


@pytest.mark.parametrize(
    ("name", "banker", "words"), [("Rusty", 1, "draws to 20"), ("Bones", 0, "buys nothing")]
)
def test_a_habit_is_shown_before_the_answer(open_window, name, banker, words):
    position = Puzzle((name,), banker, 3, (-5, 5), 1, "" if banker else "stand").position()
    game = pose(open_window, position)
    assert words in game.table.seats[1].words.habit


def test_watching_it_played_out_changes_nothing_and_comes_back(open_window):
    game = open_window()
    open_puzzles(game, "enter").answer(0)
    before, verdict = days_of(game), game.table.annotations.verdict
    game.press("w")
    assert game.model.view.outcome
    game.press("enter")
    assert game.table.annotations.verdict == verdict
    assert days_of(game) == before


def test_a_person_with_an_opponents_name_can_play(open_window):
    game = open_window()
    rival = puzzles.of_day(TODAY)[0].opponents[0]
    game.data.choose_player(newcomer(rival, ()))
    open_puzzles(game, "enter")
    assert game.table.setup.names[0] == rival != game.table.setup.names[1]


def test_a_missed_puzzle_returns_in_practice_the_next_day(open_window, set_date):
    game = open_window()
    solver = open_puzzles(game, "enter")
    missed = solver.hand
    solver.answer(0)
    for days_later in (0, 1):
        set_date(TODAY + timedelta(days_later))
        open_puzzles(game, "d").answer_all(1)
        assert ("caught you out" in game.prompt) == bool(days_later)
    assert solver.hand == missed


def test_a_set_of_practice_is_summed_up_with_the_best_run(open_window):
    game = open_window()
    solver = open_puzzles(game, "d")
    solver.answer_all(1, 1, 1, 1, 1, 0, 1, 1)
    verdict = game.card.verdict
    assert verdict.headline == "7 of 8 right"
    assert verdict.lines == [
        "Your best run: 5 right in a row",
        "What you missed will come back tomorrow.",
    ]
    assert [mark.is_success for mark in verdict.marks] == [1, 1, 1, 1, 1, 0, 1, 1]
    assert_widgets_fit(game)
    game.press("enter")
    solver.wait()
    assert game.table.annotations.corner == ("Puzzle 1 of 8", "Practice")


def test_the_lobby_still_offers_a_stop_that_was_left_for_the_puzzles(open_window):
    game = open_window(stops.deal("blank", Seat("Ana")))
    left = game.match
    open_puzzles(game, "enter").answer(1)
    game.press("l", "enter")
    assert game.match == left


@pytest.mark.parametrize(("typed", "year"), [("2025", 2025), ("0", 2027)])
def test_a_year_can_be_typed_into_the_calendar(open_window, typed, year):
    game = open_window()
    game.menu(Command.PUZZLES)
    game.card.month.findChild(QToolButton, "qt_calendar_yearbutton").click()
    box = game.card.month.findChild(QSpinBox)
    box.selectAll()
    QTest.keyClicks(box, typed)
    game.press("enter")
    game.window.grab()
    assert game.card.month.yearShown() == year


def test_the_calendar_follows_the_region_even_if_the_game_lacks_its_language(open_window):
    QLocale.setDefault(QLocale("nl_NL"))
    game = open_window()
    game.menu(Command.PUZZLES)
    assert game.card.month.firstDayOfWeek() == Qt.DayOfWeek.Monday
    assert "5 January 2027" in game.card_text
