"""Simulates computers playing each other, to measure how well each plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random

from twentyone_qt.engine import play
from twentyone_qt.engine.hiding import view_in, view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.round import Round
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.setup import COME_FIRST, Seat, Setup, characters_of
from twentyone_qt.engine.shuffle import boneyard_for
from twentyone_qt.engine.standings import shares_of_first
from twentyone_qt.roster import strategy_at

Rotation = list[tuple[int, ...]]
"""One rotation's results: every seat's net chips in each round. Seat n banks round n."""


@dataclass
class Mean:
    """A running mean that keeps no samples, so that a run may be of any length."""

    samples: int = 0
    value: float = 0.0
    _squares: float = 0.0

    def add(self, sample: float) -> None:
        self.samples += 1
        away = sample - self.value
        self.value += away / self.samples
        self._squares += away * (sample - self.value)

    @property
    def ci95(self) -> float | None:
        """Half the width of the mean's 95% confidence interval, or None with under two samples."""
        if self.samples < 2:
            return None
        return 1.96 * sqrt(self._squares / (self.samples - 1) / self.samples)


@dataclass
class SeatResults:
    """One seat's mean chips a round in a simulation, with a rotation as one sample."""

    seat: int
    overall: Mean = field(default_factory=Mean)
    as_player: Mean = field(default_factory=Mean)
    as_banker: Mean = field(default_factory=Mean)

    def add(self, rotation: Rotation) -> None:
        net = [played[self.seat] for played in rotation]
        self.overall.add(sum(net) / len(net))
        self.as_banker.add(net[self.seat])
        self.as_player.add((sum(net) - net[self.seat]) / (len(net) - 1))


def play_out(state: Round, seats: Sequence[Seat], rng: Random) -> Round:
    """Let computers play a round to its end, each aiming for the most chips."""
    characters = characters_of(seats)
    while state.turn is not None:
        view = view_of(state, state.turn)._replace(characters=characters)
        state, _ = play.apply(state, strategy_at(seats[state.turn]).choose(view, rng))
    return state


def rotations(seats: Sequence[Seat], count: int, rules: Rules, code: str) -> Iterator[Rotation]:
    """Play rotations at a price of 1. Each uses one shuffle, so every seat gets the same tiles."""
    rng = Random(code.encode(errors="surrogatepass"))
    no_chips = (0,) * len(seats)
    for number in range(1, count + 1):
        boneyard = boneyard_for(code, number)
        yield [
            play_out(play.deal(boneyard, rules, 1, no_chips, banker)[0], seats, rng).chips
            for banker in range(len(seats))
        ]


def play_match(match: Match, rng: Random) -> Match:
    """Let the computers in its seats finish a match."""
    while not match.finished:
        if (state := match.in_progress) and state.turn is not None:
            strategy = strategy_at(match.setup.seats[state.turn])
            match, _ = match.apply(strategy.choose(view_in(match, state, state.turn), rng))
        else:
            match, _ = match.next_round()
    return match


def matches(
    players: Sequence[Seat], count: int, rotations: int, rules: Rules, code: str
) -> Iterator[tuple[float, ...]]:
    """Simulate matches, rotating the first bank, and yield each one's shares of first place."""
    rng = Random(code.encode(errors="surrogatepass"))
    seats = tuple(replace(seat, name=str(number)) for number, seat in enumerate(players, 1))
    setup = Setup(seats, rotations=rotations, rules=rules, aim=COME_FIRST)
    for number in range(count):
        match = Match(setup, number % len(seats), deal=f"{number} {code}")
        yield shares_of_first(play_match(match, rng).chips)
