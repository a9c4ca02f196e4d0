"""Ana banks, Bo plays, and a tile costs 5."""

import pytest

from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.play import steps_of
from twentyone_qt.wording.showdown import comparison, headline

from helpers import buying, match_with, setup_for

TOGETHER, BO_ALONE, ANA_ALONE = map(setup_for, ("human human", "master human", "human master"))
HIGHER = "5-5 4-6 6-6", "stand, stand"
LOWER = "1-2 2-3 6-6", "stand, stand"
TIE = "1-5 2-4 6-6", "stand, stand"
BUST = "5-5 4-6 6-6", "draw"
BANKER_BUST = "1-2 2-3 6-6 5-6", "stand, draw"
LONG = "1-1 1-2 1-3 1-4 6-6", "draw, show 1-1, draw, show 1-2, stand, stand"
DOUBLE_BLANK = "0-0 3-4 2-5", "draw, show 0-0, stand, stand"


def views(table):
    steps = steps_of(match_with(*table, tile_price=5).rounds[0])
    return [view_of(step.round, None) for step in steps]


@pytest.mark.parametrize(
    ("table", "to_the_room", "to_bo", "to_ana"),
    [
        (HIGHER, "Bo beats the bank", "You beat the bank", "Bo beats you"),
        (LOWER, "The bank beats Bo", "The bank beats you", "You beat Bo"),
        (TIE, "A tie goes to the bank", "A tie goes to the bank", "A tie goes to you"),
        (BUST, "Bo is bust", "You’re bust", "Bo is bust"),
        (LONG, "Bo wins on 4 tiles!", "You win on 4 tiles!", "Bo wins on 4 tiles!"),
        (DOUBLE_BLANK, "Double-blank 21 for Bo!", "Double-blank 21!", "Double-blank 21 for Bo!"),
    ],
)
def test_a_verdict_is_told_from_the_side_of_a_person_alone(table, to_the_room, to_bo, to_ana):
    told = [headline(views(table)[-2], setup, 1) for setup in (TOGETHER, BO_ALONE, ANA_ALONE)]
    assert told == [to_the_room, to_bo, to_ana]


def test_the_headline_follows_a_round_and_is_never_ahead_of_it():
    *_, turn, stood, to_draw, _, _, turned_up, _, settled = views(HIGHER)
    moments = (turn, 1), (stood, 1), (to_draw, 0), (turned_up, 1), (settled, 1), (settled, 0)
    assert [headline(view, TOGETHER, seat) for view, seat in moments] == [
        "Bo’s turn",
        "Bo stands",
        "Ana plays the bank",
        "Bo shows…",
        "Bo beats the bank",
        "Ana collects every wager",
    ]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (HIGHER, "20 beats 12"),
        (LOWER, "8 loses to 12"),
        (TIE, "Tie at 12"),
        (BUST, "Bust"),
        (BANKER_BUST, "8 beats a bust"),
        (DOUBLE_BLANK, "Double-blank 21"),
    ],
)
def test_how_a_hand_compares(table, words):
    view = views(table)[-1]
    assert comparison(view, view.verdict_on(1)) == words


def test_one_player_who_busts_is_not_everyone():
    assert [headline(views(BUST)[-1], setup, 0) for setup in (TOGETHER, BO_ALONE, ANA_ALONE)] == [
        "Bo is bust, so Ana collects",
        "You’re bust, so Ana collects",
        "Bo is bust, so you collect",
    ]


@pytest.mark.parametrize(
    ("players", "words"),
    [
        ("human human human", "Everyone’s bust, so Ana collects"),
        ("human master master", "Everyone’s bust, so you collect"),
    ],
)
def test_several_players_who_bust_are_everyone(players, words):
    view = views(("6-6 5-5 5-6 4-6 4-5", "draw", players))[-1]
    assert headline(view, setup_for(players), 0) == words


def test_a_person_alone_is_told_of_their_own_moves_as_you():
    *_, turn, stood, _, drew, _, turned_up, _, settled = views(HIGHER)
    told = [headline(view, BO_ALONE, 1) for view in (turn, stood, turned_up)]
    told += [headline(view, ANA_ALONE, 0) for view in (drew, settled)]
    assert told == [
        *("Your turn, Bo", "You stand", "You show…"),
        *("You play the bank", "You collect every wager"),
    ]


@pytest.mark.parametrize(
    ("hand", "bank", "words"),
    [
        ("1-1 1-2 1-3", "2-2", "Bo beats the bank"),
        ("1-1 1-2 1-3 0-0", "6-6", "Bo wins on 4 tiles!"),
    ],
)
def test_a_win_is_a_long_one_from_four_tiles(hand, bank, words):
    tiles, actions = buying(hand)
    assert (
        headline(views((f"{tiles} {bank}", f"{actions}, stand, stand"))[-2], TOGETHER, 1) == words
    )


def test_a_long_hand_that_loses_is_not_called_a_win():
    table = "1-1 1-2 1-3 1-4 6-6 4-4", "draw, show 1-1, draw, show 1-2, stand, draw, stand"
    assert headline(views(table)[-2], TOGETHER, 1) == "The bank beats Bo"
