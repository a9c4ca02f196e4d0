"""An evening: the matches that are joined by Play again, and what they add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from twentyone_qt.engine.setup import HUMAN, Seat, name_key
from twentyone_qt.engine.standings import Debt, debts
from twentyone_qt.storage.people import People, find
from twentyone_qt.storage.summary import SeatSummary, Summary


@dataclass
class Player:
    """One person's or computer's line in the evening's table."""

    seat: Seat
    """The seat that they had last."""
    wins: int = 0
    opening: int = 0
    """What they were owed when the evening began. Only an earlier release's match carries any."""
    net: int = 0
    """All that they have won or lost, `opening` included."""


@dataclass(frozen=True)
class Evening:
    """The table of everybody who has sat down. It is worked out afresh, and never stored."""

    matches: list[Summary]
    """The oldest comes first."""
    players: list[Player]
    """Whoever has won the most chips comes first."""

    @property
    def currency(self) -> str | None:
        return self.matches[0].currency

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.seat.player == HUMAN]

    @property
    def payments(self) -> list[Debt] | None:
        """Who pays whom, by places in `players`. Chips are not paid, and a computer cannot pay."""
        if self.currency is None or self.people != self.players:
            return None
        return debts([player.net for player in self.players])


def evening_of(match: Summary, others: Iterable[Summary], people: People) -> Evening:
    """The evening that a match belongs to, from among `others`, which may hold copies of it."""
    same = (one for one in others if (one.evening, one.currency) == (match.evening, match.currency))
    # Of two copies, the original counts, and then the one that has been played further.
    copies = sorted(same, key=lambda one: (not one.diverged, one.rounds_played, one.stopped))
    matches = sorted({one.id: one for one in (*copies, match)}.values(), key=lambda one: one.date)
    opener = next((one for one in matches if one.carried), None)
    players: dict[tuple[bool, str], Player] = {}
    for one in matches:
        for seat, carried in zip_longest(one.seats, one.carried if one is opener else ()):
            key, owner = _owner(seat, people)
            player = players.setdefault(key, Player(owner))
            player.seat = owner
            player.wins += one.was_won_by(seat)
            player.opening += carried or 0
            player.net += seat.net + (carried or 0)
    return Evening(matches, sorted(players.values(), key=lambda player: -player.net))


def by_evening(summaries: Iterable[Summary]) -> list[list[Summary]]:
    """Group the matches, which are given newest first, and keep them in that order."""
    evenings: dict[str, list[Summary]] = {}
    for match in summaries:
        evenings.setdefault(match.evening or match.file, []).append(match)
    return list(evenings.values())


def _owner(seat: SeatSummary, people: People) -> tuple[tuple[bool, str], Seat]:
    """A key that is the same in every match of one player, and their name and look now."""
    if seat.player == HUMAN and (person := find(people, seat.person, seat.name)):
        return (True, person.id), person.seat
    return (seat.player == HUMAN, seat.person or name_key(seat.name)), seat.seat
