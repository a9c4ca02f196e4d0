"""The sentences on the result and set-up screens about a match, an evening and past wins."""

from collections.abc import Mapping
from datetime import date, datetime

from PySide6.QtCore import QDateTime

from twentyone_qt.analysis.story import BestHand, TurningPoint
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Setup
from twentyone_qt.features.evening.records import Evening
from twentyone_qt.language import Money, isolated, listed, long_date, number, tr


def turning_text(setup: Setup, turn: TurningPoint | None) -> str:
    """A line that says when the winner took the lead for good, or that the match was tied."""
    if turn is None:
        return tr("Level at the very end")
    if turn.round == 1:
        theirs, yours = tr("{name} led after every round"), tr("You led after every round")
    else:
        theirs = tr("{name} took the lead for good in round {round}")
        yours = tr("You took the lead for good in round {round}")
    sentence = yours if turn.winner == setup.solo_seat else theirs
    return sentence.format(name=setup.names[turn.winner], round=number(turn.round))


def decision_text(match: Match) -> str:
    """A sentence on how a resigned, stopped or extended match was decided, or "" for any other."""
    if match.resigned:
        name = match.setup.names[match.setup.human_seats[0]]
        return tr("{name} resigned.").format(name=name)
    if match.deciding_round is None:
        return tr("It was stopped before everybody had banked. The rounds that were paid count.")
    if match.deciding_round == len(match.finished_rounds):
        return ""
    sentence = tr("The win went to whoever led after round {round}. The chips are from all rounds.")
    return sentence.format(round=number(match.deciding_round))


def lone_evening_text(evening: Evening) -> str:
    """A line on the only person's wins and chips this evening, or "" after just one match."""
    if len(evening.matches) == 1 or len(evening.people) != 1:
        return ""
    [person] = evening.people
    return tr("Over these {matches} matches: {wins} won, {net} in all.").format(
        matches=number(len(evening.matches)),
        wins=number(person.wins),
        net=isolated(Money(evening.currency).signed(person.net)),
    )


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
    return tr("This group’s wins so far: {scores}").format(scores=listed(scores)) if wins else ""


def best_hand_text(setup: Setup, hand: BestHand) -> str:
    return tr("Best hand: {name} won {amount} in round {round}.").format(
        name=setup.names[hand.seat],
        amount=Money(setup.currency)(hand.won),
        round=number(hand.round),
    )
