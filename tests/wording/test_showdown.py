"""Ana banks, Bo plays, and a tile costs 5."""

import pytest

from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.play import steps_of
from twentyone_qt.language import Money
from twentyone_qt.wording.showdown import headline, short_result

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
        "Ana’s round at the bank",
    ]


@pytest.mark.parametrize(
    ("table", "player", "banker"),
    [
        (HIGHER, "20 beats 12: +40", "−40"),
        (LOWER, "8 loses to 12: −10", "+10"),
        (TIE, "Tie at 12: −10", "+10"),
        (BUST, "Bust: −15", "+15"),
        (BANKER_BUST, "8 beats a bust: +40", "−40"),
        (DOUBLE_BLANK, "Double-blank 21: +135", "−135"),
    ],
)
def test_each_seats_result(table, player, banker):
    results = [short_result(views(table)[-1], seat, Money()) for seat in (1, 0)]
    assert results == [player, f"At the bank: {banker}"]
