"""Decides which hand the table highlights, and how much a win is celebrated."""

from enum import IntEnum

from twentyone_qt.engine import events
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import Frame, Status, View


class WinSize(IntEnum):
    """How big a win is, which sets how long it is celebrated."""

    SMALL = 0
    """A win with two tiles, or no win at all."""
    FAIR = 1
    BIG = 2
    GRAND = 3
    """A win with five tiles or more, or with the double-blank 21."""


def in_focus(frame: Frame, setup: Setup, before: int | None) -> int | None:
    """The seat whose hand the table enlarges and captions. `before` is the previous such seat."""
    event, view = frame
    if view.outcome:
        return _biggest_event(view, view.outcome.net, setup)
    if view.turn is not None:
        return view.turn
    match event:
        case events.TurnedUp(seat) | events.Judged(seat):
            return seat if view.hands[seat].status is Status.STOOD else before
        case None:
            return before
    return None


def _biggest_event(view: View, net: tuple[int, ...], setup: Setup) -> int:
    """The seat to highlight after a round: the biggest winner, preferring a person in a tie.

    If no player won, it is the banker, or the only player if they stood.
    """
    if winners := [seat for seat in view.players if net[seat] > 0]:
        return max(winners, key=lambda seat: (net[seat], seat in setup.active_human_seats))
    first, *others = view.players
    return view.banker if others or view.hands[first].status is Status.BUST else first


def is_showdown(view: View, focus: int | None) -> bool:
    return focus is not None and view.turn is None


def concerns_a_person(view: View, setup: Setup, seat: int) -> bool:
    """Whether a person wins or loses by a seat's hand. It is True if only computers play."""
    people = setup.active_human_seats
    return not people or seat in people or view.banker in people


def size_of_win(view: View, seat: int | None) -> WinSize:
    judged = None if seat is None else view.verdict_on(seat)
    if not (judged and judged.verdict.wins):
        return WinSize.SMALL
    if judged.verdict is Verdict.DOUBLE_BLANK:
        return WinSize.GRAND
    return WinSize(min(view.hands[judged.seat].size - 2, WinSize.GRAND))


def main_figure(view: View, setup: Setup, seat: int | None) -> tuple[int, int] | None:
    """The seat and the amount that the middle of the table shows as a hand's gain or loss."""
    if seat == view.banker and view.outcome:
        return view.banker, view.outcome.net[view.banker]
    if seat is None or (judged := view.verdict_on(seat)) is None:
        return None
    if judged.net < 0 and setup.solo_seat == view.banker:
        return view.banker, -judged.net
    return seat, judged.net


def is_celebrated(view: View, setup: Setup) -> bool:
    """Whether a win gets confetti. It gets none if a person who plays alone must pay it."""
    return setup.solo_seat != view.banker
