from collections import Counter
from random import Random

import numpy as np
import pytest
from generate.solver.best_reply import losing_chances
from generate.solver.duel import Policy

from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.tiles import TILES
from twentyone_qt.engine.view import HandView, Status
from twentyone_qt.roster import choose

from helpers import play


def choice(level, *table, seed=0):
    state = play(*table)
    return str(choose(level, view_of(state, state.turn), Random(seed)))


@pytest.mark.parametrize(
    ("level", "first_tiles", "actions", "expected"),
    [
        ("beginner", "4-4 3-5", "", "draw"),
        ("beginner", "4-4 4-5", "", "stand"),
        ("beginner", "0-4 1-5", "", "stand"),
        ("regular", "4-4 4-5", "", "draw"),
        ("regular", "0-3 0-4", "", "draw"),
        ("regular", "4-4 5-5", "", "stand"),
        ("beginner", "1-1 1-2 4-4 4-5", "stand, draw", "stand"),
        ("regular", "1-1 1-2 4-4 4-5", "stand, draw", "draw"),
        ("regular", "1-1 1-2 0-5 2-4", "stand, draw", "stand"),
    ],
)
def test_each_level_keeps_to_its_limit(level, first_tiles, actions, expected):
    assert choice(level, first_tiles, actions) == expected


@pytest.mark.parametrize("level", ["beginner", "regular"])
def test_the_tile_to_turn_up_is_picked_at_random(level):
    picks = Counter(choice(level, "1-1 1-2 1-3", "draw", seed=seed) for seed in range(300))
    assert len(picks) == 3
    assert min(picks.values()) > 70


@pytest.mark.parametrize(
    ("level", "gain", "best_gain"),
    [("beginner", 8.1046, 14.569624), ("regular", 12.7665, 13.325207)],
)
def test_the_exact_gains_against_a_levels_banker(duel, level, gain, best_gain):
    """Asks the level about every hand there is, and plays that out over every deal.

    `gain` is what the level itself makes as the player, and `best_gain` what the best reply makes.
    """
    table = view_of(play("1-1 1-2"), 1)
    kinds = [
        [t for t in TILES if duel.hands.kind_of[t] == k] for k in range(len(duel.hands.supply))
    ]

    def draws(seat, counts):
        held = tuple(tile for tiles, n in zip(kinds, counts, strict=True) for tile in tiles[:n])
        view = table._replace(viewer=seat, hands=(HandView(held, (), Status.IN_PLAY, 0),) * 2)
        return choose(level, view, None) == DRAW

    banker, player = (
        np.array([draws(seat, c) for c in duel.hands.counts], float) for seat in (0, 1)
    )
    losing = losing_chances(duel, banker[:, None])
    policy = Policy(player[duel.held], np.full(duel.show_kinds.shape, 1 / 3))
    assert duel.values(losing, policy).game == pytest.approx(gain, abs=5e-5)
    assert duel.values(losing).game == pytest.approx(best_gain, abs=2e-6)
