"""Loads the precomputed solution of the two-seat game, and looks up moves and values in it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from twentyone_qt.ai.hands import BUST, Array, hands_for
from twentyone_qt.ai.solved.states import banker_wins, best_stopping, key, meeting_chances
from twentyone_qt.assets import resource
from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.rules import STANDARD
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import View

FILE = "two-seats.npz"
CERTAIN = 255
"""The stored value of a chance of 1: the solution keeps its chances in 255ths."""


@dataclass(frozen=True)
class Solution:
    """The solved two-seat game: both sides' strategies, and the worth of the player's moves."""

    keys: Array
    """[state] The `key` of each state in which the player buys or stands, ascending."""
    show_keys: Array
    """[showing] The `key` of each state in which the player turns up a tile, ascending."""
    buy: Array
    """[state] The chance that the player buys in each state, in 255ths."""
    show: Array
    """[showing, option] The chance of turning up each of the three hidden tiles, in 255ths."""
    stand_value: Array
    """[state] The player's expected gain from standing, against the solution's banker."""
    buy_value: Array
    """[state] The player's expected gain from buying and then playing best."""
    standing: Array
    """[state] The chance that the player ends by standing in each state. The banker uses it."""
    publics: Array
    """[public] The hand number of each set of tiles that a player can have face up, ascending."""
    draws: Array
    """[public, hand] Whether the banker always draws there, flattened and packed into bits."""
    mixed: Array
    """[mixed] The indexes into `draws`, ascending, at which the banker only sometimes draws."""
    mixed_draw: Array
    """[mixed] The chance that the banker draws at each index in `mixed`, in 255ths."""

    def chances(self, view: View) -> dict[Action, float]:
        """How often Master takes each legal action."""
        hands = hands_for(STANDARD)
        held = hands.find(view.own.seen)
        if view.banking:
            public = _place(self.publics, hands.find(view.hands[1 - view.banker].shown))
            draw = self._draw(public * len(hands) + held)
        elif not view.shows:
            draw = self.buy[_place(self.keys, key(hands.find(view.own.shown), held))] / CERTAIN
        else:
            weights = self.show[_place(self.show_keys, key(hands.find(view.own.shown), held))]
            shows = sorted(view.shows, key=lambda show: hands.kind_of[show.tile])
            return dict(zip(shows, weights / weights.sum(), strict=True))
        return {DRAW: draw, STAND: 1 - draw}

    def values(self, view: View) -> dict[Action, float]:
        """Each action's worth to the viewer, against Master and with best play after it."""
        if view.banking:
            return self._bankers_values(view)
        hands = hands_for(STANDARD)
        shown = hands.find(view.own.shown)
        held = hands.find(view.own.seen)

        def options(shown: int) -> dict[Action, float]:
            state = _place(self.keys, key(shown, held))
            return {DRAW: float(self.buy_value[state]), STAND: float(self.stand_value[state])}

        if not view.shows:
            return options(shown)
        return {
            show: max(options(hands.find((*view.own.shown, show.tile))).values())
            for show in view.shows
        }

    def hidden_pairs(self, shown: tuple[Tile, ...], unseen: tuple[Tile, ...]) -> Array:
        """[unseen, unseen] The chance that Master hides each pair, having stood with `shown` up."""
        hands = hands_for(STANDARD)
        public = hands.find(shown)
        kinds = np.array([hands.kind_of[tile] for tile in unseen])
        held = hands.child[hands.child[public, kinds]][:, kinds]
        keys = key(public, np.maximum(held, 0)).astype(self.keys.dtype)
        states = np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)
        # A state's chance is shared among all the ordered pairs of tiles that make it.
        left = (hands.supply - hands.counts[public])[kinds]
        alike = kinds[:, None] == kinds
        pairs = np.maximum(left[:, None] * (left - alike) * np.where(alike, 1, 2), 1)
        chance = self.standing[states] * (held != BUST) * (1 - np.eye(len(kinds))) / pairs
        return np.asarray(chance / chance.sum())

    def _draw(self, place: int) -> float:
        index = _place(self.mixed, place)
        if index < len(self.mixed) and self.mixed[index] == place:
            return float(self.mixed_draw[index] / CERTAIN)
        return float(self.draws[place // 8] >> (7 - place % 8) & 1)

    def _bankers_values(self, view: View) -> dict[Action, float]:
        hands = hands_for(STANDARD)
        shown = hands.find(view.hands[1 - view.banker].shown)
        own = hands.find(view.own.seen)
        states = slice(*(_place(self.keys, key(n, 0)) for n in (shown, shown + 1)))
        held = self.keys[states] % len(hands)  # [n] The hands that the player may have.
        likely = self.standing[states].astype(float)  # [n] The weight of each.
        # [banker] The banker's own hand first, and then all that it can become.
        bankers = np.concatenate(hands.onward(own, hands.supply - hands.counts[shown]))
        meeting = meeting_chances(shown, held, bankers)  # [banker, n]
        standing = (meeting * banker_wins(held, bankers)) @ likely  # [banker]
        drawing = best_stopping(hands, bankers, standing)[1]
        # The chance of a win by drawing and by standing, given that this hand has come.
        wins = np.array([drawing[0], standing[0]]) / (meeting[0] @ likely)
        draw, stand = wins * hands.swing[held[0]] - hands.pays[held[0]]
        return {DRAW: float(draw), STAND: float(stand)}


@cache
def shipped() -> Solution:
    with np.load(resource(FILE)) as arrays:
        return Solution(**arrays)


def _place(ordered: Array, value: Array | int) -> int:
    """Where a single value is, or would go, in an ascending array [n]."""
    # In the array's own type, or NumPy would convert the whole array for each search.
    return int(ordered.searchsorted(ordered.dtype.type(value)))
