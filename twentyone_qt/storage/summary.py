"""What the history and the statistics need to know of each match, and a cache of it.

The match files are the only truth. An entry is used only while its file is unchanged.
"""

import datetime
from collections.abc import Generator
from pathlib import Path

import msgspec

from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import HUMAN, Seat
from twentyone_qt.engine.standings import places
from twentyone_qt.storage import match_file
from twentyone_qt.storage.files import Stamp
from twentyone_qt.storage.history import History, identity
from twentyone_qt.storage.match_cache import CacheEntry, match_cache


class SeatSummary(msgspec.Struct, frozen=True):
    """How one seat fared in a match."""

    name: str
    person: str | None
    player: str
    is_mixed: bool
    """A computer had the seat for a while, and the file is too old to say when."""
    place: int
    chips: int
    """Its balance when the match was decided, or else now. The place is from the same moment."""
    net: int
    """What it has won or lost in all the rounds that were paid."""
    longest_win: int
    colour: str | None
    emblem: str | None
    character: str | None = None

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


class Summary(CacheEntry, frozen=True):
    """One match file, reduced to what the history and the statistics show."""

    date: float
    problem: Message | None = None
    """Why the file cannot be read, in which case the rest is empty."""
    id: str = ""
    seats: tuple[SeatSummary, ...] = ()
    rounds_played: int = 0
    rounds: int = 0
    currency: str | None = None
    deal_typed: bool = False
    diverged: bool = False
    decided: bool = False
    """It has a winner, even if it is being played on."""
    daily: datetime.date | None = None
    tour: str | None = None
    stopped: bool = False
    resigned: bool = False
    open_table: bool = False
    evening: str = ""
    """The evening's id. A match that names none has its own id here."""
    carried: tuple[int, ...] = ()

    @property
    def is_reusable(self) -> bool:
        """A file that could not be read is tried again next time."""
        return not self.problem and super().is_reusable

    @property
    def finished(self) -> bool:
        return self.stopped or self.rounds_played == self.rounds > 0

    @property
    def counts(self) -> bool:
        """Whether it goes into the statistics."""
        return not (self.deal_typed or self.diverged)

    @property
    def is_a_solo_try(self) -> bool:
        """Whether it counts and its only person has the first seat, as on the tour."""
        return self.counts and self.human_seats == [self.seats[0]]

    def was_won_by(self, seat: SeatSummary) -> bool:
        """A shared first place is a win too."""
        return self.decided and seat.place == 1

    @property
    def human_seats(self) -> list[SeatSummary]:
        return [seat for seat in self.seats if seat.player == HUMAN]


def summarise(path: Path, stamp: Stamp) -> Summary:
    try:
        return summary_of(match_file.read(path), path.name, stamp)
    except InputError as error:
        return Summary(path.name, stamp, stamp[0] / 1e9, problem=error.message)


def summary_of(match: Match, file: str = "", stamp: Stamp = (0, 0)) -> Summary:
    """`file` and `stamp` are given for a match that was read from the folder."""
    return Summary(
        file,
        stamp,
        match.started.timestamp() if match.started else stamp[0] / 1e9,
        id=identity(match),
        seats=tuple(_summarise_seat(match, seat) for seat in range(len(match.setup.seats))),
        rounds_played=len(match.finished_rounds),
        rounds=match.setup.rounds,
        currency=match.setup.currency,
        deal_typed=match.deal_typed,
        diverged=match.diverged,
        daily=match.daily,
        tour=match.tour,
        decided=match.result is not None,
        stopped=match.stopped,
        resigned=match.resigned,
        open_table=match.setup.open_table,
        evening=match.evening or identity(match),
        carried=match.carried,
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
        owner.changed_hands and owner.handed_over_at is None,
        (match.places or places(chips))[seat],
        chips[seat],
        match.chips[seat] - match.setup.opening_chips[seat],
        max((len(hand.tiles) for hand in wins), default=0),
        owner.colour,
        owner.emblem,
        owner.character,
    )


def summarise_history(
    history: History, cache: Path
) -> Generator[tuple[int, int], None, list[Summary]]:
    """Summarise every match, newest first. Yields its progress through the files that changed."""
    stamps = history.stamps()
    with match_cache(cache, Summary, stamps) as known:
        changed = [name for name in stamps if name not in known]
        for done, name in enumerate(changed):
            yield done, len(changed)
            known[name] = summarise(history.folder / name, stamps[name])
    return sorted(known.values(), key=lambda entry: entry.date, reverse=True)
