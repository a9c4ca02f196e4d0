"""Master's evaluation wherever the game is not solved. Amounts are in tile prices.

There is no clock and no fresh randomness: the same view always gives the same values.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from twentyone_qt.ai.hands import EMPTY, SIZES, STRENGTHS, TOTALS, Array, hands_for
from twentyone_qt.ai.players import habits
from twentyone_qt.ai.players.habits import Habit
from twentyone_qt.ai.search.beliefs import beliefs, guess
from twentyone_qt.ai.search.lookahead import Pool, Tree
from twentyone_qt.ai.search.plans import BEATS, for_chips, never_buying
from twentyone_qt.ai.search.score import score_in
from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.rules import MOST_TILES, TARGET
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import HandView, Status, View

# These were chosen by judgement. tests/ai/test_evaluation.py catches a bad value.
_BANKERS_DOUBT = 0.01
"""The simulated banker wavers between moves that differ by this share of all that is at stake."""
_RARE_FOR_VIEWER, _RARE_FOR_BANKER, _RARE_ENDING = 1e-4, 2e-5, 1e-6
"""The chances below which the search skips a hand as too rare, so as to decide within 100 ms."""
_COARSER_FOR_HALF_DOUBLES, _COARSER_FOR_THE_SCORE = 2.5, 3
"""The factors by which the search skips more rare hands, in two cases.

Half doubles make five times as many hands, and playing to come first has less exact values.
"""
_PAIRS_AT_ONCE = 800_000
"""How many pairs of a player's hand and a banker's are worked on at once, to limit memory."""
_CHIPS_AS_TIE_BREAK = 1e-6
"""The chance of coming first that a banker trades for a tile price, so that chips break ties."""
_PER_FURTHER_TILE = 0.7
"""The discount for each tile still to be bought, on the chance at stake with a longer hand."""
_INDIRECT_SHARE = 0.1
"""The share of what a player has riding on the banker's total that is counted as at stake.

It counts because the player's hand sways how the banker plays.
"""
_PIPS_OF_A_LIGHT_TILE = 3
"""The pips assumed for each further face-up tile, when a player turns up their lightest."""


class Evaluation(NamedTuple):
    """What each legal action is worth to the viewer, with best play after it."""

    chips: dict[Action, float]
    chances: dict[Action, float] | None
    """The viewer's chance of coming first after each action, or None if the aim is chips."""
    chance_per_chip: float
    """How much one chip adds to the viewer's chance of coming first, in this round."""


def evaluate(view: View) -> Evaluation:
    worth, per_chip = (_BankersSearch if view.banking else _PlayersSearch)(view).run()
    chips = {action: float(worth[action][0]) for action in view.legal}
    if view.rounds_left is None:
        return Evaluation(chips, None, 0)
    chances = {action: float(worth[action][1]) for action in view.legal}
    return Evaluation(chips, chances, per_chip)


class _Search:
    """The base of both searches: guesses at the other hands, and a tree of the viewer's draws."""

    def __init__(self, view: View) -> None:
        self._view = view
        hands = self._hands = hands_for(view.rules)
        own = hands.find(view.own.seen)
        self._score = score_in(view)
        usual = dict.fromkeys(view.players, for_chips(view.rules))
        guarding = (seat for seat in view.players if habits.is_guarding_a_lead(view, seat))
        self._plans = self._score.plans if self._score else usual
        self._plans = self._plans | {seat: never_buying(view.rules) for seat in guarding}
        self._guesses, free = beliefs(view, self._plans)
        self._kinds = np.eye(len(hands.supply))[[hands.kind_of[tile] for tile in view.unseen]]
        """[unseen, kind] 1 where an unseen tile is of that kind, and 0 elsewhere."""
        self._unseen = self._kinds.sum(axis=0)
        """[kind] How many tiles of each kind the viewer cannot see."""
        weight = free @ self._kinds / np.maximum(self._unseen, 1)
        self._pool = Pool(self._unseen + hands.counts[own], weight)
        self._coarser = _COARSER_FOR_HALF_DOUBLES if view.rules.half_doubles else 1
        self._coarser *= _COARSER_FOR_THE_SCORE if self._score else 1
        self._tree = Tree(hands, own, self._pool, _RARE_FOR_VIEWER * self._coarser)

    def run(self) -> tuple[dict[Action, Array], float]:
        """Return each action's worth [aim], and the chance of coming first that a chip is worth."""
        raise NotImplementedError


class _BankersSearch(_Search):
    """The search for a banker, whose every tile rules out some of what the players may hide."""

    def run(self) -> tuple[dict[Action, Array], float]:
        beats, chances = self._beats_and_chances()
        payoffs = self._payoffs(list(beats))
        likely = np.ones((1, len(self._tree.held)))  # [case, node]
        for beaten in reversed(beats.values()):
            likely = np.vstack([likely * (1 - beaten), likely * beaten])
        stand = payoffs @ likely  # [aim, node]
        draw = self._tree.drawing(stand, payoffs[:, :1], chances)
        at_stake = payoffs[:, -1] - payoffs[:, 0]
        return {DRAW: draw[:, 0], STAND: stand[:, 0]}, float(at_stake[-1] / at_stake[0])

    def _beats_and_chances(self) -> tuple[dict[int, Array], Array]:
        """The chance [node] of beating each seat that stood, and [node, kind] of the next tile."""
        view, hands = self._view, self._hands
        left = self._pool.supply - hands.counts[self._tree.held]  # [node, kind] Still unseen.
        totals = hands.total[self._tree.held]  # [node]
        free = left.copy()  # [node, kind] How many of them are in the boneyard, on average.
        ways = self._unseen[:, None] * (self._unseen - np.eye(len(self._unseen)))
        beats = {}
        for seat, hidden in self._guesses.items():
            # [kind, kind] The chance that the seat hides two particular tiles of these kinds.
            pair = self._kinds.T @ hidden.chance @ self._kinds / np.maximum(ways, 1)
            hides = _pairs_among(left, pair)
            evidence = np.maximum(hides.sum(axis=1), 1e-12)  # [node]
            free -= 2 * hides / evidence[:, None]
            if view.hands[seat].status is Status.STOOD:
                held = hands.child[hands.child[hands.find(view.hands[seat].shown)]]  # [kind, kind]
                beats[seat] = np.empty(len(left))
                for total in np.unique(totals):
                    nodes = totals == total
                    won = _pairs_among(left[nodes], pair * (total >= hands.strength[held]))
                    beats[seat][nodes] = won.sum(axis=1) / evidence[nodes]
        for seat in view.open_hands:
            beats[seat] = 1.0 * (totals >= hands.strength[hands.find(view.hands[seat].seen)])
        free = np.maximum(free, 1e-9 * left)
        return beats, free / free.sum(axis=1, keepdims=True)

    def _payoffs(self, standing: list[int]) -> Array:
        """[aim, case] The banker's payoff for each subset of the `standing` seats that it beats."""
        view = self._view
        sizes = np.array([hand.size for hand in view.hands])
        wins = np.zeros((2 ** len(standing), len(sizes)), bool)  # [case, seat]
        wins[:, standing] = list(product((True, False), repeat=len(standing)))
        gains = np.where(wins, self._hands.pays_by_size[sizes], -sizes)
        gains[:, view.banker] = -gains[:, view.players].sum(axis=1)
        chips = gains[:, view.banker]
        return np.array([chips, self._score.for_banker(gains)] if self._score else [chips], float)


class _PlayersSearch(_Search):
    """The search for a player, who must foresee how the banker will play against each hand.

    A case is a hand that the banker may face: this one as it is shown, or a longer one.
    """

    def run(self) -> tuple[dict[Action, Array], float]:
        view, hands, tree = self._view, self._hands, self._tree
        shown = [(*view.own.shown, show.tile) for show in view.shows] or [view.own.shown]
        own, bankers = self._payoffs()
        now, later = self._bankers_totals(shown, bankers)
        won, lost = own[:, : len(SIZES)], own[:, len(SIZES) :]  # [aim, size, total]
        size = hands.size[tree.held]
        # [aim, node, total] The worth of standing, for each total of the banker's.
        payoff = np.where(BEATS.T[hands.strength[tree.held]], lost[:, size], won[:, size])
        standing = payoff[:, 0] @ now.T  # [aim, case]
        stand = np.hstack([standing.max(axis=1)[:, None], (payoff[:, 1:] * later).sum(axis=2)])
        bust = (lost @ now[0])[:, np.minimum(size + 1, MOST_TILES)]
        draw = tree.drawing(stand, bust)[:, 0]
        per_chip = self._chance_per_chip(won, lost, now[0])
        if not view.shows:
            return {DRAW: draw, STAND: standing[:, 0]}, per_chip
        if view.own.size < MOST_TILES:
            standing = np.maximum(standing, draw[:, None])
        return dict(zip(view.shows, standing.T, strict=True)), per_chip

    def _payoffs(self) -> tuple[Array, Array]:
        """What each ending is worth to the viewer [aim, result, total], and to the banker."""
        view, nets = self._view, self._hands.nets
        others = [
            self._plans[seat].endings
            for seat in view.players
            if view.hands[seat].status is Status.IN_PLAY and seat != view.viewer
        ]
        others += [
            self._hands.tally(*hidden)
            for seat, hidden in self._guesses.items()
            if view.hands[seat].status is Status.STOOD
        ]
        others += [
            self._hands.tally(np.array([self._hands.find(view.hands[seat].seen)]), np.ones(1))
            for seat in view.open_hands
        ]
        chips = np.tile(nets[:, None], len(TOTALS)).astype(float)
        swings = self._hands.pays_by_size + SIZES
        # Only the differences between the banker's totals matter, so a constant is left out.
        bankers_chips = sum(BEATS @ (swings @ endings) for endings in others) - chips
        if not self._score:
            return chips[None], bankers_chips
        own, bankers = self._score.for_player
        return np.array([chips, own]), bankers + _CHIPS_AS_TIE_BREAK * bankers_chips

    def _chance_per_chip(self, won: Array, lost: Array, totals: Array) -> float:
        """Estimate how much one chip adds to the player's chance of coming first.

        `won` and `lost` [aim, size, total] are each result's worth, and `totals` the banker's
        chances. A short hand may have no chance at stake, so its longer hands count too.
        """
        size = self._view.own.size
        longer = ((won - lost) @ totals)[:, size:]
        discount = _PER_FURTHER_TILE ** np.arange(longer.shape[1])
        indirect = _INDIRECT_SHARE * np.ptp(lost[-1, size]) / longer[0, 0]
        return float(max((longer[-1] / longer[0] * discount).max(), indirect))

    def _bankers_totals(self, shown: list[tuple[Tile, ...]], worth: Array) -> tuple[Array, Array]:
        """The chances of the banker's total: [case, total] now, and [node, total] after node 0.

        `worth` [result, total] is what each ending is worth to the banker.
        """
        hands, tree = self._hands, self._tree
        bankers, endings = self._bankers_endings(shown, worth)
        totals, columns = np.unique(hands.total[bankers], return_inverse=True)
        has_total = np.eye(len(totals), dtype=np.float32)[columns]  # [banker, total]
        chances = np.zeros((len(shown) - 1 + len(tree.held), len(TOTALS)))
        now, later = chances[: len(shown)], chances[len(shown) :]
        now[:, totals] = endings[: len(shown)] @ has_total
        at_once = _PAIRS_AT_ONCE // max(layer.size for layer in tree.layers)
        for start in range(0, len(bankers), at_once):
            part = slice(start, start + at_once)
            for depth, likelier in enumerate(self._likelier(bankers[part])):
                nodes = tree.layers[depth + 1].nodes
                by_total = endings[len(shown) + depth, part, None] * has_total[part]
                later[nodes.start - 1 : nodes.stop - 1, totals] += likelier @ by_total
        chances[:, 0] = 1 - chances[:, 1:].sum(axis=1)
        return now, later

    def _worth_by_case(self, shown: list[tuple[Tile, ...]], worth: Array) -> Array:
        """[case, total] How much the banker expects to gain by each total, compared with a bust."""
        view = self._view
        assert view.viewer is not None
        plan = self._plans[view.viewer]
        sizes = [view.own.size] * len(shown)
        strengths = []  # [case, strength] What the banker takes the viewer to hold.
        for tiles in shown:
            unseen = tuple(sorted({*view.unseen, *view.own.seen}.difference(tiles)))
            hand = HandView(tiles, (None, None), Status.STOOD, 0)
            strengths.append(self._hands.tally(*guess(hand, unseen, view.rules, plan)).sum(axis=0))
        # What will be turned up later is not known, so the banker expects a typical hand.
        for size in range(view.own.size + 1, view.own.size + len(self._tree.layers)):
            stood = plan.endings[size] * (STRENGTHS > 0)
            sizes.append(size)
            strengths.append(stood / max(stood.sum(), 1e-30))
        won, lost = worth[sizes], worth[np.add(sizes, len(SIZES))]
        expected = won + np.array(strengths) @ BEATS.T * (lost - won)
        return np.asarray(expected - expected[:, :1])

    def _bankers_endings(self, shown: list[tuple[Tile, ...]], worth: Array) -> tuple[Array, Array]:
        """The hands [banker] that the banker may stand on, and their chances [case, banker]."""
        hands, pool = self._hands, Pool(self._unseen, self._pool.weight)
        tree = Tree(hands, EMPTY, pool, _RARE_FOR_BANKER * self._coarser)
        if habit := habits.bankers_rule(self._view):
            draws = self._draws_by_habit(tree, habit, shown)
        else:
            draws = self._skilled_draws(tree, self._worth_by_case(shown, worth))
        draws[:, hands.total[tree.held] == TARGET] = 0
        draws[:, 0] = 1
        endings = tree.endings(draws)[0].astype(np.float32)
        likely = endings.max(axis=0) > _RARE_ENDING
        return tree.held[likely], endings[:, likely]

    def _skilled_draws(self, tree: Tree, worth: Array) -> Array:
        """[case, node] The chance that a skilled banker draws, given each final total's `worth`."""
        hands = self._hands
        stand = worth[:, hands.total[tree.held]]
        # The banker does not know that the viewer's hidden tiles cannot come.
        supply = self._pool.supply - hands.counts[hands.find(self._view.own.shown)]
        draw = tree.drawing(stand, 0, Pool(supply, self._pool.weight).chances(hands, tree.held))
        doubt = _BANKERS_DOUBT * worth[:, -1:] + 1e-12
        return np.asarray((1 + np.tanh((draw - stand) / doubt)) / 2)

    def _draws_by_habit(self, tree: Tree, habit: Habit, shown: list[tuple[Tile, ...]]) -> Array:
        """[case, node] Whether a banker with this habit draws."""
        size, others = self._view.own.size, habits.bank_in(self._view)
        cases = [(size, sum(tile.pips for tile in tiles)) for tiles in shown]
        lightest = min(pips for _, pips in cases)
        for more in range(1, len(self._tree.layers)):
            cases.append((size + more, lightest + more * _PIPS_OF_A_LIGHT_TILE))
        bank = others._replace(total=self._hands.total[tree.held], size=self._hands.size[tree.held])
        facing = (
            bank._replace(longest=max(others.longest, tiles), face_up=max(others.face_up, pips))
            for tiles, pips in cases
        )
        return np.array([habit.draws(one) for one in facing], float)

    def _likelier(self, bankers: Array) -> Iterator[Array]:
        """Yield for each layer [n, banker] how buying tiles scales each banker's hand's chance.

        The tiles that the player buys cannot come to the banker.
        """
        hands, pool, tree = self._hands, self._pool, self._tree
        taken = hands.counts[bankers].T.astype(np.float32)  # [kind, banker]
        taken_weight = pool.weight.astype(np.float32) @ taken  # [banker]
        # [left - 1, kind, banker] The share of an ending that is still possible without one tile.
        copies = np.arange(1, hands.supply.max() + 1, dtype=np.float32)[:, None, None]
        without_one = np.maximum(1 - taken / copies, 0)
        likelier = np.ones((1, len(bankers)), np.float32)
        for layer in tree.layers[:-1]:
            first = np.unique(layer.child, return_index=True)[1]  # One way into each child.
            parent, kind, _ = layer.onward.where(first)
            parents, place = np.unique(parent, return_inverse=True)
            left = pool.supply - hands.counts[tree.held[layer.nodes][parents]]  # [n, kind]
            in_all = (left @ pool.weight).astype(np.float32)[:, None]
            scaled = np.maximum(in_all - taken_weight, 1e-3)
            np.divide(in_all, scaled, out=scaled)
            scaled *= likelier[parents]
            likelier = without_one[left[place, kind].astype(int) - 1, kind]
            likelier *= scaled[place]
            yield likelier


def _pairs_among(left: Array, pair: Array) -> Array:
    """[node, kind] Sum the weights `pair` [kind, kind] over all pairs of the tiles `left`.

    A pair is filed under the kind of its first tile.
    """
    return np.asarray(left * (left @ pair - np.diag(pair)))
