"""Finds moves too obvious to count as decisions, from one seat's view so that no tile leaks."""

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
"""The highest total and most tiles with which buying again is obvious. Chosen by judgement."""
_PLAIN = 0.25
"""A mistake that costs this share of the chips at stake is obvious. Chosen by judgement."""


def obvious_move(view: View) -> Action | None:
    """The move that is best whatever tiles are hidden, or None. A purchase is never obvious."""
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
    """Whether the tile to turn up hardly matters, as the hand is low enough to buy again anyway."""
    low = (total(view.own.seen, view.rules) or 0) <= _SURE_TO_BUY
    return bool(view.shows) and low and view.own.size <= _SHORT_HAND


def is_real(advice: Advice) -> bool:
    """Whether a decision tests skill: one choice is measurably worse, and a person could make it.

    A person could if the choices are fairly close, or if Beginner or Regular would choose wrongly.
    """
    view = advice.view
    worst = max(map(advice.cost, advice.values))
    if not worst or obvious_move(view):
        return False
    if worst < _PLAIN * at_stake(view) or view.shows:
        return True
    return any(advice.cost(rule(view, Random())) for rule in (beginner, regular))


def _loses_to_everybody(view: View, bankers_total: int) -> bool:
    """Whether the banker's total loses to every player who stood, whichever tiles they hide."""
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
