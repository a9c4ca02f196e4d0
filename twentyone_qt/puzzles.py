"""The puzzles that the game ships. Each is a position in which the first seat must choose.

They were chosen once, so a date has the same puzzles on every machine.
"""

from dataclasses import replace
from datetime import date
from functools import cache

import msgspec

from twentyone_qt.assets import resource
from twentyone_qt.engine.actions import STAND, parse_action
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.setup import COME_FIRST, Seat, Setup
from twentyone_qt.roster import OPPONENTS

FILE = "puzzles.json"
FIRST_DAY = date(2026, 12, 1)
IN_A_SET = 8


class Puzzle(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """A puzzle: a position with one decision, in the compact form in which it is shipped."""

    opponents: tuple[str, ...]
    banker: int
    rounds_left: int
    gains: tuple[int, ...]
    """What each seat had won or lost when the round began."""
    code: int
    """The deal code of the match that the puzzle's position is built from."""
    actions: str = ""
    """The round's actions so far, with commas between them."""
    half_doubles: bool = False

    def position(self) -> Match:
        """Build the match in which the first seat faces the puzzle's decision.

        Everybody stands at once in the earlier rounds, and a head start makes up the balances.
        """
        by_name = {one.name: one.seat for one in OPPONENTS}
        seats = (Seat("Player"), *(by_name[name] for name in self.opponents))
        rotations = self.rounds_left // len(seats) + 2
        earlier = rotations * len(seats) - self.rounds_left - 1
        rules = Rules(half_doubles=self.half_doubles)
        setup = Setup(seats, rotations=rotations, rules=rules, aim=COME_FIRST)
        first_banker, code = (self.banker - earlier) % len(seats), str(self.code)
        drawn = _after_standing(Match(setup, first_banker, deal=code), earlier).chips
        head_start = tuple(
            gain + setup.starting_chips - own for gain, own in zip(self.gains, drawn, strict=True)
        )
        start = Match(replace(setup, head_start=head_start), first_banker, deal=code)
        match, _ = _after_standing(start, earlier).next_round()
        for action in filter(None, self.actions.split(",")):
            match, _ = match.apply(parse_action(action))
        return match


class Puzzles(msgspec.Struct, frozen=True):
    """All the puzzles that the game ships: the daily sets, practice and the tour's lessons."""

    days: list[list[Puzzle]]
    """The set of puzzles for each day from `FIRST_DAY` on. After the last, the sets repeat."""
    practice: list[Puzzle]
    lessons: dict[str, dict[str, list[Puzzle]]]
    """For each stop of the tour, the positions whose answer is "draw", and those for "stand"."""


@cache
def shipped() -> Puzzles:
    return msgspec.json.decode(resource(FILE).read_bytes(), type=Puzzles)


def of_day(day: date) -> list[Puzzle]:
    days = shipped().days
    return days[(day - FIRST_DAY).days % len(days)]


def _after_standing(match: Match, rounds: int) -> Match:
    while len(match.finished_rounds) < rounds:
        match, _ = match.apply(STAND) if match.in_progress else match.next_round()
    return match
