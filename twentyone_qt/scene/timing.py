"""How long things take, in milliseconds at normal speed. Nothing here depends on a hidden tile.

What computers do among themselves is brisk. The time goes where a person has something at stake.
"""

from typing import NamedTuple

from twentyone_qt.engine import events
from twentyone_qt.engine.scoring import total
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import Frame, Status, View
from twentyone_qt.scene.focus import WinSize, concerns_a_person, size_of_win

SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""The factor by which each speed setting multiplies the animation times."""
_COMPUTER_PAUSE = 40
_ROUTINE_PAUSE = 220
"""The milliseconds before the game makes a move for a person, so that they can notice it."""
_SUSPENSE = 420
_DECIDING_TOTALS = range(12, 18)
"""The banker's totals that get a pause for suspense, since the next tile is likely the last."""


class EventTiming(NamedTuple):
    """The two parts of an event's animation, in milliseconds: tiles moving, and then a pause."""

    moving: int
    resting: int = 0

    @property
    def whole(self) -> int:
        return self.moving + self.resting


_USUAL: dict[type, EventTiming] = {
    events.DrewForBank: EventTiming(600, 800),
    events.RoundBegan: EventTiming(200),
    events.Dealt: EventTiming(60),
    events.TurnBegan: EventTiming(170),
    events.Bought: EventTiming(220),
    events.Showed: EventTiming(180),
    events.BankerDrew: EventTiming(180, 30),
    events.Stood: EventTiming(0, 120),
    events.Busted: EventTiming(0, 450),
    events.TurnedUp: EventTiming(260, 60),
    events.Settled: EventTiming(140),
}
_BRISK: dict[type, EventTiming] = {
    events.TurnBegan: EventTiming(160),
    events.Bought: EventTiming(140),
    events.Showed: EventTiming(150),
    events.Stood: EventTiming(0, 60),
    events.Busted: EventTiming(0, 280),
    events.TurnedUp: EventTiming(200),
}
_VERDICTS = {WinSize.SMALL: 450, WinSize.FAIR: 750, WinSize.BIG: 1300, WinSize.GRAND: 2200}
_OTHERS_VERDICTS = {WinSize.SMALL: 320, WinSize.FAIR: 380, WinSize.BIG: 600, WinSize.GRAND: 1500}


def timing_of(frame: Frame, setup: Setup) -> EventTiming:
    event, view = frame
    people = setup.active_human_seats
    timing = _USUAL.get(type(event), EventTiming(0))
    match event:
        case events.Judged(verdict=Verdict.BUST):
            return EventTiming(0)
        case events.TurnedUp(seat) if view.hands[seat].status is Status.BUST:
            return EventTiming(100)
        case events.Judged(seat):
            is_own = seat in people or not people
            timing = EventTiming(
                0, (_VERDICTS if is_own else _OTHERS_VERDICTS)[size_of_win(view, seat)]
            )
        case events.TurnedUp(seat) if not concerns_a_person(view, setup, seat):
            timing = _BRISK[events.TurnedUp]
        case _ if people and view.turn not in (None, view.banker, *people):
            timing = _BRISK.get(type(event), timing)
    if _a_persons_hand_is_turned_next(frame, people):
        timing = timing._replace(resting=timing.resting + _SUSPENSE // 2)
    return timing


def pause_before_a_move(view: View, setup: Setup) -> int:
    """The pause before a move that a computer makes, for itself or for a person."""
    people = setup.active_human_seats
    if view.turn in people:
        return _COMPUTER_PAUSE if view.shows else _ROUTINE_PAUSE
    is_deciding = total(view.hands[view.banker].shown, view.rules) in _DECIDING_TOTALS
    a_person_stood = any(view.hands[seat].status is Status.STOOD for seat in people)
    return _SUSPENSE if is_deciding and a_person_stood else _COMPUTER_PAUSE


def _a_persons_hand_is_turned_next(frame: Frame, people: tuple[int, ...]) -> bool:
    event, view = frame
    banker_is_done = isinstance(event, events.Stood | events.Busted) and event.seat == view.banker
    if not (banker_is_done or isinstance(event, events.Judged)):
        return False
    stood = (seat for seat in view.players if view.hands[seat].status is Status.STOOD)
    return next((seat for seat in stood if not view.verdict_on(seat)), None) in people
