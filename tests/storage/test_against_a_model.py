"""The records under any order of playing, deleting, merging, restoring and so on."""

import shutil
import tempfile
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from twentyone_qt.engine.setup import Seat
from twentyone_qt.features.puzzles import practice_records
from twentyone_qt.storage import registry
from twentyone_qt.storage.people import Person

from records import (
    answer_puzzles,
    back_up,
    close,
    finished_match,
    record_of,
    restore,
    summaries,
    wait_for_records,
)

COMPUTERS = Seat("Ivory", "regular"), Seat("Pip", "beginner")
pick = st.integers(0, 59)


@dataclass
class Somebody:
    name: str
    removed: bool = False
    merged_into: str | None = None
    earned: dict = field(default_factory=dict)
    """Each thing that they have played, with whether it is still on their record."""


@dataclass
class Model:
    """What docs/files.md says, with dictionaries."""

    people: dict = field(default_factory=dict)
    matches: dict = field(default_factory=dict)
    """By the match's id: for each person in the order of the seats, "won", "lost" or "left"."""

    def now(self, who):
        return self.now(into) if (into := self.people[who].merged_into) else who

    def family(self, who):
        return [self.people[one] for one in self.people if self.now(one) == who]

    @property
    def listed(self):
        return [who for who, one in self.people.items() if not (one.removed or one.merged_into)]

    def record_of(self, who):
        earned = [item for one in self.family(who) for item in one.earned.items()]
        kept = {thing for thing, is_kept in earned if is_kept}
        reset = {thing for thing, is_kept in earned if not is_kept}
        results = [
            next(result for seat, result in seats.items() if self.now(seat) == who)
            for match_id, seats in self.matches.items()
            if ("match", match_id) in kept - reset
        ]
        return {
            "name": self.people[who].name,
            "results": tuple(map(results.count, ("won", "lost", "left"))),
            "days": {value for kind, value in kept if kind == "day"},
            "stars": any(kind == "stop" for kind, _ in kept),
            "best run": max((value for kind, value in kept if kind == "run"), default=0),
        }

    def restore(self, backup):
        """A backup of this machine is never newer than it, so it only brings things back."""
        self.matches |= backup.matches
        for who, theirs in backup.people.items():
            own = self.people[who]
            own.removed &= theirs.removed
            for thing, is_kept in theirs.earned.items():
                own.earned[thing] |= is_kept


class Records(RuleBasedStateMachine):
    def __init__(self, open_data, folder):
        super().__init__()
        self.open_data, self.home = open_data, Path(tempfile.mkdtemp(dir=folder))
        self.data, self.model, self.backups = open_data(self.home), Model(), []
        self.names = (f"Name {number}" for number in range(1000))

    def teardown(self):
        close(self.data)
        shutil.rmtree(self.home)

    def one_of(self, choices, number):
        return choices[number % len(choices)]

    def somebody(self, number):
        who = self.one_of(self.model.listed, number)
        return Person(who, self.model.people[who].name, "sky", "sun")

    @initialize()
    def three_people(self):
        for _ in range(3):
            self.add_a_person()

    @rule()
    def add_a_person(self):
        name = next(self.names)
        self.data.write(registry.save, [Person(name, name, "sky", "sun")])
        self.model.people[name] = Somebody(name)

    @rule(who=pick)
    def rename(self, who):
        person = self.somebody(who).changed(next(self.names), "teal", "moon")
        self.data.write(registry.save, [person])
        self.model.people[person.id].name = person.name

    @rule(
        people=st.lists(pick, min_size=1, max_size=3),
        computers=st.integers(1, 2),
        stakes=st.sampled_from([(1, "chips", "a"), (5, "match", "b"), (25, "match", "c")]),
        is_left=st.booleans(),
    )
    def play(self, people, computers, stakes, is_left):
        seated = list(dict.fromkeys(map(self.somebody, people)))
        price, aim, code = stakes
        seats = *(one.seat for one in seated), *COMPUTERS[:computers]
        match = finished_match(*seats, price=price, aim=aim, code=code)
        self.data.open_match.add(replace(match, rounds=match.rounds[:1]) if is_left else match)
        self.model.matches[match.id] = {}
        for one, chips in zip(seated, match.chips, strict=False):
            result = "left" if is_left else "won" if chips == max(match.chips) else "lost"
            self.model.matches[match.id][one.id] = result
            self.model.people[one.id].earned["match", match.id] = True

    @rule(who=pick)
    def finish_the_guided_game(self, who):
        person = self.somebody(who)
        match = finished_match(person.seat, COMPUTERS[0], tour="guided")
        self.data.open_match.add(match)
        wait_for_records(self.data)
        won = match.chips[0] == max(match.chips)
        self.model.matches[match.id] = {person.id: "won" if won else "lost"}
        self.model.people[person.id].earned |= {("match", match.id): True, ("stop", match.id): True}

    @rule(who=pick, day=st.integers(1, 4), run=st.integers(1, 4))
    def do_puzzles(self, who, day, run):
        person = self.somebody(who)
        earned = self.model.people[person.id].earned
        self.data.write(practice_records.note_a_run, person, run)
        earned["run", run] = True
        if not any(("day", day) in one.earned for one in self.model.family(person.id)):
            answer_puzzles(self.data, person, day, *[True] * 8)
            earned["day", day] = True

    @precondition(lambda self: self.model.matches)
    @rule(which=pick)
    def delete(self, which):
        match = self.one_of(summaries(self.data), which)
        self.data.open_match.delete(self.data.history.folder / match.file)
        del self.model.matches[match.id]

    @rule(who=pick, into=pick)
    def merge(self, who, into):
        person = self.somebody(who)
        if others := registry.could_be(self.data.db, person):
            other = self.one_of(others, into)
            self.data.write(registry.merge, person.id, other.id)
            self.model.people[person.id].merged_into = other.id

    @rule(who=pick, which=pick)
    def undo_a_merge(self, who, which):
        person = self.somebody(who)
        merged = [one for one, own in self.model.people.items() if own.merged_into == person.id]
        assert {one.id for one in registry.merged_into(self.data.db, person)} == set(merged)
        if merged:
            self.data.write(registry.separate, other := self.one_of(merged, which))
            self.model.people[other].merged_into = None

    @rule(who=pick)
    def reset(self, who):
        self.data.write(registry.reset, who := self.somebody(who).id)
        for one in self.model.family(who):
            one.earned = dict.fromkeys(one.earned, False)

    @precondition(lambda self: len(self.model.listed) > 1)
    @rule(who=pick)
    def remove(self, who):
        self.data.write(registry.remove, who := self.somebody(who).id)
        self.model.people[who].removed = True

    @rule()
    def back_up(self):
        back_up(self.data, path := self.home / f"{len(self.backups)}.zip")
        self.backups.append((path, deepcopy(self.model)))

    @precondition(lambda self: self.backups)
    @rule(which=pick)
    def restore(self, which):
        path, then = self.one_of(self.backups, which)
        assert restore(self.data, path).matches == len(then.matches.keys() - self.model.matches)
        self.model.restore(then)

    @rule(loses_the_database=st.booleans())
    def back_up_and_restore_after_a_loss(self, loses_the_database):
        """The game goes back to its first copy, which is empty, or it is a new machine."""
        back_up(self.data, path := self.home / "moving.zip")
        close(self.data)
        (self.home / "data/records.sqlite").unlink()
        if not loses_the_database:
            shutil.rmtree(self.home / "data")
        self.data = self.open_data(self.home)
        restore(self.data, path)

    @rule()
    def restart(self):
        close(self.data)
        self.data = self.open_data(self.home)

    @invariant()
    def the_records_are_the_models(self):
        found = {}
        for person in self.data.people:
            record = record_of(self.data, person)
            found[person.id] = {
                "name": person.name,
                "results": record["career"][:3],
                "days": {when.day for when in record["days"]},
                "stars": bool(record["stars"]),
                "best run": record["best run"],
            }
        assert found == {who: self.model.record_of(who) for who in self.model.listed}
        assert {match.id for match in summaries(self.data)} == self.model.matches.keys()


def test_the_records_always_equal_a_plain_model(open_data, set_date, tmp_path):
    set_date(date(2026, 12, 24))
    runs = settings(max_examples=12, stateful_step_count=40)
    run_state_machine_as_test(lambda: Records(open_data, tmp_path), settings=runs)
