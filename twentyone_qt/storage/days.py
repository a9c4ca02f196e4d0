"""Each person's counted try at each day's puzzles, and `daily.json`, which keeps them."""

from datetime import date
from typing import Annotated, Literal

import msgspec

from twentyone_qt.language import tr_noop
from twentyone_qt.puzzles import IN_A_SET
from twentyone_qt.storage.json_store import JsonFormat


class DailyTry(msgspec.Struct, frozen=True, omit_defaults=True):
    """A person's counted try at one day.

    It has `answers`. In earlier releases a day was a match, and the other fields are its result.
    """

    match_id: str
    """What a reset knows it by. For puzzles, which are no match, it is random."""
    answers: Annotated[tuple[bool, ...], msgspec.Meta(max_length=IN_A_SET)] = ()
    """Whether each puzzle so far was answered rightly."""
    file: str = ""
    marks: tuple[Literal["right", "hinted", "wrong"], ...] = ()
    nets: tuple[int, ...] = ()
    par: tuple[int, ...] = ()
    """Master's result in each round, where `nets` has the person's."""
    helped: bool = False
    unscored: bool = False
    """Its match is finished, but no result of it was stored."""

    def __post_init__(self) -> None:
        if len(self.nets) != len(self.par):
            raise ValueError("nets and par differ in length")

    @property
    def finished(self) -> bool:
        return len(self.answers) == IN_A_SET or bool(self.nets or self.marks or self.unscored)

    @property
    def results(self) -> tuple[bool, ...]:
        """Whether each puzzle, or each round of a marked match, was right."""
        return self.answers or tuple(mark == "right" for mark in self.marks)

    @property
    def is_perfect(self) -> bool:
        made_par = bool(self.nets) and sum(self.nets) >= sum(self.par)
        all_right = bool(self.results) and all(self.results)
        return self.finished and not self.helped and (all_right or made_par)


Days = dict[date, DailyTry]


class DailyFile(msgspec.Struct, frozen=True):
    """The contents of `daily.json`."""

    days: Days
    """The tries that an earlier release stored without a person, until each is given to one."""
    people: dict[str, Days] = {}
    """By the person's id."""


FORMAT = JsonFormat("daily.json", tr_noop("Daily puzzles"), 1, DailyFile({}))


def combined(first: Days, second: Days) -> Days:
    """Every day of both. Where both have a try, the first stands unless the other is further on."""

    def progress(day: DailyTry) -> tuple[bool, int]:
        return day.finished, not day.unscored if day.finished else len(day.answers)

    return first | {
        when: day
        for when, day in second.items()
        if when not in first or progress(day) > progress(first[when])
    }
