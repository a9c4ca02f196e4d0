"""What the records need to know of a match, so that no screen has to play it again."""

from datetime import UTC, date, datetime, timedelta

import msgspec

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import HUMAN, Seat
from twentyone_qt.engine.standings import places
from twentyone_qt.storage.files import Stamp
from twentyone_qt.storage.history import identity

UNSAVED: Stamp = (0, 0)
"""The placeholder for a file's time and size, for a match that is not on the disk yet."""


class SeatSummary(msgspec.Struct, frozen=True):
    """How one seat fared in a match."""

    name: str
    person: str | None
    player: str
    colour: str | None
    emblem: str | None
    character: str | None
    is_mixed: bool
    """Whether a computer played the seat for a while, in a file too old to say when."""
    place: int
    chips: int
    """The seat's balance when the match was decided, or else now. `place` is from then too."""
    net: int
    """The chips that the seat has won or lost in all the finished rounds."""
    carried: int
    """What the seat was owed from earlier matches, in the releases that had no evenings."""
    longest_win: int

    @property
    def seat(self) -> Seat:
        return Seat(
            self.name,
            self.player,
            person=self.person,
            colour=self.colour,
            emblem=self.emblem,
            character=self.character,
        )


class Summary(msgspec.Struct, frozen=True):
    """One match file, reduced to what the history and the statistics show."""

    file: str
    modified: int
    size: int
    """The file's size in bytes when it was read. With `modified`, it shows if the file changed."""
    id: str
    evening: str
    """The id of the match's evening, or the match's own id if it names none."""
    started: datetime
    """When the match began or, if the match does not say, when its file was last written."""
    rounds_played: int
    rounds: int
    currency: str | None
    tour: str | None
    daily: date | None
    deal_typed: bool
    diverged: bool
    decided: bool
    """Whether the match has a result, even if extra rotations are still being played."""
    stopped: bool
    resigned: bool
    open_table: bool
    seats: tuple[SeatSummary, ...]

    @property
    def finished(self) -> bool:
        return self.stopped or self.rounds_played == self.rounds

    @property
    def is_a_solo_try(self) -> bool:
        """Whether the match counts in the statistics and has one person, in the first seat."""
        return not (self.deal_typed or self.diverged) and self.human_seats == [self.seats[0]]

    def was_won_by(self, seat: SeatSummary) -> bool:
        """Whether a seat won the match, alone or with a share of first place."""
        return self.decided and seat.place == 1

    @property
    def human_seats(self) -> list[SeatSummary]:
        return [seat for seat in self.seats if seat.player == HUMAN]


def summary_of(match: Match, file: str = "", stamp: Stamp = UNSAVED) -> Summary:
    written = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=stamp[0] // 10**9)
    return Summary(
        file,
        *stamp,
        id=identity(match),
        evening=match.evening or identity(match),
        started=(match.started or written).astimezone(UTC),
        rounds_played=len(match.finished_rounds),
        rounds=match.setup.rounds,
        currency=match.setup.currency,
        tour=match.tour,
        daily=match.daily,
        deal_typed=match.deal_typed,
        diverged=match.diverged,
        decided=match.result is not None,
        stopped=match.stopped,
        resigned=match.resigned,
        open_table=match.setup.open_table,
        seats=tuple(_summarise_seat(match, seat) for seat in range(len(match.setup.seats))),
    )


def _summarise_seat(match: Match, seat: int) -> SeatSummary:
    wins = (
        played.hands[seat]
        for played in match.rounds
        if played.outcome and played.outcome.net[seat] > 0 and seat != played.banker
    )
    owner = match.setup.seats[seat]
    chips = match.result or match.chips
    return SeatSummary(
        owner.name,
        owner.person,
        owner.player,
        owner.colour,
        owner.emblem,
        owner.character,
        is_mixed=owner.changed_hands and owner.handed_over_at is None,
        place=(match.places or places(chips))[seat],
        chips=chips[seat],
        net=match.chips[seat] - match.setup.opening_chips[seat],
        carried=match.carried[seat] if match.carried else 0,
        longest_win=max((len(hand.tiles) for hand in wins), default=0),
    )
