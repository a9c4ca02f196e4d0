"""How long things take, in milliseconds at normal speed.

Nothing here depends on a hidden tile.
"""

from twentyone_qt.engine import events
from twentyone_qt.engine.view import Frame, View

SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""What each speed multiplies the times by."""
COMPUTER_PAUSE = 120
_CELEBRATED_TILES = 5
_CELEBRATION = 950
_TIMES: dict[type, int] = {
    events.DrewForBank: 700,
    events.RoundBegan: 380,
    events.Dealt: 190,
    events.Bought: 270,
    events.Showed: 380,
    events.BankerDrew: 270,
    events.Stood: 200,
    events.Busted: 200,
    events.TurnedUp: 250,
    events.Settled: 600,
}


def duration(frame: Frame) -> int:
    if isinstance(frame.event, events.Settled) and celebrated(frame.view):
        return _CELEBRATION
    return _TIMES.get(type(frame.event), 0)


def celebrated(view: View) -> list[int]:
    """The seats that have won on five tiles or more."""
    verdicts = view.outcome.verdicts if view.outcome else ()
    return [
        seat
        for seat, verdict in enumerate(verdicts)
        if verdict and verdict.wins and view.hands[seat].size >= _CELEBRATED_TILES
    ]
