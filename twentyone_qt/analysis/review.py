"""A person's decisions in a finished match, graded by the coach."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from twentyone_qt.ai.advice import Advice
from twentyone_qt.ai.obvious import obvious_move
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import retrace
from twentyone_qt.engine.round import Round
from twentyone_qt.engine.setup import HUMAN, MASTER, Seat


class Decision(NamedTuple):
    """What a person did at one turn, beside the coach's advice for it."""

    advice: Advice
    action: Action
    actions_before: int
    """In its round."""

    @property
    def cost(self) -> float:
        return self.advice.cost(self.action)


class Split(NamedTuple):
    """A result in three parts. They are whole tenths of a chip, so they add up exactly."""

    expected: Fraction
    mistakes: Fraction
    luck: Fraction
    """Together with how the others played."""
    result: Fraction


@dataclass(frozen=True)
class Review:
    """One person's graded decisions, and where their result came from."""

    seat: int
    decisions: tuple[Decision, ...]
    as_player: Split
    as_banker: Split

    @property
    def overall(self) -> Split:
        return Split(*(a + b for a, b in zip(self.as_player, self.as_banker, strict=True)))

    @property
    def accuracy(self) -> float | None:
        """The share of decisions that were as good as the best."""
        if not self.decisions:
            return None
        return sum(not decision.cost for decision in self.decisions) / len(self.decisions)


def review(match: Match) -> Generator[tuple[int, int], None, list[Review]]:
    """A review for each person. Yields its progress after each decision."""
    from twentyone_qt.ai import master  # It brings NumPy, which start-up must not wait for.

    setup = match.setup
    rounds = match.finished_rounds
    decisions: dict[int, list[Decision]] = {seat: [] for seat in setup.owners}
    for done, finished in enumerate(rounds):
        for (state, _), action in zip(retrace(finished), finished.actions, strict=False):
            view = view_of(state, state.turn)
            if state.turn in decisions and action != obvious_move(view):
                advice = master.advise(view)
                # A good turn-up may have been made for the person, and the file does not say.
                if advice.cost(action) or not view.shows:
                    decisions[state.turn].append(Decision(advice, action, len(state.actions)))
                yield done, len(rounds)
    edge = _tenths(master.players_edge(len(setup.seats), setup.rules) * setup.tile_price)

    def split(seat: int, banking: bool) -> Split:
        own = [played for played in rounds if (played.banker == seat) == banking]
        expected = edge * len(own) * (1 - len(setup.seats) if banking else 1)
        costs = (one.cost for one in decisions[seat] if one.advice.view.banking == banking)
        mistakes = -sum(map(_tenths, costs), Fraction())
        result = Fraction(sum(played.outcome.net[seat] for played in own if played.outcome))
        return Split(expected, mistakes, result - expected - mistakes, result)

    return [
        Review(seat, tuple(decisions[seat]), split(seat, False), split(seat, True))
        for seat in setup.owners
    ]


def position_before(match: Match, decision: Decision) -> Match:
    """The match as it stood at a decision, with Masters in the other people's seats."""
    view = decision.advice.view
    states: list[Round] = [state for state, _ in retrace(match.rounds[view.number - 1])]
    seats = tuple(
        Seat(seat.name, MASTER) if seat.player == HUMAN and index != view.viewer else seat
        for index, seat in enumerate(match.setup.without_hand_overs().seats)
    )
    rounds = (*match.rounds[: view.number - 1], states[decision.actions_before])
    return replace(match, setup=replace(match.setup, seats=seats), rounds=rounds)


def _tenths(chips: float) -> Fraction:
    return Fraction(round(chips * 10), 10)
