"""Moves that are no decision are made for the player."""

import pytest

from twentyone_qt.ai import master
from twentyone_qt.analysis.review import review
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.model.background import completed
from twentyone_qt.model.game import WaitingFor

from helpers import match_with


def prompts(game):
    seen = []
    game.page.announcer.queued.connect(
        lambda text: game.wanted is WaitingFor.ROUTINE and seen.append(text)
    )
    return seen


def test_a_banker_draws_while_it_is_safe_and_stands_on_21_without_being_asked(open_window):
    game = open_window(match_with("5-5 4-6 1-2 2-4 6-6"))
    seen = prompts(game)
    game.press("take", "s", "take")
    assert game.match.rounds[0].outcome.totals == (21, 20)
    assert seen == ["No tile can bust you, so you draw."] * 2 + ["That is 21, so you stand."]
    assert completed(review(game.match))[0].real == ()


def test_a_banker_who_could_bust_is_asked_and_so_is_a_player_who_could_not(open_window):
    game = open_window(match_with("1-1 1-2 5-5"))
    game.press("take")
    assert game.wanted is WaitingFor.DECISION
    assert game.model.view.turn == 1
    game.press("s", "take")
    assert game.wanted is WaitingFor.DECISION
    assert game.readable == {"5-5"}


@pytest.mark.parametrize(
    ("players", "preference", "picked"),
    [
        ("regular human", "alone", True),
        ("regular human", "never", False),
        ("human human", "alone", False),
        ("human human", "always", True),
    ],
)
def test_the_tile_to_turn_up_is_picked_as_master_would(open_window, players, preference, picked):
    before = match_with("0-4 2-3 6-3", "draw", players)
    game = open_window(match_with("0-4 2-3 6-3", "", players), pick_turn_up=preference)
    game.press("6", "b")
    assert bool(game.model.view.shows) != picked
    if picked:
        advice = master.advise(view_of(before.rounds[0], 1))
        assert game.match.aided == {(1, 1)}
        assert game.match.rounds[0].actions[1] in advice.as_good_as_best


def test_a_choice_made_while_the_tile_is_being_turned_up_is_kept(open_window):
    match = match_with("1-1 1-2 1-3", "", "regular human")
    game = open_window(match, pick_turn_up="alone", speed="fast")
    game.tap("b")
    game.qtbot.waitUntil(
        lambda: game.wanted is not WaitingFor.TABLE or game.model.view.own.shown != ()
    )
    game.press("s")
    assert str(game.match.rounds[0].actions[2]) == "stand"
