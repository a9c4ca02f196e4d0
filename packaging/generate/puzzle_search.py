"""Finding positions of a given kind, by dealing at random and asking the coach."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from twentyone_qt.ai import master
from twentyone_qt.ai.coach.obvious import obvious_move
from twentyone_qt.ai.coach.reasons import (
    ABOUT_THE_SCORE,
    Reason,
    is_clear,
    plain_reason,
    reason_for,
)
from twentyone_qt.engine import play
from twentyone_qt.engine.actions import DRAW, Action
from twentyone_qt.engine.hiding import view_of
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.scoring import lowest
from twentyone_qt.engine.setup import MASTER, Seat, characters_of
from twentyone_qt.engine.shuffle import boneyard_for
from twentyone_qt.engine.view import View
from twentyone_qt.puzzles import Puzzle
from twentyone_qt.roster import OPPONENTS, strategy_at

NO_HABIT = ("Ivory", "Dot", "Duchess", "Baron", "Sphinx", "Maestro", "Oracle")
_SEATS = {one.name: one.seat for one in OPPONENTS}


class Kind(NamedTuple):
    """What a position must be like."""

    answer: Action
    reason: Reason
    suits: Callable[[View], bool] = lambda _: True
    rivals: tuple[str, ...] = NO_HABIT
    """One of these banks or, if the person does, plays first."""
    is_banking: bool = False
    is_last_round: bool = False
    overturns: bool = False
    """The answer is not the best move for chips against a banker with no habit."""
    half_doubles: bool = False


class Search:
    """Finds positions, and never the same one twice."""

    def __init__(self, seed: str) -> None:
        self.rng = Random(seed)
        self._seen: set[object] = set()

    def find(self, kind: Kind, seats: int) -> Puzzle:
        while True:
            if (dealt := self._deal(kind, seats)) and self._is_wanted(kind, *dealt):
                return dealt[0]

    def _is_wanted(self, kind: Kind, puzzle: Puzzle, view: View) -> bool:
        hands = tuple((frozenset(hand.shown), frozenset(hand.hidden)) for hand in view.hands)
        key = hands, puzzle.opponents, kind.reason in ABOUT_THE_SCORE and puzzle.gains
        if key in self._seen or obvious_move(view):
            return False
        for_chips = master.advise(view._replace(rounds_left=None, characters=(), levels=()))
        if bool(for_chips.cost(kind.answer)) != kind.overturns:
            return False
        advice = master.advise(view)
        if reason_for(advice) is not kind.reason or not is_clear(advice):
            return False
        self._seen.add(key)
        return True

    def _deal(self, kind: Kind, seats: int) -> tuple[Puzzle, View] | None:
        """Play a round until the first seat has a decision that looks like this kind."""
        rng = self.rng
        rival = rng.choice(kind.rivals)
        names = (rival, *rng.sample([one for one in NO_HABIT if one != rival], seats - 2))
        banker, rounds_left = int(not kind.is_banking), 0 if kind.is_last_round else 2 * seats - 1
        puzzle = Puzzle(names, banker, rounds_left, self._gains(kind, seats), rng.getrandbits(30))
        puzzle = replace(puzzle, half_doubles=kind.half_doubles)
        number = (rounds_left // seats + 2) * seats - rounds_left
        chips = [500 + gain for gain in puzzle.gains]
        rules = Rules(half_doubles=kind.half_doubles)
        state, _ = play.deal(
            boneyard_for(str(puzzle.code), number), rules, 1, chips, banker, number
        )
        table = [Seat("Player"), *map(_SEATS.__getitem__, names)]
        levels = tuple(seat.player for seat in table)
        while state.turn is not None:
            view = view_of(state, state.turn)._replace(
                rounds_left=rounds_left, characters=characters_of(table), levels=levels
            )
            if state.turn:
                # A rule of thumb will do for a Master: the coach sees only what is face up.
                seat = _SEATS["Ivory"] if levels[state.turn] == MASTER else table[state.turn]
                action = strategy_at(seat).choose(view, rng)
            elif view.shows:
                action = rng.choice(view.legal)
            elif (
                kind.suits(view)
                and plain_reason(view, kind.answer) is kind.reason
                and rng.random() < 0.6
            ):
                return replace(puzzle, actions=",".join(map(str, state.actions))), view
            elif lowest(view.own.seen, rules) < 17 and DRAW in view.legal:
                action = DRAW
            else:
                return None
            state, _ = play.apply(state, action)
        return None

    def _gains(self, kind: Kind, seats: int) -> tuple[int, ...]:
        """A close match. In a last round, the first seat may be any win or loss from the lead."""
        rng = self.rng
        if not kind.is_last_round:
            gains = [rng.randint(-25, 25) for _ in range(seats - 1)]
            return (*gains, -sum(gains))
        gap = rng.choice((rng.randint(-12, 0), rng.randint(0, 60), rng.randint(0, 250)))
        if seats == 2:
            return -(gap // 2), gap // 2
        others = [-rng.randint(0, 150) for _ in range(seats - 1)]
        others[rng.randrange(seats - 1)] = gap
        gains = [one - sum(others) // seats for one in others]
        return (-sum(gains), *gains)
