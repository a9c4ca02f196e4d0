"""A match: the set-up and the rounds played so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import NamedTuple, Self

from twentyone_qt.engine import play, shuffle, standings
from twentyone_qt.engine.actions import Action, IllegalAction
from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.engine.events import DrewForBank
from twentyone_qt.engine.round import Hand, Round, Step
from twentyone_qt.engine.setup import ROTATIONS, Setup, check_range, unbalanced
from twentyone_qt.engine.tiles import TILES, Tile

GUIDED = "guided"
"""The value of `Match.tour` for the guided game, which is the tour's first stop."""


class Turn(NamedTuple):
    """Identifies one decision in a match, by its round and the actions before it in that round."""

    round: int
    """The round's number, from 1."""
    actions_before: int


@dataclass(frozen=True, slots=True)
class Match:
    """A set-up and the rounds played under it, from which every balance follows."""

    setup: Setup
    first_banker: int
    rounds: tuple[Round, ...] = ()
    id: str | None = None
    deal: str | None = None
    """The deal code: the text from which all of the match's shuffles are derived."""
    deal_typed: bool = False
    """Whether somebody chose the deal code, and so could have known the tiles."""
    diverged: bool = False
    """Whether the match is an imported copy of a saved one, with different moves."""
    started: datetime | None = None
    decided_after: int | None = None
    """The number of rotations after which the match first ended, if it was then extended."""
    planned_rotations: int | None = None
    """The number of rotations agreed at the start, if the match has since been cut short."""
    cut_at: Turn | None = None
    """The first turn that was played after the match was cut short."""
    stopped: bool = False
    """Whether the match was ended early. A round that was in play is kept, but called off."""
    evening: str | None = None
    """The id of the match's evening: the series of matches that Play again joins together."""
    carried: tuple[int, ...] = ()
    """What each seat was owed from earlier matches, in the releases that had no evenings."""
    aided: frozenset[Turn] = frozenset()
    """The turns at which a person had a hint or a warning, or had the move made for them."""
    hinted: frozenset[Turn] = frozenset()
    """The `aided` turns known to be hints or warnings. Earlier releases did not record which."""
    daily: date | None = None
    """The date of the daily deal, if this was a daily match from an earlier release."""
    tour: str | None = None
    """The key of the tour stop that the match is played at, or None outside the tour."""
    shuffles: tuple[int, ...] = ()
    """The shuffle number that each of the first rounds uses. Later rounds use their own number."""

    def __post_init__(self) -> None:
        check_range("first_banker", self.first_banker, range(len(self.setup.seats)))
        if self.decided_after is not None:
            check_range("decided_after", self.decided_after, range(1, self.setup.rotations + 1))
        if self.carried and (len(self.carried) != len(self.setup.seats) or sum(self.carried)):
            raise InputError(unbalanced("carried"))
        if self.planned_rotations is not None:
            check_range("planned_rotations", self.planned_rotations, ROTATIONS)

    @classmethod
    def begin(cls, setup: Setup, typed_code: str | None = None) -> Self:
        code = typed_code or shuffle.new_code()
        return cls(
            setup,
            shuffle.first_banker(shuffle.draw_for_bank(code, len(setup.seats))),
            id=shuffle.new_code(),
            deal=code,
            deal_typed=bool(typed_code),
            started=datetime.now(UTC).replace(microsecond=0),
        )

    @property
    def in_progress(self) -> Round | None:
        """The round that waits for a decision, if there is one."""
        return self.rounds[-1] if self._has_an_unpaid_round and not self.stopped else None

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        return self.rounds[:-1] if self._has_an_unpaid_round else self.rounds

    @property
    def _has_an_unpaid_round(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].outcome is None

    @property
    def finished(self) -> bool:
        return self.stopped or len(self.finished_rounds) == self.setup.rounds

    @property
    def chips(self) -> tuple[int, ...]:
        """The balances after the last finished round."""
        if finished := self.finished_rounds:
            return finished[-1].chips
        return self.setup.opening_chips

    @property
    def resigned(self) -> bool:
        """Whether the match's only person stopped it before its end."""
        is_early = self.stopped and len(self.finished_rounds) < self._rounds_to_first_end
        return is_early and self.setup.solo_seat is not None

    @property
    def deciding_round(self) -> int | None:
        """The number of the round whose balances decide the match, or None if there is none yet.

        Playing on does not change it. In a stopped match it is the last of the last whole rotation.
        """
        paid = len(self.finished_rounds)
        if paid >= self._rounds_to_first_end:
            return self._rounds_to_first_end
        if self.stopped and not self.resigned:
            return paid - paid % len(self.setup.seats) or None
        return None

    @property
    def result(self) -> tuple[int, ...] | None:
        """The balances that decided the match, or None while it is undecided."""
        if self.resigned:
            return self.chips
        return self.rounds[self.deciding_round - 1].chips if self.deciding_round else None

    @property
    def places(self) -> list[int] | None:
        """Each seat's place, once the match is decided. Somebody who resigned comes last."""
        if self.result is None:
            return None
        chips = list(self.result)
        if self.resigned:
            chips[self.setup.human_seats[0]] = min(chips) - 1
        return standings.places(chips)

    @property
    def ranking(self) -> list[tuple[int, int]]:
        """The (place, seat) pairs, best first. An undecided match is ranked by current chips."""
        places = self.places or standings.places(self.chips)
        return sorted((place, seat) for seat, place in enumerate(places))

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places or ()) if place == 1]

    @property
    def agreed_setup(self) -> Setup:
        """The set-up as it was at the start, before any hand-over or change of length."""
        rotations = self.planned_rotations or self.decided_after or self.setup.rotations
        return replace(self.setup.without_hand_overs(), rotations=rotations)

    @property
    def _now(self) -> Turn:
        return Turn(len(self.rounds), len(self.rounds[-1].actions) if self.rounds else 0)

    @property
    def follows_its_code(self) -> bool:
        """Whether the match's tiles are those of its deal code. An edited file's may not be."""
        return self.deal is not None and all(
            played.boneyard == self._boneyard(self.deal, played.number) for played in self.rounds
        )

    @property
    def opening(self) -> Step:
        """The step that shows the table before round 1, with the tiles drawn for the first bank."""
        setup = self.setup
        seats = len(self.setup.seats)
        drawn = shuffle.draw_for_bank(self.deal, seats) if self.deal else ()
        if drawn and shuffle.first_banker(drawn) != self.first_banker:
            drawn = ()
        hands = tuple(Hand(shown=drawn[seat : seat + 1]) for seat in range(seats))
        chips = setup.opening_chips
        table = Round(
            setup.rules, setup.tile_price, 0, self.first_banker, TILES, hands, chips, len(drawn)
        )
        return Step(DrewForBank(drawn, self.first_banker), table)

    def _boneyard(self, code: str, number: int) -> tuple[Tile, ...]:
        which = self.shuffles[number - 1] if number <= len(self.shuffles) else number
        return shuffle.boneyard_for(code, which)

    def rounds_left_at(self, state: Round) -> int:
        """How many rounds were to follow `state`, as far as anybody knew at that moment."""
        turn = Turn(state.number, len(state.actions))
        return self._rounds_left(state.number, knew_the_end=not self.cut_at or turn >= self.cut_at)

    def is_added(self, state: Round) -> bool:
        """Whether a round was added after the match was won, so that only chips are at stake."""
        return self.decided_after is not None and state.number > self._rounds_to_first_end

    def rounds_left_after(self, number: int) -> int:
        """How many rounds were to follow round `number`, as far as anybody knew when it ended."""
        played = self.rounds[number - 1] if number else None
        paid_at = Turn(number, len(played.actions) if played else 0)
        knew_the_end = not self.cut_at or paid_at > self.cut_at
        return self._rounds_left(
            number, knew_the_end=knew_the_end or number == self._rounds_to_first_end
        )

    @property
    def _rounds_to_first_end(self) -> int:
        return (self.decided_after or self.setup.rotations) * len(self.setup.seats)

    def _rounds_left(self, number: int, *, knew_the_end: bool) -> int:
        rounds = self._rounds_to_first_end if knew_the_end else self.agreed_setup.rounds
        # After the first end, rotations are added one at a time.
        return max(rounds - number, -number % len(self.setup.seats))

    @property
    def _over(self) -> Message:
        return Message("the match is over after {count} rounds", count=len(self.finished_rounds))

    def next_round(self, boneyard: Sequence[Tile] | None = None) -> tuple[Self, tuple[Step, ...]]:
        """Deal the next round, from the deal code unless a drawing order is given."""
        if self.in_progress:
            raise IllegalAction(Message("the round before it is not finished"))
        if self.finished:
            raise IllegalAction(self._over)
        setup = self.setup
        number = len(self.rounds) + 1
        code = self.deal
        if boneyard is None:
            code = code or shuffle.new_code()
            boneyard = self._boneyard(code, number)
        banker = (self.first_banker + len(self.rounds)) % len(setup.seats)
        dealt, steps = play.deal(
            boneyard, setup.rules, setup.tile_price, self.chips, banker, number
        )
        return replace(self, rounds=(*self.rounds, dealt), deal=code), steps

    def apply(self, action: Action) -> tuple[Self, tuple[Step, ...]]:
        if not self.rounds:
            raise IllegalAction(Message("no round has been dealt"))
        if self.stopped:
            raise IllegalAction(self._over)
        played, steps = play.apply(self.rounds[-1], action)
        return replace(self, rounds=(*self.rounds[:-1], played)), steps

    def with_aid(self) -> Self:
        """The match, with a note that the game is making the current decision for the person."""
        return replace(self, aided=self.aided | {self._now}, hinted=self.hinted - {self._now})

    def with_hint(self) -> Self:
        """The match, with a note that the current decision had a hint or a warning."""
        return replace(self, aided=self.aided | {self._now}, hinted=self.hinted | {self._now})

    def one_more_rotation(self) -> Self:
        """The finished match, extended by a rotation. Its deal code is known, so it is dropped."""
        rotations = self.setup.rotations
        setup = replace(self.setup, rotations=rotations + 1)
        return replace(self, setup=setup, deal=None, decided_after=self.decided_after or rotations)

    def cut_short(self) -> Self:
        """Shorten the match, so that it ends when the current rotation does."""
        current = max(len(self.rounds) - 1, 0) // len(self.setup.seats) + 1
        if current == self.setup.rotations:
            return self
        setup = replace(self.setup, rotations=current)
        planned = self.agreed_setup.rotations
        return replace(
            self, setup=setup, planned_rotations=planned, cut_at=self.cut_at or self._now
        )

    def stop(self) -> Self:
        """End the match now. The round in play is called off, and every paid round stands."""
        return self if self.finished else replace(self, stopped=True)

    def hand_over(self, seat: int, stand_in: str | None) -> Self:
        """Give a person's seat to a computer level, or back to the person with None."""
        seats = list(self.setup.seats)
        if seats[seat].stand_in == stand_in:
            return self
        if not seats[seat].changed_hands:
            seats[seat] = replace(seats[seat], changed_hands=True, handed_over_at=self._now)
        seats[seat] = replace(seats[seat], stand_in=stand_in)
        return replace(self, setup=replace(self.setup, seats=tuple(seats)))
