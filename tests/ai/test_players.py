from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from twentyone_qt.ai.players import choose
from twentyone_qt.engine import payout, total
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import STANDARD
from twentyone_qt.engine.settlement import judge
from twentyone_qt.engine.tiles import TILES
from twentyone_qt.engine.view import HandView, Status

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


def exact_gain(level):
    """A player's mean gain against the same level, over every deal.

    Tiles with the same pips and blanks play alike, so one of them stands for all.
    """
    alike = defaultdict(list)
    for tile in TILES:
        alike[tile.pips, tile.blanks].append(tile)
    kinds = list(alike.values())
    table = view_of(play("1-1 1-2"), 1)._replace(legal=(DRAW, STAND))

    @cache
    def look(hand, seat):
        held = tuple(tile for kind, n in Counter(hand).items() for tile in kinds[kind][:n])
        view = table._replace(viewer=seat, hands=(HandView(held, (), Status.IN_PLAY, 0),) * 2)
        dealing = len(held) < (2 if seat else 1)
        draws = total(held) is not None and (dealing or choose(level, view, None) == DRAW)
        return held, draws, total(held)

    def endings(seat, gone):
        hands, ended = {(): 1.0}, defaultdict(float)
        while hands:
            longer = defaultdict(float)
            for hand, chance in hands.items():
                _, draws, count = look(hand, seat)
                if not draws:
                    ended[hand if seat else count] += chance
                    continue
                for kind, left in enumerate(gone):
                    if left := left - hand.count(kind):
                        share = left / (sum(gone) - len(hand))
                        longer[tuple(sorted((*hand, kind)))] += chance * share
            hands = longer
        return ended

    gain = 0
    for hand, chance in endings(1, [len(kind) for kind in kinds]).items():
        held, _, count = look(hand, 1)
        left = [len(kind) - hand.count(n) for n, kind in enumerate(kinds)]
        bank = endings(0, left) if count else {0: 1}
        wins = sum(p for made, p in bank.items() if judge(held, made, STANDARD).wins)
        gain += chance * (wins * payout(len(held), 1) - (1 - wins) * len(held))
    return gain


@pytest.mark.parametrize(("level", "gain"), [("beginner", 8.1046), ("regular", 12.7665)])
def test_the_exact_gain_of_a_player_against_its_own_level(level, gain):
    assert exact_gain(level) == pytest.approx(gain, abs=5e-5)
