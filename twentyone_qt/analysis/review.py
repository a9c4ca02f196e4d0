"""Every seat's decisions in the finished rounds, graded by the coach."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from twentyone_qt.ai import deferred
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.obvious import is_idle_show, is_real, obvious_move
from twentyone_qt.ai.coach.odds import at_stake
from twentyone_qt.ai.coach.reasons import is_clear_mistake
from twentyone_qt.ai.players.heuristics import regular
from twentyone_qt.analysis.luck import luck_of
from twentyone_qt.analysis.skill import Band, band_of
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.match import Match, Turn
from twentyone_qt.engine.play import retrace, steps_of
from twentyone_qt.engine.round import Round
from twentyone_qt.engine.setup import MASTER, Seat
from twentyone_qt.roster import FACES


class Decision(NamedTuple):
    """A move that was made in a match, with what the coach would have advised there."""

    turn: Turn
    advice: Advice
    action: Action

    @property
    def cost(self) -> float:
        return self.advice.cost(self.action)


class RoundGrade(NamedTuple):
    """One round's graded decisions and each seat's luck, which are slow to work out."""

    decisions: tuple[Decision, ...]
    luck: tuple[float, ...]


@dataclass(frozen=True)
class Review:
    """How well one seat played in a match, and how lucky it was."""

    seat: int
    aim: str
    real: tuple[Decision, ...]
    """The seat's decisions that measure skill, including every one that cost something."""
    hinted: int
    """How many decisions were left out of `real` because the coach had given the answer."""
    luck: float

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.real if decision.cost]

    @property
    def clear_mistakes(self) -> list[Decision]:
        """The mistakes that a person could have seen. The others are close calls."""
        return [one for one in self.mistakes if is_clear_mistake(one.advice, one.action)]

    @property
    def given_away(self) -> float:
        return sum((decision.cost for decision in self.real), 0.0)

    @property
    def at_stake(self) -> int:
        return sum(at_stake(decision.advice.view) for decision in self.real)

    @property
    def error_rate(self) -> float | None:
        return self.given_away / self.at_stake if self.real else None

    @property
    def band(self) -> Band | None:
        return None if self.error_rate is None else band_of(self.error_rate, self.aim)


def grade(match: Match, finished: Round, only: int | None = None) -> RoundGrade:
    """Grade every seat's decisions in a round, or `only` those of one seat."""
    decisions = []
    match = replace(match, setup=match.setup.without_hand_overs())  # Grade as the seat's owner.
    for (state, _), action in zip(retrace(finished), finished.actions, strict=False):
        view = view_in(match, state, state.turn)
        if only in (None, state.turn) and action != obvious_move(view) and not is_idle_show(view):
            turn = Turn(state.number, len(state.actions))
            decisions.append(Decision(turn, deferred.advise(view), action))
    return RoundGrade(tuple(decisions), luck_of(steps_of(finished)))


def review(
    match: Match, known: dict[Round, RoundGrade] | None = None, only: int | None = None
) -> Generator[tuple[int, int], None, list[Review]]:
    """Review each seat, and yield the progress. All grading of matches goes through here.

    Rounds in `known` are not graded again, and new grades are added to it. Grading `only` one
    seat is quicker, and leaves the other reviews without decisions.
    """
    known = {} if known is None else known
    rounds = match.finished_rounds
    for done, finished in enumerate(rounds):
        if finished not in known:
            yield done, len(rounds)
            known[finished] = grade(match, finished, only)
    grades = [known[finished] for finished in rounds]
    return [_review_of(seat, match, grades) for seat in range(len(match.setup.seats))]


def _review_of(seat: int, match: Match, rounds: list[RoundGrade]) -> Review:
    own = [one for graded in rounds for one in graded.decisions if one.advice.view.viewer == seat]
    own = [one for one in own if not _was_stood_in_for(match, seat, one.turn)]
    # A decision that the player got wrong always counts as real, even after a hint.
    hard = [one for one in own if one.cost or is_real(one.advice)]
    real = tuple(one for one in hard if one.cost or one.turn not in match.aided)
    told = (one for one in hard if not one.cost and one.turn in match.aided)
    hinted = sum(not one.advice.view.shows for one in told)
    luck = sum((graded.luck[seat] for graded in rounds), 0.0)
    return Review(seat, match.setup.aim, real, hinted, luck)


def _was_stood_in_for(match: Match, seat: int, turn: Turn) -> bool:
    owner = match.setup.seats[seat]
    is_after_a_hand_over = owner.changed_hands and turn >= (owner.handed_over_at or (0, 0))
    return is_after_a_hand_over and turn in match.aided and turn not in match.hinted


def best_play(reviews: Iterable[Review]) -> Decision | None:
    """The correct decision to draw or stand that most deserves praise, or None.

    One that goes against "buy under 18" comes first, and then the one that gained the most.
    """

    def merit(decision: Decision) -> tuple[bool, float]:
        advice = decision.advice
        by_rule_of_thumb = regular(advice.view, Random())
        return decision.action != by_rule_of_thumb, max(map(advice.cost, advice.values))

    real = (decision for one in reviews for decision in one.real)
    right = (one for one in real if not (one.cost or one.advice.view.shows))
    return max(right, key=merit, default=None)


def hinted_turns(match: Match) -> set[Turn]:
    """The turns at which a person had a hint or a warning, in a match with no hand-over.

    An aided turn also counts as one if the game never plays such a turn automatically.
    """
    turns = set(match.hinted)
    for state, _ in (step for played in match.rounds for step in retrace(played)):
        if (turn := Turn(state.number, len(state.actions))) in match.aided:
            view = view_in(match, state, state.turn)
            if not (view.shows or obvious_move(view)):
                turns.add(turn)
    return turns


def position_before(match: Match, turn: Turn) -> Match:
    """The match as it stood at a turn, with Master playing for the other people."""
    state = [state for state, _ in retrace(match.rounds[turn.round - 1])][turn.actions_before]
    seats = list(match.setup.without_hand_overs().seats)
    for index in set(match.setup.human_seats) - {state.turn}:
        seat = seats[index]
        if match.setup.open_table:  # Their tiles stay in view, as they were.
            seats[index] = replace(seat, stand_in=MASTER)
        else:
            emblem = seat.emblem or FACES[index]
            seats[index] = Seat(seat.name, MASTER, colour=seat.colour, emblem=emblem)
    rounds = (*match.rounds[: turn.round - 1], state)
    setup = replace(match.setup, seats=tuple(seats))
    return replace(match, setup=setup, rounds=rounds, stopped=False)
