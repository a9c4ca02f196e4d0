"""The highlights of a finished match: its turning point, best hand and chances by round."""

from collections.abc import Sequence
from typing import NamedTuple

from twentyone_qt.ai import deferred
from twentyone_qt.ai.coach.certainty import as_estimate, certain_between_rounds
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.standings import in_tile_prices, leader, shares_of_first
from twentyone_qt.engine.tiles import Tile


class TurningPoint(NamedTuple):
    """The round in which the winner took the lead for good."""

    winner: int
    round: int


class BestHand(NamedTuple):
    """The hand that won the most in a match."""

    seat: int
    round: int
    tiles: Sequence[Tile]
    won: int


def balances(match: Match) -> list[tuple[int, ...]]:
    """Every seat's chips at the start, and after each round."""
    return [match.setup.opening_chips, *(played.chips for played in match.finished_rounds)]


def chances_after(
    setup: Setup, first_banker: int, rounds: int, rounds_left: int, chips: Sequence[int]
) -> tuple[float, ...]:
    """Each seat's chance of coming first, with these balances after so many rounds."""
    if not rounds_left:
        return shares_of_first(chips)
    price, future = setup.tile_price, (rounds_left, (first_banker + rounds) % len(chips))
    chances = []
    for seat, estimate in enumerate(
        deferred.win_chances(setup.rules, in_tile_prices(chips, price), *future)
    ):
        certain = certain_between_rounds(seat, chips, price, setup.rules, *future)
        chances.append(as_estimate(estimate) if certain is None else certain)
    return tuple(chances)


def chances_by_round(match: Match) -> list[tuple[float, ...]]:
    """Every seat's chance of coming first at the start and after each round, as it was then."""
    return [
        chances_after(
            match.setup, match.first_banker, rounds, match.rounds_left_after(rounds), chips
        )
        for rounds, chips in enumerate(balances(match))
    ]


def turning_point(match: Match) -> TurningPoint | None:
    """The round in which the winner took the lead for good, or None if the match was tied."""
    leaders = [leader(played.chips) for played in match.rounds[: match.deciding_round]]
    if (winner := leaders[-1]) is None:
        return None
    not_leading = (number for number, seat in enumerate(leaders, 1) if seat != winner)
    return TurningPoint(winner, max(not_leading, default=0) + 1)


def best_hand(match: Match) -> BestHand | None:
    """The player's hand that won the most, or the latest of several. None if the bank won all."""
    wins = (
        BestHand(judged.seat, played.number, played.hands[judged.seat].tiles, judged.net)
        for played in match.finished_rounds[::-1]
        for judged in played.judged
        if judged.net > 0
    )
    return max(wins, key=lambda hand: hand.won, default=None)
