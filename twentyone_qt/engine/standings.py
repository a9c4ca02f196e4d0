"""Places at the end of a match, and the payments that settle it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

_MOST_TO_GROUP = 14
"""The most people for whom the fewest payments are sought. Each one more doubles the time."""


class Debt(NamedTuple):
    """A payment from one player to another, each given by their index in the list of results."""

    debtor: int
    creditor: int
    amount: int


def places(chips: Sequence[int]) -> list[int]:
    """Each seat's place, from 1. Equal chips share a place."""
    return [1 + sum(other > own for other in chips) for own in chips]


def debts(nets: Sequence[int]) -> list[Debt]:
    """The fewest payments that settle these gains and losses, which add up to 0.

    A group that adds up to 0 needs one payment fewer than it has people, so the more such groups,
    the fewer payments.
    """
    unsettled = [index for index, net in enumerate(nets) if net]
    groups = _most_groups(nets, unsettled) if len(unsettled) <= _MOST_TO_GROUP else [unsettled]
    return [debt for group in groups for debt in _settle({one: nets[one] for one in group})]


def _most_groups(nets: Sequence[int], players: list[int]) -> list[list[int]]:
    """Split the players into as many groups as possible that each add up to 0."""

    @cache
    def split(rest: tuple[int, ...]) -> list[list[int]]:
        """Split `rest` into the most groups that add up to 0. Only the last group may not."""
        if not rest:
            return []
        options = []
        for last in rest:
            others = tuple(one for one in rest if one != last)
            groups = split(others)
            if sum(nets[one] for one in others):
                options.append([*groups[:-1], [*groups[-1], last]])
            else:
                options.append([*groups, [last]])
        return max(options, key=len)

    return sorted(map(sorted, split(tuple(players))))


def _settle(nets: dict[int, int]) -> list[Debt]:
    """The payments made if the biggest loser keeps paying the biggest winner until all are even."""
    payments = []
    while any(nets.values()):
        debtor, creditor = min(nets, key=nets.__getitem__), max(nets, key=nets.__getitem__)
        amount = min(-nets[debtor], nets[creditor])
        nets[debtor] += amount
        nets[creditor] -= amount
        payments.append(Debt(debtor, creditor, amount))
    return payments


def leader(chips: Sequence[int]) -> int | None:
    """The seat with the most chips, unless that is shared."""
    return chips.index(max(chips)) if chips.count(max(chips)) == 1 else None


def shares_of_first(chips: Sequence[int]) -> tuple[float, ...]:
    """Each seat's share of first place: 1 for a sole winner, and a half each for two."""
    return tuple((own == max(chips)) / chips.count(max(chips)) for own in chips)


def in_tile_prices(chips: Sequence[int], price: int) -> tuple[int, ...]:
    """How far each balance is above the lowest, in tile prices, which is always a whole number."""
    return tuple((own - min(chips)) // price for own in chips)
