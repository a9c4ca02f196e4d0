"""Works out how each possible ending of the current round changes the chances of coming first."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import SIZES, STRENGTHS, TOTALS, Array, hands_for
from twentyone_qt.ai.players.heuristics import STOPS
from twentyone_qt.ai.search.future import future_of, pick, players_gain
from twentyone_qt.ai.search.plans import Plan, best_plan, by_rule_of_thumb, for_chips
from twentyone_qt.ai.search.typical_play import typical_play
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.standings import in_tile_prices
from twentyone_qt.engine.view import Status, View


class PlayedHand(NamedTuple):
    """What the whole table knows of a hand that has had its turn."""

    size: int
    is_bust: bool

    @property
    def possible_endings(self) -> Array:
        """[size, strength] Whether each final size and strength fits what is known of the hand."""
        return np.outer(self.size == SIZES, np.equal(STRENGTHS == 0, self.is_bust))


class Score:
    """Turns a round's results into chances of coming first, from the public score at one turn."""

    def __init__(
        self,
        rules: Rules,
        opening: tuple[int, ...],
        rounds_left: int,
        banker: int,
        played: tuple[PlayedHand, ...],
        levels: tuple[str, ...],
    ) -> None:
        """`opening` is the balances before the round, and `played` its hands so far, in order.

        `levels` is each seat's level, as `View.levels` gives it.
        """
        seats = len(opening)
        self._rules = rules
        self._nets = hands_for(rules).nets.astype(np.float32)
        self._banker = banker
        self._players = [(banker + offset) % seats for offset in range(1, seats)]
        self._played = dict(zip(self._players, played, strict=False))
        self._future = future_of(rules, seats, rounds_left, (banker + 1) % seats)
        self._final = np.array(opening, np.float32)[:, None] + self._future.gains
        """[seat, sample] The sampled balances at the end of the match, leaving out this round."""
        self._uniform = _spread_evenly(*self._final.shape)
        self.plans = dict.fromkeys(self._players, for_chips(rules))
        """Each player's plan: their level's rule, or else the one that suits their score."""
        simple = {seat for seat in self._players if levels and levels[seat] in STOPS}
        self.plans |= {seat: by_rule_of_thumb(rules, levels[seat]) for seat in simple}
        self._endings = {seat: self._sample(seat, plan) for seat, plan in self.plans.items()}
        """For each player, [sample] their sampled final hand, as a flat [size, strength] index."""
        totals = pick(typical_play(rules).bankers_totals, self._uniform[banker])
        for seat in self._players:
            if seat not in simple:
                own, _ = self._leads(seat, self._nets[:, None], *self._rest_of_table(seat, totals))
                self.plans[seat] = best_plan(rules, self._future.chance(seat, own).mean(axis=-1))
            self._endings[seat] = self._sample(seat, self.plans[seat], self._played.get(seat))

    @cached_property
    def for_player(self) -> Array:
        """The chances [result, total] of coming first: the current player's, then the banker's."""
        seat = self._players[len(self._played)]
        table = self._rest_of_table(seat, TOTALS[:, None])
        chances = np.zeros((2, len(self._nets), len(TOTALS)))
        for result, gain in enumerate(self._nets):
            own, bankers = self._leads(seat, gain, *table)
            chances[0, result] = self._future.chance(seat, own).mean(axis=-1)
            chances[1, result] = self._future.chance(self._banker, bankers).mean(axis=-1)
        return chances

    def for_banker(self, gains: Array) -> Array:
        """[case] The banker's chance of coming first, if the seats make `gains` [case, seat]."""
        final = self._final + gains[:, :, None].astype(np.float32)
        lead = final[:, self._banker] - final[:, self._players].max(axis=1)
        return np.asarray(self._future.chance(self._banker, lead).mean(axis=-1))

    def _sample(self, seat: int, plan: Plan, played: PlayedHand | None = None) -> Array:
        chances = (plan.endings + 1e-30) * played.possible_endings if played else plan.endings
        return pick(chances, self._uniform[seat])

    def _rest_of_table(self, seat: int, totals: Array) -> tuple[Array, Array]:
        """The final balances of the banker and of the best other player, without this seat's hand.

        Each is [..., sample], for the banker's `totals` [..., sample].
        """
        bankers, best = self._final[self._banker], np.full(1, -np.inf, np.float32)
        for other in set(self._players) - {seat}:
            gain = players_gain(self._rules, self._endings[other], totals)
            bankers, best = bankers - gain, np.maximum(best, self._final[other] + gain)
        return bankers, best

    def _leads(self, seat: int, gain: Array, bankers: Array, best: Array) -> tuple[Array, Array]:
        """The end-of-match leads of a player who makes `gain` in this round, and of the banker."""
        own, bankers = self._final[seat] + gain, bankers - gain
        return own - np.maximum(best, bankers), bankers - np.maximum(best, own)


_cached_score = lru_cache(maxsize=4)(Score)


def score_in(view: View) -> Score | None:
    """The `Score` for a view, or None if the aim is chips. It is cached for the whole turn."""
    if view.rounds_left is None:
        return None
    hands = (view.hands[seat] for seat in view.players)
    played = tuple(
        PlayedHand(hand.size, hand.status is Status.BUST)
        for hand in hands
        if hand.status is not Status.IN_PLAY
    )
    opening = in_tile_prices(view.opening_chips, view.price)
    return _cached_score(view.rules, opening, view.rounds_left, view.banker, played, view.levels)


@cache
def _spread_evenly(seats: int, samples: int) -> Array:
    """[seat, sample] Numbers from 0 to 1, evenly spaced, in a different order for each seat."""
    evenly = np.tile((np.arange(samples) + 0.5) / samples, (seats, 1))
    return np.random.default_rng(0).permuted(evenly, axis=1)
