"""An evening: the matches that are joined by Play again, and what they add up to."""

from dataclasses import dataclass

from twentyone_qt.engine.setup import HUMAN, Seat, Setup, name_key
from twentyone_qt.engine.standings import Debt, debts
from twentyone_qt.features.people.rivals import tally
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.model import clock
from twentyone_qt.storage import catalogue
from twentyone_qt.storage.people import People, find
from twentyone_qt.storage.sql import Connection
from twentyone_qt.storage.summary import SeatSummary, Summary


@dataclass
class Player:
    """One person's or computer's wins and net chips over an evening's matches."""

    seat: Seat
    """The seat that the player had in their latest match of the evening."""
    wins: int = 0
    opening: int = 0
    """What the player was owed when the evening began. Only earlier releases carried any."""
    net: int = 0
    """The player's net chips for the whole evening, `opening` included."""


@dataclass(frozen=True)
class Evening:
    """A series of matches joined by Play again, with each player's totals. It is never stored."""

    matches: list[Summary]
    """The summaries of the evening's matches, oldest first."""
    players: list[Player]
    """Everybody who played in the evening, the biggest winner first."""

    @property
    def currency(self) -> str | None:
        return self.matches[0].currency

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.seat.player == HUMAN]

    @property
    def payments(self) -> list[Debt] | None:
        """Who pays whom, by index in `players`. None if it was for chips, or a computer played."""
        if self.currency is None or self.people != self.players:
            return None
        return debts([player.net for player in self.players])


def evening_of(data: UserData, match: Summary) -> Evening:
    """The evening (the series of matches joined by Play again) that a match belongs to."""
    same = catalogue.summaries(
        data.db, "evening = ? AND currency IS ?", match.evening, match.currency
    )
    # Of two copies, the original counts, and then the one that has been played further.
    copies = sorted(same, key=lambda one: (not one.diverged, one.rounds_played, one.stopped))
    matches = sorted(
        {one.id: one for one in (*copies, match)}.values(), key=lambda one: one.started
    )
    opener = next((one for one in matches if any(seat.carried for seat in one.seats)), None)
    players: dict[tuple[bool, str], Player] = {}
    people = data.everyone
    for one in matches:
        for seat in one.seats:
            key, owner = _owner(seat, people)
            carried = seat.carried if one is opener else 0
            player = players.setdefault(key, Player(owner))
            player.seat = owner
            player.wins += one.was_won_by(seat)
            player.opening += carried
            player.net += seat.net + carried
    return Evening(matches, sorted(players.values(), key=lambda player: -player.net))


def tonights_match(data: UserData) -> Summary | None:
    """The latest match, if it is finished, began tonight and its evening had several people."""
    newest = "file = (SELECT file FROM matches ORDER BY started DESC, rowid DESC LIMIT 1)"
    for match in catalogue.summaries(data.db, newest):
        is_tonights = match.finished and clock.is_recent(match.started)
        if is_tonights and len(evening_of(data, match).people) > 1:
            return match
    return None


def group_wins(db: Connection, people: People, setup: Setup, without: str = "") -> dict[int, int]:
    """The matches that each person at a table has won in this same group, keyed by seat."""
    owners = {n: find(people, setup.seats[n].person, setup.names[n]) for n in setup.human_seats}
    group = {seat: person for seat, person in owners.items() if person}
    return tally(db, group, without) if group == owners else {}


def _owner(seat: SeatSummary, people: People) -> tuple[tuple[bool, str], Seat]:
    """A key that identifies a seat's player across matches, and their current name and look."""
    if seat.player == HUMAN and (person := find(people, seat.person, seat.name)):
        return (True, person.id), person.seat
    return (seat.player == HUMAN, seat.person or name_key(seat.name)), seat.seat
