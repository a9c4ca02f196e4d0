"""The story of a match, in words."""

from collections.abc import Mapping
from datetime import date, datetime

from PySide6.QtCore import QDateTime

from twentyone_qt.analysis.story import TurningPoint
from twentyone_qt.engine.setup import Setup
from twentyone_qt.language import listed, long_date, number, tr


def turning_text(setup: Setup, turn: TurningPoint | None) -> str:
    """How the match was won, in a line."""
    if turn is None:
        return tr("Level at the very end")
    if turn.round == 1:
        theirs, yours = tr("{name} led after every round"), tr("You led after every round")
    else:
        theirs = tr("{name} took the lead for good in round {round}")
        yours = tr("You took the lead for good in round {round}")
    sentence = yours if turn.winner == setup.solo_seat else theirs
    return sentence.format(name=setup.names[turn.winner], round=number(turn.round))


def date_text(started: datetime | None) -> str:
    if started is None:
        return tr("An earlier match")
    # Python cannot find the local time before 1970 on Windows, and Qt can.
    local = QDateTime.fromSecsSinceEpoch(int(started.timestamp())).date()
    return tr("Played on {date}").format(
        date=long_date(date(local.year(), local.month(), local.day()))
    )


def tally_text(setup: Setup, wins: Mapping[int, int]) -> str:
    """How many matches each of a group has won, or "" if there is no tally."""
    ranked = sorted(wins, key=lambda seat: -wins[seat])
    scores = (
        tr("{wins} for {name}").format(name=setup.names[seat], wins=number(wins[seat]))
        for seat in ranked
    )
    return (
        tr("Matches won among the people: {scores}").format(scores=listed(scores)) if wins else ""
    )
