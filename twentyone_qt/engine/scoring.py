"""What a hand counts, and what it is paid."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from twentyone_qt.engine.rules import BLANK_HIGH, MOST_TILES, STANDARD, TARGET, Rules
from twentyone_qt.engine.tiles import DOUBLE_BLANK, TILES, Tile

_NOT_BUST = (1 << TARGET + 1) - 1


@cache
def tile_counts(tile: Tile, half_doubles: bool) -> tuple[int, ...]:
    """Everything one tile may count, its printed pips first."""
    if half_doubles and tile.low == tile.high != 0:
        return tile.pips, tile.low
    return tuple(tile.pips + BLANK_HIGH * high for high in range(tile.blanks + 1))


def _reachable(tiles: Iterable[Tile], rules: Rules) -> int:
    """The counts that the tiles can make, as a bit mask: bit n is set if they can make n."""
    counts = 1
    for tile in tiles:
        before = counts
        counts = 0
        for count in tile_counts(tile, rules.half_doubles):
            counts |= before << count
    return counts


def totals(tiles: Iterable[Tile], rules: Rules = STANDARD) -> list[int]:
    """Every count that the tiles can make, ascending, those over 21 included."""
    counts = _reachable(tiles, rules)
    return [count for count in range(counts.bit_length()) if counts >> count & 1]


def total(tiles: Iterable[Tile], rules: Rules = STANDARD) -> int | None:
    """The highest count that is not over 21, or None for a bust hand."""
    counts = _reachable(tiles, rules) & _NOT_BUST
    return counts.bit_length() - 1 if counts else None


def lowest(tiles: Iterable[Tile], rules: Rules) -> int:
    return sum(min(tile_counts(tile, rules.half_doubles)) for tile in tiles)


def shown_total(tiles: Sequence[Tile], rules: Rules) -> int:
    """The number to put beside a hand: its total, or its lowest count when it is bust."""
    return total(tiles, rules) or lowest(tiles, rules)


def safe_pips(tiles: Iterable[Tile], rules: Rules) -> int:
    """How many more pips a hand can take without going bust."""
    return TARGET - lowest(tiles, rules)


def counted_as(tiles: Sequence[Tile], rules: Rules) -> tuple[int, ...]:
    """What each tile counts towards the hand's total. A bust hand counts its lowest."""
    best = shown_total(tiles, rules)
    ways = product(*(tile_counts(tile, rules.half_doubles) for tile in tiles))
    return next(way for way in ways if sum(way) == best)


def is_double_blank_21(tiles: Sequence[Tile], rules: Rules) -> bool:
    """Whether a hand is three tiles that make 21 with the 0-0, which beats every other hand."""
    if len(tiles) != 3 or DOUBLE_BLANK not in tiles:
        return False
    if rules.printed_special:
        return sum(tile.pips for tile in tiles) == TARGET
    return total(tiles, rules) == TARGET


def stake(tiles: int, price: int, rules: Rules) -> int:
    """The amount that a win multiplies: the wager, or under a house rule one tile's price."""
    return tiles * price if rules.payout == "wager" else price


def multiplier(tiles: int) -> int:
    return tiles**2


def payout(tiles: int, price: int, rules: Rules = STANDARD) -> int:
    """What the banker pays a winner, on top of the returned wager."""
    return stake(tiles, price, rules) * multiplier(tiles)


def longest_hand(held: Sequence[Tile], available: Iterable[Tile], rules: Rules) -> int:
    """The most tiles that a hand could grow to without being bust, or 0 if it is bust already."""
    tiles = [*held, *sorted(available, key=lambda tile: lowest([tile], rules))]
    sizes = range(len(held), MOST_TILES + 1)
    return max((size for size in sizes if total(tiles[:size], rules) is not None), default=0)


@cache
def longest_win(rules: Rules) -> int:
    """The most tiles that any hand can hold without being bust."""
    return longest_hand((), TILES, rules)
