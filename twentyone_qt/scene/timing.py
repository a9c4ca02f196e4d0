"""How long things take, in milliseconds at normal speed.

Nothing here depends on a hidden tile.
"""

from typing import NamedTuple

from twentyone_qt.engine import events
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.view import Frame, Status
from twentyone_qt.scene.staging import Size, size_of_win

SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What each speed multiplies the times by."""
COMPUTER_PAUSE = 160
ROUTINE_PAUSE = 450
"""Long enough for a person to see that a move is being made for them."""


class Beat(NamedTuple):
    """The time for one event."""

    moving: int
    resting: int = 0
    """After the tiles have landed."""

    @property
    def whole(self) -> int:
        return self.moving + self.resting


_BEATS: dict[type, Beat] = {
    events.DrewForBank: Beat(600, 1300),
    events.RoundBegan: Beat(380),
    events.Dealt: Beat(170),
    events.TurnBegan: Beat(260),
    events.Bought: Beat(280),
    events.Showed: Beat(320),
    events.BankerDrew: Beat(280, 120),
    events.Stood: Beat(0, 220),
    events.Busted: Beat(0, 480),
    events.TurnedUp: Beat(340, 160),
    events.Settled: Beat(280),
}
_VERDICTS = {Size.SMALL: 650, Size.FAIR: 950, Size.BIG: 1600, Size.GRAND: 3200}


def beat(frame: Frame) -> Beat:
    event, view = frame
    match event:
        case events.Judged(verdict=Verdict.BUST):
            return Beat(0)
        case events.Judged(seat):
            return Beat(0, _VERDICTS[size_of_win(view, seat)])
        case events.TurnedUp(seat) if view.hands[seat].status is Status.BUST:
            return Beat(200)
    return _BEATS.get(type(event), Beat(0))
