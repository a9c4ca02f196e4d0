"""The habits of the characters: how each departs from its level's rule of thumb.

A habit is written once. A character applies it to its own hand, and the coach to arrays of hands.
"""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from twentyone_qt.ai.players.heuristics import STOPS, USUAL_STOP
from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.rules import TARGET
from twentyone_qt.engine.scoring import total
from twentyone_qt.engine.view import HandView, Status, View


class Bank(NamedTuple):
    """What a banker's habit may depend on. `total` and `size` may be arrays."""

    total: Any
    size: Any
    longest: int
    """The number of tiles in the longest hand of any player who stood."""
    face_up: int
    """The most face-up pips in the hand of any player who stood."""
    lead: int
    """How far the banker was ahead of the best other seat when the round began."""


class Habit(NamedTuple):
    """A computer character's quirk of play. In all else the character plays as its level does."""

    draws: Callable[[Bank], Any]
    """A function that says whether the character draws as the banker, when under 21."""
    stops_low: bool | None = False
    """True if the character banks to a low total, False if it often busts, None if either."""
    guards_a_lead: bool = False
    """Whether the character, as a player, buys no tiles unless it is behind in the match."""
    reads_tiles: bool = False
    """Whether the habit depends on face-up tiles. If so, people pick their own to turn up."""


HABITS = {
    "Pip": Habit(lambda bank: bank.total < 12, stops_low=True),
    "Button": Habit(lambda bank: bank.size < bank.longest, stops_low=None),
    "Pebble": Habit(lambda bank: bank.size < 4),
    "Sprout": Habit(
        lambda bank: bank.total < min(bank.face_up + 8, USUAL_STOP),
        stops_low=True,
        reads_tiles=True,
    ),
    "Ebony": Habit(lambda bank: bank.total < (TARGET if bank.longest >= 3 else USUAL_STOP)),
    "Bones": Habit(
        lambda bank: bank.total < (10 if bank.lead >= 0 else USUAL_STOP),
        stops_low=True,
        guards_a_lead=True,
    ),
    "Spinner": Habit(lambda bank: bank.total < (TARGET if bank.lead < 0 else USUAL_STOP)),
    "Rusty": Habit(lambda bank: bank.total < 20),
}


def habit_at(view: View, seat: int) -> Habit | None:
    return HABITS.get(view.characters[seat] or "") if view.characters else None


def bankers_rule(view: View) -> Habit | None:
    """The fixed rule that the banker draws by: a habit or a level's. A skilled banker has none."""
    if habit := habit_at(view, view.banker):
        return habit
    stop = STOPS.get(view.levels[view.banker]) if view.levels else None
    return Habit(lambda bank: bank.total < stop) if stop else None


def lead_of(view: View, seat: int) -> int:
    chips = view.opening_chips
    return chips.pop(seat) - max(chips)


def is_guarding_a_lead(view: View, seat: int) -> bool:
    habit = habit_at(view, seat)
    return bool(habit and habit.guards_a_lead and lead_of(view, seat) >= 0)


def face_up_pips(hand: HandView) -> int:
    return sum(tile.pips for tile in hand.shown)


def bank_in(view: View) -> Bank:
    """The banker's situation, from the hands that have stood so far."""
    own = view.hands[view.banker]
    stood = [hand for hand in view.hands if hand.status is Status.STOOD]
    return Bank(
        total(own.shown, view.rules),
        own.size,
        max((hand.size for hand in stood), default=0),
        max(map(face_up_pips, stood), default=0),
        lead_of(view, view.banker),
    )


def at_work(view: View) -> int | None:
    """The seat of the character whose habit would affect the round if the viewer stood, or None."""
    if view.banking:
        stood = (seat for seat in view.players if view.hands[seat].status is Status.STOOD)
        return next((seat for seat in stood if is_guarding_a_lead(view, seat)), None)
    if not (habit := habit_at(view, view.banker)):
        return None
    bank = bank_in(view)
    bank = bank._replace(
        longest=max(bank.longest, view.own.size), face_up=max(bank.face_up, face_up_pips(view.own))
    )
    hands = (bank._replace(total=count, size=2) for count in range(TARGET))
    is_unusual = any(habit.draws(one) != (one.total < USUAL_STOP) for one in hands)
    return view.banker if is_unusual else None


def choose(
    habit: Habit, usual: Callable[[View, Random], Action], view: View, rng: Random
) -> Action:
    """The move of a character with this habit, whose level chooses by `usual`."""
    if view.banking:
        bank = bank_in(view)
        return DRAW if bank.total < TARGET and DRAW in view.legal and habit.draws(bank) else STAND
    if habit.guards_a_lead and not view.shows and lead_of(view, view.turn or 0) >= 0:
        return STAND
    return usual(view, rng)
