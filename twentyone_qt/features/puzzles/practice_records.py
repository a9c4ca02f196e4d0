"""Which of a person's mistakes come back in practice, and when: at growing intervals."""

from datetime import timedelta
from functools import reduce

from msgspec.structs import replace

from twentyone_qt.engine.match import Match
from twentyone_qt.model import clock
from twentyone_qt.storage import match_file
from twentyone_qt.storage.json_store import JsonStore
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.training import DrillProgress, DrillsFile, NextAsking

_DAYS_BETWEEN = (1, 3, 7, 21)
"""After the right answer that follows the last of these, the position has been learned."""


class PracticeRecords:
    """Reads and writes a person's progress, under whichever of their ids it was stored.

    A mistake's key is its match and turn or, if it was a puzzle, the position as a match file.
    """

    def __init__(self, store: JsonStore[DrillsFile]) -> None:
        self.store = store

    def progress_of(self, person: Person) -> DrillProgress:
        stored = self.store.value.people
        return reduce(
            DrillProgress.combined_with, (stored.get(one, DrillProgress()) for one in person.ids)
        )

    def save(self, person: Person, progress: DrillProgress) -> None:
        stored = self.store.value.people
        others = {who: stored[who] for who in stored if who not in person.ids}
        self.store.save(DrillsFile(others | {person.id: progress}))

    def is_due(self, person: Person, key: str) -> bool:
        progress = self.progress_of(person)
        asking = progress.schedule.get(key)
        wait = (asking.due - clock.today()).days if asking else 0
        # A longer wait than any can only come from a clock that was wrong.
        return key not in progress.mended and not 0 < wait <= max(_DAYS_BETWEEN)

    def note_a_missed_puzzle(self, person: Person, position: Match) -> None:
        progress, key = self.progress_of(person), match_file.encode(position).decode()
        missed = tuple(dict.fromkeys((*progress.missed, key)))
        self.save(person, _scheduled(replace(progress, missed=missed), key, passed=0))

    def note_an_answer(self, person: Person, key: str, *, is_right: bool) -> None:
        """Note the answer to a mistake that came back."""
        progress = self.progress_of(person)
        asking = progress.schedule.get(key)
        passed = 1 + (asking.passed if asking else 0) if is_right else 0
        was_never_missed_here = asking is None and key not in progress.missed
        if passed >= len(_DAYS_BETWEEN) or (is_right and was_never_missed_here):
            self.save(person, _learned(progress, key))
        else:
            self.save(person, _scheduled(progress, key, passed))

    def note_a_run(self, person: Person, right_in_a_row: int) -> None:
        progress = self.progress_of(person)
        self.save(person, replace(progress, best_run=max(progress.best_run, right_in_a_row)))


def _scheduled(progress: DrillProgress, key: str, passed: int) -> DrillProgress:
    asking = NextAsking(clock.today() + timedelta(_DAYS_BETWEEN[passed]), passed)
    return replace(progress, schedule=progress.schedule | {key: asking})


def _learned(progress: DrillProgress, key: str) -> DrillProgress:
    return replace(
        progress,
        mended=progress.mended | ({key} - set(progress.missed)),
        missed=tuple(one for one in progress.missed if one != key),
        schedule={one: asking for one, asking in progress.schedule.items() if one != key},
    )
