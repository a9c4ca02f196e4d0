from functools import cache
from random import Random

import numpy as np
import pytest
from generate.solver.best_reply import (
    conceded_by_banker,
    guaranteed_to_player,
    losing_chances,
)
from generate.solver.duel import Duel, Policy
from generate.solver.packing import banker_in, player_in
from generate.solver.solver import Solver

from twentyone_qt.ai import master
from twentyone_qt.ai.hands import Hands, _numbering
from twentyone_qt.ai.solved.solution import FILE, shipped
from twentyone_qt.ai.solved.states import key
from twentyone_qt.analysis.arena import Mean
from twentyone_qt.assets import resource
from twentyone_qt.engine import play
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import STANDARD
from twentyone_qt.engine.shuffle import boneyard_for
from twentyone_qt.engine.tiles import TILES

from helpers import random_play


def test_the_size_of_the_game(duel):
    assert len(duel.hands.supply) == 18
    assert len(duel.publics) == 3763
    assert len(duel.keys) == 60_049
    assert resource(FILE).stat().st_size <= 3e6


def test_the_best_reply_to_the_regular_player(duel):
    regular = Policy(1.0 * (duel.hands.safe[duel.held] > 3), np.full(duel.show_kinds.shape, 1 / 3))
    assert guaranteed_to_player(duel, regular) == pytest.approx(12.275035, abs=2e-5)


def test_master_guarantees_its_bound_as_player(duel):
    assert 12.82 <= guaranteed_to_player(duel, player_in(shipped())) <= 12.858


def test_master_concedes_no_more_than_its_bound_as_banker(duel):
    values = duel.values(losing_chances(duel, banker_in(shipped())))
    assert 12.852 <= values.game <= 12.87
    assert np.allclose(
        [values.stand, values.buy], [shipped().stand_value, shipped().buy_value], atol=1e-3
    )


def test_the_solver_closes_the_gap_between_the_two_best_replies(monkeypatch):
    """With a smaller set, which is solved in a second where the whole one takes minutes."""
    tiles = [tile for tile in TILES if tile.pips > 3]
    monkeypatch.setattr("twentyone_qt.ai.hands.TILES", tiles)
    monkeypatch.setattr("generate.solver.duel.TILES", tiles)
    monkeypatch.setattr("twentyone_qt.ai.hands._numbering", _numbering.__wrapped__)
    hands = Hands(STANDARD)
    for module in ("generate.solver.duel", "twentyone_qt.ai.solved.states"):
        monkeypatch.setattr(f"{module}.hands_for", lambda rules: hands)
    duel = Duel()
    solver, gaps = Solver(duel), []
    for iterations in (1, 60):
        for _ in range(iterations):
            solver.iterate()
        gaps.append(
            conceded_by_banker(duel, solver.banker) - guaranteed_to_player(duel, solver.player)
        )
    assert 0 <= gaps[1] < 0.01 < 1 < gaps[0]


def test_master_plays_the_very_chances_that_those_bounds_are_for(duel):
    player, banker, hands = player_in(shipped()), banker_in(shipped()), duel.hands
    matches = (match for seed in range(5) for match, _ in random_play(2, STANDARD, seed, 40))
    for state in filter(None, (match.in_progress for match in matches)):
        view = view_of(state, state.turn)
        chances, held = shipped().chances(view), hands.find(view.own.seen)
        shown = hands.find(view.hands[1 - view.banker].shown)
        if view.banking:
            expected = banker[held, duel.publics.searchsorted(shown)]
            assert chances[DRAW] == pytest.approx(expected)
        elif STAND in view.legal:
            assert chances[DRAW] == player.buy[duel.keys.searchsorted(key(shown, held))]
        else:
            row = duel.show_keys.searchsorted(key(shown, held))
            by_kind = {(hands.kind_of[show.tile], chance) for show, chance in chances.items()}
            assert by_kind == set(zip(duel.show_kinds[row], player.show[row], strict=True))
            # Tiles of one kind are equally likely, or the choice between them would be a tell.
            assert len(by_kind) == len(set(duel.show_kinds[row]))


def test_the_coachs_values_match_what_then_happens():
    rng, errors, advise = Random(1), {}, cache(master.advise)
    for number in range(8000):
        state, _ = play.deal(boneyard_for("coach", number), STANDARD, 1, (0, 0), 0)
        foretold = {}
        while state.turn is not None:
            view = view_of(state, state.turn)
            action = master.choose(view, rng)
            if number % 4 == 0 or not view.banking:  # The banker's advice takes longer.
                kind = (state.turn, type(action))
                if kind not in foretold:
                    foretold[kind] = advise(view).values[action]
            state, _ = play.apply(state, action)
        for kind, value in foretold.items():
            errors.setdefault(kind, Mean()).add(state.chips[kind[0]] - value)
    assert len(errors) == 5
    for error in errors.values():
        assert abs(error.value) < 1.5 * error.ci95 < 3
