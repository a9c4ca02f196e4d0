"""Each person's record over all the matches that count."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from twentyone_qt.analysis.summary import SeatSummary, Summary
from twentyone_qt.engine.setup import HUMAN, name_key
from twentyone_qt.storage.accuracies import Reviewed


@dataclass
class Career:
    """Matches count once they are finished, and rounds as soon as they are."""

    name: str
    seats: list[tuple[Summary, SeatSummary]]

    @property
    def matches(self) -> int:
        return sum(match.finished for match, _ in self.seats)

    @property
    def wins(self) -> int:
        return sum(match.finished and seat.place == 1 for match, seat in self.seats)

    @property
    def gain_as_player(self) -> float | None:
        return _rate((seat.player_gain, seat.player_rounds) for _, seat in self.seats)

    @property
    def gain_as_banker(self) -> float | None:
        return _rate((seat.banker_gain, seat.banker_rounds) for _, seat in self.seats)

    @property
    def bust_rate(self) -> float | None:
        return _rate((seat.busts, seat.player_rounds) for _, seat in self.seats)

    @property
    def longest_win(self) -> int:
        return max(seat.longest_win for _, seat in self.seats)

    @property
    def biggest_win(self) -> int:
        return max(seat.biggest_win for _, seat in self.seats)

    def accuracies(self, reviewed: Mapping[str, Reviewed]) -> list[float]:
        """Of the matches that have been reviewed as they now stand, oldest first."""
        found = ((reviewed.get(match.id), match, seat) for match, seat in self.seats)
        return [
            review.by_name[seat.name]
            for review, match, seat in found
            if review and review.rounds == match.rounds_played and seat.name in review.by_name
        ]

    def record_against(self, level: str) -> tuple[int, int, int]:
        """How often this person finished ahead of, level with and behind such a computer."""
        signs = Counter(
            (seat.chips > other.chips) - (seat.chips < other.chips)
            for match, seat in self.seats
            for other in match.seats
            if match.finished and other.player == level
        )
        return signs[1], signs[0], signs[-1]


def careers(summaries: Iterable[Summary]) -> list[Career]:
    """Those who have played most come first. Each career runs from its oldest match."""
    # A file that was copied within the folder is still one match.
    by_length = sorted(summaries, key=lambda match: match.rounds_played)
    counted = {match.id: match for match in by_length if not (match.deal_typed or match.diverged)}
    by_name: dict[str, list[tuple[Summary, SeatSummary]]] = defaultdict(list)
    for match in sorted(counted.values(), key=lambda match: match.date):
        for seat in match.seats:
            if seat.player == HUMAN and not seat.changed_hands and match.rounds_played:
                by_name[name_key(seat.name)].append((match, seat))
    people = [Career(seats[-1][1].name, seats) for seats in by_name.values()]
    return sorted(people, key=lambda career: -len(career.seats))


def _rate(pairs: Iterable[tuple[int, int]]) -> float | None:
    amount, rounds = map(sum, zip(*pairs, strict=True))
    return amount / rounds if rounds else None
