"""How far each person has come in practice, and `drills.json`, which keeps it."""

from datetime import date
from typing import Annotated

import msgspec

from twentyone_qt.language import tr_noop
from twentyone_qt.storage.json_store import JsonFormat

TOP_SCORE = 19
_Count = Annotated[int, msgspec.Meta(ge=0)]


class NextAsking(msgspec.Struct, frozen=True, order=True):
    """When a missed position will be asked again."""

    due: date
    passed: _Count = 0
    """On how many days it has been answered well since it was last missed."""


class DrillProgress(msgspec.Struct, frozen=True):
    """One person's progress in practice."""

    score: Annotated[int, msgspec.Meta(ge=0, le=TOP_SCORE)] = 0
    """An earlier release's measure of progress. It is kept, but nothing changes or shows it."""
    mended: frozenset[str] = frozenset()
    """Mistakes from matches that have since been answered well."""
    missed: tuple[str, ...] = ()
    """Puzzles that were answered wrongly, each as a match file."""
    schedule: dict[str, NextAsking] = {}
    """By a position in `missed`, or a mistake from a match. One that is not here is due now."""
    best_run: _Count = 0
    """The most right answers in a row."""

    def combined_with(self, other: "DrillProgress") -> "DrillProgress":
        """The higher score and run, and the positions of both, each at the later of its dates."""
        askings = sorted([*self.schedule.items(), *other.schedule.items()])
        return DrillProgress(
            max(self.score, other.score),
            self.mended | other.mended,
            tuple(dict.fromkeys((*self.missed, *other.missed))),
            dict(askings),
            max(self.best_run, other.best_run),
        )


class DrillsFile(msgspec.Struct, frozen=True):
    """The contents of `drills.json`."""

    people: dict[str, DrillProgress]
    """By the person's id."""


FORMAT = JsonFormat("drills.json", tr_noop("Practice"), 1, DrillsFile({}))
