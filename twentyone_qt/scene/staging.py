"""Which hand is in the middle of the table, and how much its win is celebrated."""

from enum import IntEnum

from twentyone_qt.engine import events
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import Frame, Status, View
from twentyone_qt.scene.layout import HandPlace, StageLayout


class WinSize(IntEnum):
    """How big a win is, which sets how long it is celebrated."""

    SMALL = 0
    """Two tiles, or no win at all."""
    FAIR = 1
    BIG = 2
    GRAND = 3
    """Five tiles or more, or the double-blank 21."""


def on_stage(frame: Frame, setup: Setup, before: int | None) -> int | None:
    """The seat whose hand belongs in the middle of the table. `before` is the one there now."""
    event, view = frame
    if view.outcome:
        # What stays there is the hand of a person alone, or else the best win: a person's first.
        net = view.outcome.net
        winners = [seat for seat in setup.active_human_seats if net[seat] > 0]
        best = max(winners or range(len(net)), key=net.__getitem__)
        stood = [seat for seat in view.players if view.hands[seat].status is Status.STOOD]
        if setup.solo_seat == view.banker and len(stood) == 1:
            return stood[0]  # The person's hand faces it.
        return best if setup.solo_seat is None else setup.solo_seat
    if view.turn is not None:
        return view.turn
    match event:
        case events.TurnedUp(seat) | events.Judged(seat):
            return seat if view.hands[seat].status is Status.STOOD else before
        case None:
            return before
    return None


def is_showdown(view: View, staged: int | None) -> bool:
    return staged is not None and view.turn is None


def seats_on_stage(view: View, staged: int | None) -> list[int]:
    """The staged seat, and before it the banker, who comes to face a hand at the showdown."""
    if staged is None:
        return []
    is_compared = staged != view.banker and view.hands[staged].status is Status.STOOD
    return [view.banker, staged] if is_compared and is_showdown(view, staged) else [staged]


def places_on_stage(stage: StageLayout, view: View, staged: int | None) -> dict[int, HandPlace]:
    seats = seats_on_stage(view, staged)
    sizes = [view.hands[seat].size for seat in seats]
    places = stage.facing(*sizes) if len(seats) == 2 else map(stage.hand, sizes)
    return dict(zip(seats, places, strict=True))


def concerns_a_person(view: View, setup: Setup, seat: int) -> bool:
    """Whether a person wins or loses by this hand. With nobody playing, every hand is watched."""
    people = setup.active_human_seats
    return not people or seat in people or view.banker in people


def size_of_win(view: View, seat: int | None) -> WinSize:
    judged = None if seat is None else view.verdict_on(seat)
    if not (judged and judged.verdict.wins):
        return WinSize.SMALL
    if judged.verdict is Verdict.DOUBLE_BLANK:
        return WinSize.GRAND
    return WinSize(min(view.hands[judged.seat].size - 2, WinSize.GRAND))


def sum_on_stage(view: View, setup: Setup, seat: int | None) -> int | None:
    """The main figure: what a hand has won or lost. A person alone is shown only their own."""
    if seat is None:
        return None
    if view.outcome:
        return view.outcome.net[seat if setup.solo_seat is None else setup.solo_seat]
    if (judged := view.verdict_on(seat)) is None or not concerns_a_person(view, setup, seat):
        return None
    return -judged.net if setup.solo_seat == view.banker else judged.net


def celebration_size(view: View, setup: Setup, seat: int | None) -> WinSize:
    """How much to celebrate a win: not at all if the person alone pays it, or has no part in it."""
    if seat is None or not concerns_a_person(view, setup, seat):
        return WinSize.SMALL
    won = (sum_on_stage(view, setup, seat) or 0) > 0
    return size_of_win(view, seat) if won else WinSize.SMALL
