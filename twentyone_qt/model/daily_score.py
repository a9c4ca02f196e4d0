"""Scoring a finished daily deal."""

from dataclasses import replace

from twentyone_qt.ai.obvious import obvious_move
from twentyone_qt.analysis.review import hinted_turns, review_of_seat
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import MASTER
from twentyone_qt.model.daily import computer_random
from twentyone_qt.roster import choose, strategy_at
from twentyone_qt.storage.days import DailyTry, RoundMark


def score(finished: Match, file: str = "") -> DailyTry:
    """How the first seat did: by its decisions, or against par if the day was dealt blind."""
    hinted = {turn.round for turn in hinted_turns(finished)}
    match_id = finished.id or ""
    if not finished.shuffles:
        return DailyTry(match_id, file, _nets(finished), _nets(_par(finished)), bool(hinted))
    wrong = {one.turn.round for one in review_of_seat(finished, 0).wrong_buys_and_stands}
    by_round = dict.fromkeys(hinted, RoundMark.HINTED) | dict.fromkeys(wrong, RoundMark.WRONG)
    marks = tuple(by_round.get(played.number, RoundMark.RIGHT) for played in finished.rounds)
    return DailyTry(match_id, file, helped=bool(hinted), marks=marks)


def _par(finished: Match) -> Match:
    """The same match with Master in the person's seat."""
    match = replace(finished, rounds=())
    for played in finished.rounds:
        match, _ = match.next_round(played.boneyard)
        while (state := match.in_progress) and state.turn is not None:
            view, rng = view_of(state, state.turn), computer_random(match)
            if state.turn in match.setup.human_seats:
                action = obvious_move(view) or choose(MASTER, view, rng)
            else:
                action = strategy_at(match.setup.seats[state.turn]).choose(view, rng)
            match, _ = match.apply(action)
    return match


def _nets(match: Match) -> tuple[int, ...]:
    return tuple(played.outcome.net[0] for played in match.rounds if played.outcome)
