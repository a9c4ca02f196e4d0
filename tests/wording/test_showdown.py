"""Ana banks, Bo plays, and a tile costs 5."""

import pytest

from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.play import steps_of
from twentyone_qt.wording.showdown import comparison, headline

from helpers import match_with, setup_for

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
    *_, turn, stood, _, drew, _, turned_up, _, settled = views(HIGHER)
    moments = (turn, 1), (stood, 1), (drew, 0), (turned_up, 1), (settled, 0)
    assert [headline(view, TOGETHER, seat) for view, seat in moments] == [
        "Bo’s turn",
        "Bo stands",
        "Ana plays the bank",
        "Bo shows…",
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
    assert headline(views(BUST)[-1], ANA_ALONE, 0) == "Bo is bust, so you collect"
