"""Each person's record over all the matches that count."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from twentyone_qt.engine.setup import Setup
from twentyone_qt.storage.accuracies import MatchAccuracy
from twentyone_qt.storage.people import People, Person, find, present
from twentyone_qt.storage.summary import SeatSummary, Summary


@dataclass
class Career:
    """One person's matches, the tour's among them, and what they add up to."""

    person: Person
    seats: list[tuple[Summary, SeatSummary]]

    @property
    def won(self) -> int:
        return sum(match.was_won_by(seat) for match, seat in self.seats)

    @property
    def lost(self) -> int:
        return sum(match.decided and seat.place > 1 for match, seat in self.seats)

    @property
    def unfinished(self) -> int:
        return sum(not match.decided for match, _ in self.seats)

    @property
    def longest_win(self) -> int:
        return max((seat.longest_win for _, seat in self.seats), default=0)

    def accuracies(self, reviewed: Mapping[str, MatchAccuracy]) -> list[float]:
        """The first release's accuracy for each reviewed match, oldest first."""
        found = ((reviewed.get(match.id), match, seat) for match, seat in self.seats)
        return [
            review.by_name[seat.name]
            for review, match, seat in found
            if review and review.rounds == match.rounds_played and seat.name in review.by_name
        ]

    def record_against(self, level: str) -> tuple[int, int]:
        """The matches won, and those finished, with a computer of this level at the table."""
        places = [
            seat.place
            for match, seat in self.seats
            if match.decided and any(other.player == level for other in match.seats)
        ]
        return places.count(1), len(places)


def counted(summaries: Iterable[Summary]) -> list[Summary]:
    """The matches that count, oldest first."""
    # A file that was copied within the folder is still one match.
    by_length = sorted(summaries, key=lambda match: match.rounds_played)
    by_id = {match.id: match for match in by_length if match.counts and not match.problem}
    return sorted(by_id.values(), key=lambda match: match.date)


def careers(summaries: Iterable[Summary], people: People) -> list[Career]:
    """Each person's career. Those who have played most come first."""
    by_id = {person.id: Career(person, []) for person in present(people)}
    for match in counted(summaries):
        for person, seat in seats_by_person(match, people).items():
            if _is_on_record(match, seat, person):
                by_id[person.id].seats.append((match, seat))
    return sorted(by_id.values(), key=lambda career: -len(career.seats))


def against_characters(
    summaries: Iterable[Summary], people: People, person: Person
) -> dict[str, tuple[int, int]]:
    """For each character that a person has met: how often they finished ahead, out of how many."""
    records: dict[str, tuple[int, int]] = {}
    for match in counted(summaries):
        own = seats_by_person(match, people).get(person)
        if own and match.decided and _is_on_record(match, own, person):
            for other in match.seats:
                if other.character:
                    ahead, met = records.get(other.character, (0, 0))
                    records[other.character] = ahead + (own.place < other.place), met + 1
    return records


def tally(summaries: Iterable[Summary], people: People, setup: Setup) -> dict[int, int]:
    """For each person's seat, how many matches they have won with just this group of people."""
    group = {
        find(people, s.person, s.name): n
        for n, s in enumerate(setup.seats)
        if n in setup.human_seats
    }
    wins = dict.fromkeys(setup.human_seats, 0)
    for match in counted(summaries):
        seats = seats_by_person(match, people)
        if match.decided and seats.keys() == group.keys() and len(group) > 1:
            for person, seat in seats.items():
                if _is_on_record(match, seat, person):
                    wins[group[person]] += match.was_won_by(seat)
    return wins if any(wins.values()) else {}


def seats_by_person(match: Summary, people: People) -> dict[Person, SeatSummary]:
    """Who sat in a match. Somebody who has two seats, after a merge, counts with the first."""
    seats: dict[Person, SeatSummary] = {}
    for seat in match.human_seats:
        if person := find(people, seat.person, seat.name):
            seats.setdefault(person, seat)
    return seats


def _is_on_record(match: Summary, seat: SeatSummary, person: Person) -> bool:
    return not (person.removed or seat.is_mixed or match.id in person.reset_matches)
