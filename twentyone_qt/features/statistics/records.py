"""Each person's record over all the matches that count, the tour's among them."""

from typing import NamedTuple

from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.storage import registry
from twentyone_qt.storage.people import People, Person, present
from twentyone_qt.storage.sql import Connection


class Career(NamedTuple):
    """One person's totals over all their matches: wins, losses and longest winning hand."""

    won: int
    lost: int
    unfinished: int
    longest_win: int
    against: dict[str, tuple[int, int]]
    """For each computer level, the matches (won, finished) with that level at the table."""
    accuracies: list[float]
    """The accuracy that the first release scored for the person in each match, oldest first."""


def career_of(db: Connection, person: Person) -> Career:
    groups = db.rows(
        """SELECT (SELECT group_concat(player) FROM seats WHERE file = own.file) AS players,
            sum(decided AND place = 1) AS won, sum(decided AND place > 1) AS lost,
            sum(NOT decided) AS unfinished, max(longest_win) AS longest_win
        FROM record_seats AS own WHERE person = ? GROUP BY players""",
        person.id,
    )

    def total(figure: str, level: str = "") -> int:
        return sum(group[figure] for group in groups if level in group["players"])

    finished = {level: total("won", level) + total("lost", level) for level in LEVELS}
    accuracies = db.column(
        """SELECT accuracy FROM accuracies CROSS JOIN record_seats AS own
            ON (match_id, accuracies.name, accuracies.rounds) = (id, own.name, rounds_played)
        WHERE person = ? ORDER BY started""",
        person.id,
    )
    return Career(
        total("won"),
        total("lost"),
        total("unfinished"),
        max((group["longest_win"] for group in groups), default=0),
        {level: (total("won", level), count) for level, count in finished.items() if count},
        accuracies,
    )


def keenest_first(db: Connection) -> People:
    """The people, with those who have sat in the most matches first."""
    query = "SELECT identities.person, count(*) FROM identities JOIN seats ON owner = id GROUP BY 1"
    matches = dict(db.rows(query))
    return tuple(sorted(present(registry.everyone(db)), key=lambda one: -matches.get(one.id, 0)))
