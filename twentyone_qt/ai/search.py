"""Master's evaluation at every table that is not solved. Values are in tile prices.

There is no sampling and no clock: the same view always gives the same values.
"""

import numpy as np

from twentyone_qt.ai.beliefs import beaten_swing, beliefs, guess, habits, losing_chances
from twentyone_qt.ai.hands import Array, hands_for
from twentyone_qt.ai.lookahead import Pool, bankers_totals, drawing_values
from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.rules import MOST_TILES, TARGET
from twentyone_qt.engine.scoring import payout
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import HandView, Status, View

_BANKERS_DOUBT = 0.02
"""The banker is unsure of a difference of this share of all that is at stake."""


def values(view: View) -> dict[Action, float]:
    table = _Table(view)
    worth = table.for_banker() if view.banking else table.for_player()
    return {action: float(worth[action]) for action in view.legal}


class _Table:
    """What one seat believes about the table, and what its actions are then worth."""

    def __init__(self, view: View) -> None:
        self._view = view
        hands = self._hands = hands_for(view.rules)
        self._own = hands.find(view.own.seen)
        guesses, free = beliefs(view)
        kinds = [hands.kind_of[tile] for tile in view.unseen]
        self._unseen = np.bincount(kinds, minlength=len(hands.supply))
        """[kind] How many tiles the viewer cannot see."""
        # [kind] The mean chance that such a tile is in nobody's hand.
        weight = np.bincount(kinds, free, len(hands.supply)) / np.maximum(self._unseen, 1)
        self._pool = Pool(self._unseen + hands.counts[self._own], weight)
        self._beaten = np.zeros(TARGET + 1)
        """[total] What a banker's total would win from the other players."""
        for seat, hand in enumerate(view.hands):
            if hand.status is Status.STOOD:
                self._beaten += beaten_swing(hands, *guesses[seat])
            elif hand.status is Status.IN_PLAY and seat not in (view.viewer, view.banker):
                self._beaten += habits(view.rules).beaten

    def for_banker(self) -> dict[Action, float]:
        view = self._view
        hands = self._hands
        if_bust = sum(
            -payout(hand.size, 1, view.rules) if hand.status is Status.STOOD else hand.size
            for hand in view.hands
            if hand.status is not Status.IN_PLAY
        )
        stand = if_bust + self._beaten[hands.total]  # [hand]
        draw = drawing_values(hands, self._own, self._pool, stand, np.full(len(hands), if_bust))
        return {DRAW: draw[self._own], STAND: stand[self._own]}

    def for_player(self) -> dict[Action, float]:
        view = self._view
        hands = self._hands
        own = self._own
        totals = bankers_totals(hands, Pool(self._unseen, self._pool.weight))  # [stop, total]

        def standing(beaten: Array) -> Array:
            """[hand] Its worth, if the banker expects to win `beaten` [total] from this seat."""
            gains = totals @ (self._beaten + beaten)  # [stop] What the banker expects from each.
            # [stop] How likely the banker is to choose each, up to a factor.
            liking = np.exp(
                (gains - gains.max()) / (_BANKERS_DOUBT * (self._beaten + beaten)[-1] + 1e-9)
            )
            return np.asarray(
                hands.pays - hands.swing * losing_chances(hands, liking @ totals / liking.sum())
            )

        def standing_with(shown: tuple[Tile, ...]) -> float:
            """The banker sees only these, and must guess the rest."""
            unseen = tuple(sorted({*view.unseen, *view.own.seen}.difference(shown)))
            seen = HandView(shown, (None, None), Status.STOOD, 0)
            return float(standing(beaten_swing(hands, *guess(seen, unseen, view.rules)))[own])

        draw = -np.inf
        if view.own.size < MOST_TILES:
            # What will be turned up later is not known, so the banker expects a typical hand.
            typical = habits(view.rules).beaten
            swing = payout(view.own.size + 1, 1, view.rules) + view.own.size + 1
            later = standing(typical / typical[-1] * swing)  # [hand]
            draw = drawing_values(hands, own, self._pool, later, -1.0 - hands.size)[own]
        if not view.shows:
            return {DRAW: draw, STAND: standing_with(view.own.shown)}
        return {show: max(draw, standing_with((*view.own.shown, show.tile))) for show in view.shows}
