"""Reviews by a made-up coach, who objects to nothing but standing."""

from fractions import Fraction

import pytest

from twentyone_qt.ai import master
from twentyone_qt.ai.advice import Advice
from twentyone_qt.analysis.review import position_before, review
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import PAGAT

from helpers import completed, match_with, then


@pytest.fixture(autouse=True)
def coach(monkeypatch):
    def advise(view):
        loss = 3 if view.banking else 1.26
        values = {action: 10 - loss * (action == STAND) for action in view.legal}
        return Advice(view, values, margin=0.5, estimated=False)

    monkeypatch.setattr(master, "advise", advise)


def three_rounds_and_a_bit():
    """At a price of 2: Bo ties, Ana wins on three tiles, and Bo wins on two."""
    match = match_with("4-6 4-5 5-5 3-6", "stand, draw, stand", tile_price=2)
    match = then(match, "1-2 2-3 3-4 6-6 5-6", "draw, show 3-4, stand, draw")
    match = then(match, "5-5 4-6 6-6", "stand, stand")
    return then(match, "5-5 4-6", "stand")


def chips(split):
    return pytest.approx(tuple(map(float, split)))


def test_a_result_is_split_into_the_expected_the_mistakes_and_luck():
    ana, bo = completed(review(three_rounds_and_a_bit()))
    edge = 12.85 * 2  # The value of the two-seat game, at this price.
    assert chips(ana.as_player) == (edge, -1.3, 29.6, 3 * 2 * 9)
    assert chips(ana.as_banker) == (-2 * edge, -2 * 3, 45.4, 2 * 2 - 2 * 2 * 4)
    assert chips(ana.overall) == (-edge, -1.3 - 2 * 3, 75, 54 + 4 - 16)
    assert chips(bo.as_player) == (2 * edge, -2 * 1.3, -36.8, -2 * 2 + 2 * 2 * 4)
    assert chips(bo.as_banker) == (-edge, 0, -28.3, -3 * 2 * 9)
    assert bo.overall.luck == Fraction("-65.1")


def test_the_banker_expects_to_pay_every_player(monkeypatch):
    monkeypatch.setattr(master, "players_edge", lambda *table: {(4, PAGAT): 1.5}[table])
    players = "human regular human master"
    match = match_with("", "stand, stand, stand, stand", players, tile_price=5, rules=PAGAT)
    ana, cy = completed(review(match))
    assert (ana.seat, ana.as_banker.expected, ana.as_player.expected) == (0, -3 * 5 * 1.5, 0)
    assert (cy.seat, cy.as_banker.expected, cy.as_player.expected) == (2, 0, 5 * 1.5)


def test_accuracy_is_the_share_of_decisions_that_cost_nothing():
    ana, bo = completed(review(three_rounds_and_a_bit()))
    assert [one.cost for one in ana.decisions] == pytest.approx([0, 3, 0, 1.26, 3])
    assert [one.action for one in bo.decisions] == [STAND, DRAW, STAND]
    assert (ana.accuracy, bo.accuracy) == (2 / 5, 1 / 3)


@pytest.mark.parametrize(("actions", "graded"), [("draw, draw, stand", [DRAW]), ("stand", [STAND])])
def test_an_obvious_move_is_no_decision_but_missing_it_is(actions, graded):
    """The banker has 2, then 12, then 21."""
    ana, _ = completed(review(match_with("4-4 4-6 1-1 5-5 4-5", f"stand, {actions}")))
    assert [one.action for one in ana.decisions] == graded


@pytest.mark.parametrize(("tile", "costs"), [("1-2", [0, 0]), ("2-3", [0, 4, 0])])
def test_a_turn_up_counts_only_if_it_cost_something(monkeypatch, tile, costs):
    def advise(view):
        values = {action: 10 - 4 * (str(action) == "show 2-3") for action in view.legal}
        return Advice(view, values, margin=0.5, estimated=False)

    monkeypatch.setattr(master, "advise", advise)
    _, bo = completed(review(match_with("1-2 2-3 3-4", f"draw, show {tile}, stand, stand")))
    assert [one.cost for one in bo.decisions] == costs


def test_a_forced_move_is_no_decision(monkeypatch):
    monkeypatch.setattr(master, "players_edge", lambda *table: 0)
    shows = "0-0 0-1 0-2 1-1 2-2 0-3 1-2"
    actions = "".join(f"draw, show {tile}," for tile in shows.split())
    _, bo = completed(review(match_with(f"{shows} 3-3 0-4", actions + "stand, stand", rules=PAGAT)))
    assert (len(bo.decisions), bo.accuracy) == (7, 1)
    assert [one.accuracy for one in completed(review(match_with("6-6 5-6")))] == [None, None]


def test_progress_is_counted_in_rounds():
    assert list(review(three_rounds_and_a_bit())) == [(0, 3)] * 3 + [(1, 3)] * 4 + [(2, 3)] * 2


def test_a_practice_begins_just_before_the_decision():
    match = three_rounds_and_a_bit()
    standing = completed(review(match))[0].decisions[3]
    first, second = position_before(match, standing).rounds
    assert (first, list(map(str, second.actions))) == (match.rounds[0], ["draw", "show 3-4"])
    assert view_of(second, 0) == standing.advice.view


def test_in_a_practice_masters_play_for_the_other_people(monkeypatch):
    monkeypatch.setattr(master, "players_edge", lambda *table: 0)
    match = match_with("", "stand, stand, stand, stand", "human beginner human human")
    match = match.hand_over(2, "regular")
    cy = completed(review(match))[1]
    practice = position_before(match, cy.decisions[0]).setup
    assert [seat.playing for seat in practice.seats] == ["master", "beginner", "human", "master"]
    assert not any(seat.changed_hands for seat in practice.seats)
    assert practice.names == ("Ana", "Bo", "Cy", "Di")
