import pytest

from twentyone_qt.engine import Rules
from twentyone_qt.engine.rules import PAGAT, STANDARD
from twentyone_qt.engine.settlement import Verdict, settle

from helpers import tiles

HALF_DOUBLES = Rules(half_doubles=True)


@pytest.mark.parametrize(
    ("player", "banker", "rules", "totals", "verdict", "net"),
    [
        ("5-5 4-6", "4-5 3-6 0-1", STANDARD, (20, 19), Verdict.HIGHER, 2 * 5 * 4),
        ("5-5 4-6", "4-5 6-6", STANDARD, (20, 21), Verdict.LOWER, -2 * 5),
        ("5-5 5-6", "4-5 6-6", STANDARD, (21, 21), Verdict.TIE, -2 * 5),
        ("1-1 1-2 1-3", "6-6 5-6", STANDARD, (9, None), Verdict.BANKER_BUST, 3 * 5 * 9),
        ("5-5 4-6 1-1", "6-6 5-6", STANDARD, (None, None), Verdict.BUST, -3 * 5),
        ("6-6 5-6", "", STANDARD, (None, 0), Verdict.BUST, -2 * 5),
        ("0-0 3-4 2-5", "4-5 6-6", STANDARD, (21, 21), Verdict.DOUBLE_BLANK, 3 * 5 * 9),
        ("0-0 3-4 1-2 1-3", "4-5 6-6", STANDARD, (21, 21), Verdict.TIE, -4 * 5),
        ("0-0 3-4 2-5", "4-5 6-6", PAGAT, (21, 21), Verdict.TIE, -3 * 5),
        ("0-0 5-5 5-6", "4-5 6-6", PAGAT, (21, 21), Verdict.DOUBLE_BLANK, 5 * 9),
        ("6-6 5-6", "5-5 4-4 1-2 1-3", PAGAT, (6 + 11, 10 + 4 + 7), Verdict.LOWER, -2 * 5),
        ("0-0 4-4 1-2", "4-5", HALF_DOUBLES, (14 + 4 + 3, 9), Verdict.DOUBLE_BLANK, 3 * 5 * 9),
    ],
)
def test_a_showdown_at_a_price_of_five(player, banker, rules, totals, verdict, net):
    outcome = settle([tiles(player), tiles(banker)], 1, 5, rules)
    assert outcome == (totals, (verdict, None), (net, -net))


def test_the_banker_settles_with_each_player_apart():
    hands = map(tiles, ["5-5 4-6", "6-6 3-3", "1-1 1-2 1-3", "4-4 4-5 0-1 0-2"])
    nets = 2 * 5 * 4, -3 * 5, 4 * 5 * 16
    assert settle(list(hands), 1, 5, STANDARD).net == (nets[0], -sum(nets), *nets[1:])
