"""The guess at hidden tiles, against exact counts. Each bound is a little over today's error."""

import numpy as np
import pytest
from generate.solver.duel import Policy
from generate.solver.packing import player_in

from twentyone_qt.ai.search.beliefs import beliefs, guess
from twentyone_qt.ai.search.plans import for_chips
from twentyone_qt.ai.solved.solution import shipped
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import STANDARD, Rules
from twentyone_qt.engine.tiles import TILES
from twentyone_qt.engine.view import HandView, Status

from helpers import play

PAIRS = [(a, b) for a, b in zip(TILES[::2], TILES[1::2], strict=True) if a.pips + b.pips < 15]
SHOWN = [(), *((tile,) for tile in TILES), *PAIRS]
UNSOLVED = Rules(show_busts=True)
"""Rules under which hands stand as in the solved game, though the guess does not use it."""


def policy_of(level, duel):
    if level == "master":
        return player_in(shipped())
    buys = duel.hands.total < 17 if level == "beginner" else duel.hands.safe > 3
    return Policy(1.0 * buys[duel.held], np.full(duel.show_kinds.shape, 1 / 3))


@pytest.mark.parametrize(
    ("rules", "level", "most"),
    [
        (STANDARD, "beginner", 0.8),
        (STANDARD, "regular", 0.075),
        (STANDARD, "master", 0.01),
        (UNSOLVED, "beginner", 0.6),
        (UNSOLVED, "regular", 0.085),
        (UNSOLVED, "master", 0.055),
    ],
)
def test_one_guess_is_near_the_totals_on_which_each_level_stands(duel, rules, level, most):
    """The distance is the Kullback-Leibler divergence, in nats, over the hands that stand."""
    hands, standing = duel.hands, duel.standing(policy_of(level, duel))
    distance = weight = 0
    for shown in SHOWN:
        states = duel.states_of[duel.publics.searchsorted(hands.find(shown))]
        true = np.bincount(hands.total[duel.held[states]], standing[states], 22)
        hand = HandView(shown, (None, None), Status.STOOD, 0)
        unseen = tuple(tile for tile in TILES if tile not in shown)
        held, chance = guess(hand, unseen, rules, for_chips(rules))
        guessed = np.bincount(hands.total[held].ravel(), chance.ravel(), 22)[true > 0]
        true = true[true > 0]
        distance += true @ np.log(true / true.sum() / guessed)
        weight += true.sum()
    assert distance / weight < most


def test_players_who_did_the_same_are_taken_to_hide_the_same():
    """All three stand on two tiles, so each guess must make room for the others' heavy ones."""
    state = play("5-5 4-5 4-6 3-6 5-6 4-4 0-1", "stand, stand, stand", "human " * 4, tile_price=5)
    view = view_of(state, state.turn)
    guesses, _ = beliefs(view, dict.fromkeys(view.players, for_chips(STANDARD)))
    hiding = [2 * one.chance.sum(axis=0) for one in guesses.values()]
    assert np.ptp(hiding, axis=0).max() < 0.003


def test_a_plan_that_was_worked_out_again_gives_the_same_guess():
    """Plans are dropped to save memory, perhaps while a score still holds one."""
    hand, earlier = HandView((), (None, None), Status.STOOD, 0), for_chips(STANDARD)
    before = guess(hand, TILES, STANDARD, earlier).chance
    for_chips.cache_clear()
    assert (guess(hand, TILES, STANDARD, earlier).chance == before).all()
