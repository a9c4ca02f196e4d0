"""The JSON files of releases before 1.2. Each has version 1."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyone_qt.engine.setup import name_fault

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class OldPerson(Struct, frozen=True):
    """A person in `people.json`."""

    id: str
    name: str
    colour: str
    emblem: str
    known_as: tuple[str, ...] = ()
    other_ids: tuple[str, ...] = ()
    reset_matches: frozenset[str] = frozenset()
    """The ids of the matches that a reset took out of the record."""
    since: float = 0
    """The Unix time of a reset, which is how the second release stored one."""
    removed: bool = False

    def __post_init__(self) -> None:
        if name_fault(self.name.strip(), ()):
            raise ValueError("a name is empty, too long or unprintable")


class PeopleFile(Struct, frozen=True):
    """The contents of an earlier release's `people.json`."""

    people: list[OldPerson]


class OldDay(Struct, frozen=True):
    """An earlier release's result for one day: a daily match's scores, or the puzzles' answers."""

    match_id: str
    answers: Annotated[tuple[bool, ...], Meta(max_length=8)] = ()
    marks: tuple[Literal["right", "hinted", "wrong"], ...] = ()
    nets: tuple[int, ...] = ()
    par: tuple[int, ...] = ()
    helped: bool = False
    unscored: bool = False

    @property
    def finished(self) -> bool:
        return len(self.answers) == 8 or bool(self.nets or self.marks or self.unscored)


class DailyFile(Struct, frozen=True):
    """The contents of an earlier release's `daily.json`: the daily results."""

    days: dict[date, OldDay]
    """The daily results that the second release stored, which name no person."""
    people: dict[str, dict[date, OldDay]] = {}


class OldTourTry(Struct, frozen=True):
    """One finished match of the tour."""

    stop: str
    stars: frozenset[Literal["won", "played_well", "feat"]]


class TourFile(Struct, frozen=True):
    """An earlier release's `tour.json`: the tour's results, by person id and then by match id."""

    people: dict[str, dict[str, OldTourTry]]


class NextAsking(Struct, frozen=True):
    """When a missed position was to be asked again."""

    due: date
    passed: _Count = 0


class OldDrills(Struct, frozen=True):
    """One person's progress in the drills."""

    score: _Count = 0
    mended: frozenset[str] = frozenset()
    missed: tuple[str, ...] = ()
    schedule: dict[str, NextAsking] = {}
    """When each missed position was next to be asked. One that is absent was due at once."""
    best_run: _Count = 0


class DrillsFile(Struct, frozen=True):
    """The contents of an earlier release's `drills.json`: each person's progress in the drills."""

    people: dict[str, OldDrills]


class OldAccuracy(Struct, frozen=True):
    """Each person's accuracy in one match, in the first release's `accuracies.json`."""

    rounds: _Count
    by_name: dict[str, float]


class Manifest(Struct, frozen=True):
    """`twentyone-backup.json` in a version 1 backup."""

    settings: dict[str, str]
    bookmarks: list[str]
    accuracies: dict[str, OldAccuracy]


FILES: dict[str, type[Struct]] = {
    "people.json": PeopleFile,
    "daily.json": DailyFile,
    "tour.json": TourFile,
    "drills.json": DrillsFile,
}


class OldRecords(Struct, frozen=True):
    """All that an earlier release stored beside the matches. A missing file is an empty one."""

    people: PeopleFile = PeopleFile([])
    daily: DailyFile = DailyFile({})
    tour: TourFile = TourFile({})
    drills: DrillsFile = DrillsFile({})
    accuracies: dict[str, OldAccuracy] = {}
    bookmarks: list[str] = []

    @property
    def ids(self) -> list[str]:
        """The ids of all the people who have daily, tour or drill records."""
        return [*self.daily.people, *self.tour.people, *self.drills.people]

    @property
    def needs_the_matches(self) -> bool:
        """Whether the match files must be read to tell whom some of the old records belong to."""
        known = {one for person in self.people.people for one in (person.id, *person.other_ids)}
        has_timed_resets = any(person.since for person in self.people.people)
        return bool(self.daily.days or has_timed_resets or set(self.ids) - known)
