"""The arrays that Master reasons with, against the engine, under every mix of house rules."""

from itertools import combinations

import numpy as np
import pytest

from twentyone_qt.ai.hands import hands_for
from twentyone_qt.ai.search.future import players_gain
from twentyone_qt.ai.search.plans import BEATS
from twentyone_qt.ai.solved.states import banker_wins
from twentyone_qt.engine.rules import STANDARD
from twentyone_qt.engine.scoring import payout, total
from twentyone_qt.engine.settlement import judge
from twentyone_qt.wording.terms import HOUSE_RULES, rules_with

from helpers import tiles

EVERY_MIX = [
    rules_with(mix)
    for size in range(len(HOUSE_RULES) + 1)
    for mix in combinations(HOUSE_RULES, size)
]
HANDS = ["5-5 4-6", "0-3 0-4", "3-3 6-6", "0-0 4-6 5-6", "0-0 1-2 2-2", "0-1 1-1 1-2 2-2 1-3"]


@pytest.mark.parametrize("rules", EVERY_MIX, ids=str)
def test_what_a_bankers_total_wins_is_what_the_engine_settles(rules):
    hands = hands_for(rules)
    for held in map(tiles, HANDS):
        wins = [judge(held, count or None, rules).wins for count in range(22)]
        settled = [payout(len(held), 1, rules) if won else -len(held) for won in wins]
        number = hands.find(held)
        ending = hands.tally(np.array([number]), np.ones(1)).argmax()
        assert players_gain(rules, ending, np.arange(22)).tolist() == settled
        assert (~BEATS[:, hands.strength[number]]).tolist() == wins
        assert hands.pays[hands.find(held)] == payout(len(held), 1, rules)


def test_the_solved_game_gives_ties_to_the_banker_as_the_engine_does():
    held = list(map(tiles, HANDS))
    numbers = np.array([hands_for(STANDARD).find(one) for one in held])
    settled = [[not judge(one, total(bank), STANDARD).wins for one in held] for bank in held]
    assert banker_wins(numbers, numbers).tolist() == settled
