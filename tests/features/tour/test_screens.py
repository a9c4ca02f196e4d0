"""The tour, as a person goes along it."""

import shutil

import pytest
from PySide6.QtCore import Qt

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.tour import stops
from twentyone_qt.features.tour.opening import OpeningScreen
from twentyone_qt.features.tour.records import stars_of
from twentyone_qt.features.tour.screen import TourScreen
from twentyone_qt.features.tour.stops import Star
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import registry
from twentyone_qt.storage.people import newcomer

from fitting import assert_widgets_fit
from helpers import buying, painted_text, played_out, then
from puzzle_solver import Solver
from records import back_up, restore, summaries, wait_for_records


def past_the_guided_game(open_window):
    game = open_window()
    game.press("enter", "enter", "enter", "b", "1", "b", "3", "s", "enter", "b", "s", "enter")
    game.consult("h")
    game.press("b", "enter", "enter")
    game.qtbot.waitUntil(lambda: "Stop 2: The blank" in game.card_text, timeout=30_000)
    return game


def stars_in(data):
    [person] = wait_for_records(data).people
    return stars_of(data.db, person)


def test_a_stop_opens_only_after_the_one_before_it(open_window):
    game = open_window()
    game.press("enter", Qt.Key.Key_Right)
    assert "To open this stop" in game.card_text
    game.press("enter")
    assert game.model is None


def test_from_the_guided_game_through_a_stop_to_the_next(open_window):
    game = past_the_guided_game(open_window)
    assert "Stars: 3 of 36" in game.card_text
    assert_widgets_fit(game)
    game.press("enter")
    Solver(game).answer_all(1, 1, 1)
    game.wait()
    begun = game.match
    game.menu(Command.TOUR)
    game.press("enter")
    assert game.match == begun  # It is carried on, and not dealt again.
    game.finish_as("master")
    assert game.card.verdict.marks[1].spoken == "Make no clear mistake, and take no hint: earned"
    assert f"Pip: {game.match.chips[1]:,} chips\nNo clear mistakes" in game.card_text
    assert "Pip stands on 12" in game.card_text
    assert_widgets_fit(game)
    game.press("enter")  # It presses the gold button, which is for the next stop.
    game.qtbot.waitUntil(lambda: game.actions.is_available(Command.GO_ON), timeout=30_000)
    assert "Stop 3: The bank" in game.card_text


def test_a_head_start_is_told_before_the_match(open_window):
    game = open_window()
    game.show(TourScreen, "chase")
    assert "You start 140 behind." in game.card_text


def test_stars_are_rebuilt_from_the_matches_backed_up_and_reset(
    open_window, open_data, qtbot, tmp_path
):
    game = past_the_guided_game(open_window)
    earned = {"guided": frozenset(Star)}
    shutil.copytree(game.history.folder, tmp_path / "copied/data/matches")
    data = open_data(tmp_path / "copied")
    assert stars_in(data) == earned

    [summary] = summaries(data)
    data.open_match.delete(data.history.folder / summary.file)
    back_up(data, tmp_path / "backup.zip")
    new = open_data(tmp_path / "new")
    restore(new, tmp_path / "backup.zip")
    assert stars_in(new) == earned

    new.write(registry.reset, new.people[0].id)
    assert stars_in(new) == {}


def test_a_lead_that_has_been_lost_is_no_longer_offered_for_a_star(open_window):
    begun = Match(stops.setup_at("lead", Seat("Ana")), 0, tour="lead")
    tiles, actions = buying("1-1 1-2 1-3 1-4")
    game = open_window(then(begun, f"{tiles} 5-5", f"{actions}, stand"))
    assert game.table.annotations.corner[0] == "☆ For a star"
    game.press("s")
    assert game.table.annotations.corner == ("☆ Missed this time", "Never lose the lead")


def test_a_stop_that_was_begun_before_a_reset_earns_no_star_after_it(open_data):
    data, ana = open_data(), newcomer("Ana", ())
    data.open_match.open(begun := stops.deal("blank", ana.seat))
    data.open_match.save(begun)
    data.write(registry.reset, ana.id)
    data.open_match.save(played_out(begun, "master"))
    assert stars_in(data) == {}
    data.open_match.add(played_out(stops.deal("blank", ana.seat), "master"))
    assert Star.PLAYED_WELL in stars_in(data)["blank"]


@pytest.mark.parametrize("try_number", range(4))
def test_a_stop_opens_with_positions_until_both_answers_have_been_found(open_window, try_number):
    game = open_window()
    game.show(TourScreen, "blank")
    game.show(OpeningScreen, newcomer("Ana", ()), "blank")
    solver, found = Solver(game), []
    for right in (0, 1, 0, 1, 1):
        assert game.open_match.match is None
        assert game.prompt.startswith("A blank counts 7 or 0")
        assert game.table.annotations.corner[1].endswith(f"So far: {len(found)}.")
        found += [str(game.screen.advice.best)] * right
        solver.answer_all(right)
    assert set(found) == {"draw", "stand"}
    assert game.match.tour == "blank"


@pytest.mark.parametrize(
    ("hand", "state"), [("0-6 3-4", "★ Star earned"), ("5-5 4-6", "☆ For a star")]
)
def test_the_feat_ticks_and_leaves_who_banks_next_in_view(open_window, hand, state):
    match = Match(stops.setup_at("blank", Seat("Ana")), 1, tour="blank")
    game = open_window(then(match, f"{hand} 6-6"))
    assert game.table.annotations.corner == (
        "☆ For a star",
        "Win a hand that holds a blank, as a player",
    )
    game.press("s")
    for item in game.table.items():
        item.update()
    assert {state, "You bank next"} <= set(painted_text(game.view))
