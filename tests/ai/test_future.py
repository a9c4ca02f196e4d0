"""The chance of coming first, and the plans behind it. Amounts are in tile prices."""

import tracemalloc

import numpy as np
import pytest

from twentyone_qt.ai import master
from twentyone_qt.ai.hands import hands_for
from twentyone_qt.ai.search.future import sampled_future, win_chances
from twentyone_qt.ai.search.plans import best_plan
from twentyone_qt.ai.search.typical_play import typical_play
from twentyone_qt.analysis.story import chances_after
from twentyone_qt.engine.actions import STAND
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import MOST_TILES, STANDARD, Rules

from helpers import play, setup_for

LEADS = [*range(-9, 12, 2), -301, -201, -101, -51, -21, 21, 51, 101]


def duel_chance(lead, rounds_left, rules=STANDARD):
    """The chance of the seat that is the player in the next round."""
    return win_chances(rules, (lead, 0), rounds_left, 1)[0]


def chances_by_result(lead, rounds_left):
    """[result] That seat's chance after the round."""
    nets = hands_for(STANDARD).nets
    return np.array([1 - duel_chance(-lead - 2 * net, rounds_left - 1) for net in nets])


def peak_memory(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def with_best_play(chances):
    """The chance for a player who works out every hand afresh, and so needs no plan."""
    typical = typical_play(STANDARD)
    held = typical.tree.held
    size, (won, lost) = hands_for(STANDARD).size[held], chances.reshape(2, -1)
    stand = np.where(size < 2, -1, won[size] - (won - lost)[size] * typical.beaten[held])
    return typical.tree.drawing(stand[None], lost[np.minimum(size + 1, MOST_TILES)])[0, 0]


@pytest.mark.parametrize(("rounds_left", "most"), [(1, 0.001), (2, 0.005), (3, 0.004), (7, 0.007)])
def test_the_plan_for_a_score_is_nearly_as_good_as_the_best_play(rounds_left, most):
    for lead in LEADS:
        chances = chances_by_result(lead, rounds_left)
        assert with_best_play(chances) - best_plan(STANDARD, chances).results @ chances < most


def test_with_many_rounds_left_most_scores_are_played_for_chips():
    plans = [best_plan(STANDARD, chances_by_result(lead, 7)) for lead in LEADS]
    assert sum(plan.is_for_chips for plan in plans) > len(plans) / 2


@pytest.mark.parametrize(
    ("rounds_left", "most"),
    [(1, 0.064), (2, 0.04), (4, 0.028), (9, 0.022), (30, 0.02), (99, 0.02)],
)
def test_the_sample_for_larger_tables_is_near_a_duels_worked_out_chances(rounds_left, most):
    """The bound on the root mean square is today's error, with room for another sample."""
    leads = np.arange(-20, 21) * round(4 * rounds_left**0.5) + 1
    gains, chance = sampled_future(STANDARD, 2, rounds_left, 1)
    sampled = chance(0, leads[:, None] + gains[0] - gains[1]).mean(axis=1)
    errors = sampled - [duel_chance(lead, rounds_left) for lead in leads]
    assert np.sqrt(np.mean(errors**2)) < most


def test_blurring_hardly_moves_the_chances_of_the_longest_match():
    balances = np.array([1200, 0, 0, 0, -1200])
    final = balances[:, None] + sampled_future(STANDARD, 5, 499, 1).gains
    counted = np.bincount(final.argmax(axis=0), minlength=5) / final.shape[1]
    assert win_chances(STANDARD, balances, 499, 1) == pytest.approx(counted, abs=0.02)


def test_the_sample_for_five_seats_takes_little_memory():
    rules = Rules("price", show_busts=True)
    best_plan(rules, np.zeros(2 * MOST_TILES + 2))
    assert peak_memory(lambda: sampled_future(rules, 5, 3, 1)) < 9 * 2**20


def test_the_longest_duel_tells_wide_leads_apart_in_little_memory():
    """A lead spreads by about 850 in 200 rounds, so one of 3,000 can still be lost."""
    rules = Rules(show_busts=True, printed_special=True)
    duel_chance(0, 1, rules)
    assert peak_memory(lambda: duel_chance(0, 199, rules)) < 30 * 2**20
    chances = [duel_chance(lead, 199, rules) for lead in (2000, 2600, 3000)]
    assert 0.98 < chances[0] < chances[1] < chances[2] < 1


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_at_a_level_score_whoever_must_still_bank_is_least_likely_to_win(seats):
    """A banker loses about 13 to each player, so the next two bankers are the outsiders."""
    setup = setup_for("human " * seats, tile_price=7)
    for first_banker in range(seats):
        chances = chances_after(setup, first_banker, 2 * seats - 2, 2, setup.opening_chips)
        bankers = {(first_banker - 2) % seats, (first_banker - 1) % seats}
        assert set(np.argsort(chances)[:2]) == bankers


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_the_coach_knows_who_banks_the_last_round(seats):
    """Seat 0 banks now and seat 1 next, so seat 1 is worse off than seat 2 with the same hand."""
    heavy = ["5-5", "3-6", "4-4", "3-5"][: seats - 1] + ["4-6", "4-5", "5-6", "6-6"][: seats - 1]

    def chance(tiles, actions):
        state = play(" ".join(tiles), actions, "human " * seats, tile_price=7)
        return master.advise(view_of(state, state.turn)._replace(rounds_left=1)).chances[STAND]

    swapped = list(heavy)
    for first in (0, seats - 1):
        swapped[first], swapped[first + 1] = heavy[first + 1], heavy[first]
    assert chance(heavy, "") < 0.85 * chance(swapped, "stand")
