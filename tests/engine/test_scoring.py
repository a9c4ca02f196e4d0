from collections import Counter
from itertools import combinations, product

import pytest

from twentyone_qt.engine import Rules, Tile, payout, total, totals
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.scoring import (
    counted_as,
    is_double_blank_21,
    longest_hand,
    longest_win,
    shown_total,
    tile_counts,
)
from twentyone_qt.engine.standings import (
    Debt,
    debts,
    in_tile_prices,
    leader,
    places,
    shares_of_first,
)
from twentyone_qt.engine.tiles import TILES

from helpers import tiles

HALF_DOUBLES = Rules(half_doubles=True)


def live_hands(rules, hand=(), start=0):
    """Every set of tiles that is not bust."""
    for index in range(start, len(TILES)):
        longer = (*hand, TILES[index])
        if total(longer, rules) is not None:
            yield longer
            yield from live_hands(rules, longer, index + 1)


def by_size(counter):
    return [counter[size] for size in range(2, 10)]


def test_a_tile_is_the_same_either_way_round():
    assert Tile(5, 2) == Tile(2, 5) == Tile.parse(" 5 - 2 ")
    assert str(Tile(5, 2)) == "2-5"


@pytest.mark.parametrize("ends", [(7, 0), (-1, 3), (1.0, 2), (True, 2), ("1", 2)])
def test_there_are_no_other_tiles(ends):
    with pytest.raises(ValueError, match="0 to 6"):
        Tile(*ends)


@pytest.mark.parametrize("rule", [{"payout": "double"}, {"half_doubles": 1}])
def test_rules_check_their_values(rule):
    with pytest.raises(ValueError, match=next(iter(rule))):
        Rules(**rule)


@pytest.mark.parametrize(
    ("hand", "rules", "counts"),
    [
        ("", STANDARD, [0]),
        ("0-0", STANDARD, [0, 7, 14]),
        ("0-3 0-4", STANDARD, [7, 14, 21]),
        ("6-6 5-5", STANDARD, [22]),
        ("6-6 5-5", HALF_DOUBLES, [11, 16, 17, 22]),
        ("0-0 1-1", HALF_DOUBLES, [1, 2, 8, 9, 15, 16]),
    ],
)
def test_totals_lists_every_count(hand, rules, counts):
    assert totals(tiles(hand), rules) == counts


def test_standard_hands_by_size():
    hands = list(live_hands(STANDARD))
    assert by_size(Counter(map(len, hands))) == [375, 2462, 6839, 8564, 4854, 1064, 49, 0]
    exact = Counter(len(hand) for hand in hands if total(hand) == 21)
    assert by_size(exact) == [19, 394, 1565, 2520, 1822, 526, 35, 0]


def test_half_double_hands_by_size_and_celkos_published_row():
    hands = list(live_hands(HALF_DOUBLES))
    assert by_size(Counter(map(len, hands))) == [378, 2909, 11048, 20540, 19168, 8620, 1567, 65]
    ways = Counter()
    for hand in hands:
        counts = product(*(tile_counts(tile, True) for tile in hand))
        ways[len(hand)] += sum(sum(way) == 21 for way in counts)
    assert by_size(ways) == [19, 691, 4665, 11756, 13390, 7113, 1500, 65]


@pytest.mark.parametrize(("rules", "hands"), [(STANDARD, 51), (Rules(printed_special=True), 4)])
def test_double_blank_21s(rules, hands):
    assert sum(is_double_blank_21(hand, rules) for hand in combinations(TILES, 3)) == hands


@pytest.mark.parametrize(("rules", "most"), [(STANDARD, 26), (HALF_DOUBLES, 28)])
def test_five_seats_cannot_empty_the_boneyard(rules, most):
    """Each hand holds 21 at most, and then perhaps one tile that busts it."""
    lightest = sorted(min(tile_counts(tile, rules.half_doubles)) for tile in TILES)
    held = max(n for n in range(29) if sum(lightest[:n]) <= 5 * 21)
    assert min(held + 5, len(TILES)) == most
    # The banker draws only if a player stood, so no more than three others can be bust.
    assert sum(lightest) > 5 * 21 + sum(lightest[-3:])


def test_payouts():
    assert [payout(n, 1) // n for n in range(2, 10)] == [4, 9, 16, 25, 36, 49, 64, 81]
    assert payout(3, 5) == 135
    assert payout(3, 5, PAGAT) == 45
    assert longest_win(STANDARD) == 8
    assert longest_win(PAGAT) == 9


def test_a_hand_grows_longest_on_the_lightest_tiles_and_a_bust_one_not_at_all():
    available = tiles("4-5 0-1 1-2")
    assert longest_hand(tiles("6-6 2-3"), available, STANDARD) == 4
    assert longest_hand(tiles("6-6 5-6"), available, STANDARD) == 0


def test_each_blank_counts_on_its_own():
    assert sorted(counted_as(tiles("0-3 0-5 2-4"), STANDARD)) in ([3, 6, 12], [5, 6, 10])
    assert counted_as(tiles("6-6 5-6"), PAGAT) == (6, 11)


def test_a_hand_is_labelled_with_its_total_or_else_its_lowest_count():
    assert shown_total(tiles("3-3 5-6 1-2 1-1"), HALF_DOUBLES) == 6 + 11 + 3 + 1
    assert shown_total(tiles("6-6 5-6 0-5"), HALF_DOUBLES) == 6 + 11 + 5


def test_equal_chips_share_a_place():
    assert places([510, 480, 510, 500]) == [1, 4, 1, 3]
    assert shares_of_first([510, 480, 510, 500]) == (0.5, 0, 0.5, 0)


def test_the_gaps_are_counted_in_tile_prices_from_the_lowest():
    assert in_tile_prices([510, 480, 535], 5) == (6, 0, 11)


def test_a_lead_is_never_shared():
    assert [leader(chips) for chips in [(5, 9, 5), (9, 5, 9), (-3, -4)]] == [1, None, 0]


def test_a_bust_hand_counts_its_lowest():
    assert counted_as(tiles("6-6 5-6 0-5"), HALF_DOUBLES) == (6, 11, 5)


def test_losers_pay_winners():
    assert debts([30, -40, 10]) == [Debt(1, 0, 30), Debt(1, 2, 10)]
    assert debts([0, 0]) == []
    assert debts([-30, -20, 49, 1]) == [Debt(0, 2, 30), Debt(1, 2, 19), Debt(1, 3, 1)]


def test_the_payments_are_the_fewest():
    """Letting the biggest loser pay the biggest winner first would take four."""
    assert sorted(debts([-6, -4, 4, 3, 3])) == [Debt(0, 3, 3), Debt(0, 4, 3), Debt(1, 2, 4)]


def test_a_crowd_is_settled_too():
    nets = [*range(1, 40), -sum(range(1, 40))]
    assert sorted(debts(nets)) == [Debt(39, index, index + 1) for index in range(39)]
