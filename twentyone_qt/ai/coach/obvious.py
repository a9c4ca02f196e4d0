"""Moves that are no decision. They are judged from one seat's view, so they give nothing away."""

from itertools import combinations
from random import Random

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.odds import at_stake
from twentyone_qt.ai.players.heuristics import beginner, regular
from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.rules import TARGET
from twentyone_qt.engine.scoring import total
from twentyone_qt.engine.settlement import judge
from twentyone_qt.engine.view import Status, View

_SURE_TO_BUY, _SHORT_HAND = 15, 5
"""Up to this total and this many tiles, a player should buy again. Chosen by judgement."""
_PLAIN = 0.25
"""A difference of this share of what is at stake is plain to see. Chosen by judgement."""


def obvious_move(view: View) -> Action | None:
    """The move that no other could beat, whatever is hidden. Buying costs chips, so never is."""
    if len(view.legal) == 1:
        return view.legal[0]
    if not (view.banking and view.legal):
        return None
    now = total(view.own.seen, view.rules) or 0
    if now == TARGET:
        return STAND
    # A bust counts as 0 here, which is lower than any total.
    worst = min(total((*view.own.seen, tile), view.rules) or 0 for tile in view.unseen)
    return DRAW if worst >= now or (worst and _loses_to_everybody(view, now)) else None


def is_idle_show(view: View) -> bool:
    """Whether a tile is to be turned up from a hand so low that it should buy again regardless."""
    low = (total(view.own.seen, view.rules) or 0) <= _SURE_TO_BUY
    return bool(view.shows) and low and view.own.size <= _SHORT_HAND


def is_real(advice: Advice) -> bool:
    """Whether the choices differ by more than the margin, and a sensible person could err.

    They could if the choices are fairly close, or if a simple level's rule of thumb does.
    """
    view = advice.view
    worst = max(map(advice.cost, advice.values))
    if not worst or obvious_move(view):
        return False
    if worst < _PLAIN * at_stake(view) or view.shows:
        return True
    return any(advice.cost(rule(view, Random())) for rule in (beginner, regular))


def _loses_to_everybody(view: View, bankers_total: int) -> bool:
    """Whichever tiles they hide."""
    hands = (
        (*hand.seen, *unread)
        for hand in view.hands
        if hand.status is Status.STOOD
        for unread in combinations(view.unseen, hand.hidden.count(None))
    )
    return all(
        judge(tiles, bankers_total, view.rules).wins
        for tiles in hands
        if total(tiles, view.rules) is not None
    )
