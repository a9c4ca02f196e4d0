"""Backing up everything that is stored, and merging a backup in."""

from collections.abc import Generator
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import name_key
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr_noop
from twentyone_qt.storage import accuracies, backup_file, match_file
from twentyone_qt.storage.backup_file import Backup, Manifest
from twentyone_qt.storage.days import DailyFile, combined
from twentyone_qt.storage.files import readable_name
from twentyone_qt.storage.history import identity
from twentyone_qt.storage.people import People, Person, called, updated, with_id
from twentyone_qt.storage.stars import TourFile
from twentyone_qt.storage.summary import Summary
from twentyone_qt.storage.training import DrillProgress, DrillsFile

Progress = tuple[int, int]


@dataclass
class BackupReport:
    """What a backup holds, and what it could not."""

    matches: int = 0
    left_out: list[str] = field(default_factory=list)
    """The names of the files that could not be read."""


def back_up(data: UserData, path: Path) -> Generator[Progress, None, BackupReport]:
    """The work of writing a backup. It holds what the disk has refused too. Raises `OSError`."""
    folder = data.history.folder
    in_memory = {own.name: match for own, match in data.open_match.in_memory.items()}
    bookmarks = [readable_name(own.name) for own in data.open_match.bookmarks]
    backup = Backup(
        Manifest(data.settings.portable, bookmarks, accuracies.load(data.cache_folder)),
        data.registry.store.value,
        data.dailies.store.value,
        data.practice.store.value,
        data.tour.store.value,
        {},
    )
    left_out = data.unreadable_files

    def work() -> Generator[Progress, None, BackupReport]:
        names = sorted({*data.history.stamps(), *in_memory}, key=lambda name: Path(name).stem)
        for done, name in enumerate(names):
            yield done, len(names)
            try:
                match = in_memory.get(name) or match_file.read(folder / name)
            except InputError:
                left_out.append(readable_name(name))
            else:
                backup.matches[readable_name(name)] = match_file.encode(match)
        backup_file.write(path, backup)
        return BackupReport(len(backup.matches), left_out)

    return work()


class Restore:
    """One restore of a backup, in steps. It merges into what is stored, and removes nothing."""

    _backup: Backup
    _backup_ids: set[str]
    _summaries: list[Summary]

    def __init__(self, data: UserData, path: Path) -> None:
        self._data = data
        self.path = path
        self.matches_changed = 0
        """How many matches were added, or were given later moves."""
        self._in_memory_ids: set[str] = set()
        self._postponed: list[Match] = []
        self._paths: dict[str, Path] = {}
        """Where each match is here, by its name in the backup."""

    def check(self) -> Generator[Progress, None, None]:
        """Read the whole backup before anything is changed. Raises `InputError`."""
        self._backup, self._backup_ids = yield from backup_file.read(self.path)
        self._summaries = yield from self._data.index.scan()

    def merge_records(self) -> None:
        """Merge the people and their records. Do it before the matches, which hold less of them."""
        data, backup = self._data, self._backup
        data.index.update(self._summaries)
        self._in_memory_ids = set(map(identity, data.open_match.in_memory.values()))
        here = {match.id for match in self._summaries} | self._in_memory_ids
        here |= _match_ids(data.dailies.store.value, data.tour.store.value)
        there = self._backup_ids | _match_ids(backup.dailies, backup.tour)
        everyone = data.registry.everyone
        for person in backup.people.people:
            everyone = _with_person(everyone, person, here, there)
        data.registry.set_everyone(everyone)
        data.dailies.store.save(_merged_dailies(data.dailies.store.value, backup.dailies))
        data.practice.store.save(_merged_drills(data.practice.store.value, backup.drills))
        data.tour.store.save(data.tour.store.value.combined_with(backup.tour))
        data.settings.restore(backup.manifest.settings)
        own = accuracies.load(data.cache_folder)
        if (both := backup.manifest.accuracies | own) != own:
            folder = data.cache_folder
            data.saves.save(
                accuracies.FILE, tr_noop("People"), lambda: accuracies.save(folder, both)
            )

    def merge_matches(self) -> Generator[Progress, None, None]:
        """Merge the matches. On an `OSError`, those that were written by then stay."""
        history = self._data.history
        copies: dict[str, list[Path]] = {}
        for summary in self._summaries:
            copies.setdefault(summary.id, []).append(history.folder / summary.file)
        for done, (name, contents) in enumerate(self._backup.matches.items()):
            yield done, len(self._backup.matches)
            match = match_file.decode(contents)
            if identity(match) in self._in_memory_ids:
                self._postponed.append(match)  # Only the window's thread may change the open match.
                continue
            file, longest = history.admit(match, copies.get(identity(match), ()))
            if not file.holds(longest):
                file.save(longest)
                self.matches_changed += 1
            self._paths[name] = file.path

    def finish(self) -> None:
        open_match = self._data.open_match
        for match in self._postponed:
            if not open_match.has_all_of(match):
                open_match.add(match)
                self.matches_changed += 1
        names = self._backup.manifest.bookmarks
        bookmarks = [self._paths[name] for name in names if name in self._paths]
        if bookmarks and not open_match.bookmarks:
            open_match.set_bookmarks(bookmarks)


def _with_person(everyone: People, theirs: Person, here: set[str], there: set[str]) -> People:
    """These people, with one from a backup. `here` and `there` are the matches on each side."""
    by_id = (with_id(everyone, one) for one in theirs.ids)
    own = next(filter(None, by_id), None)
    if own is None and not theirs.removed:
        own = called(everyone, theirs.name)
    if own is None:
        return (*everyone, theirs)
    renamed_there = (
        name_key(own.name) in theirs.known_as and name_key(theirs.name) not in own.known_as
    )
    if renamed_there and not called(everyone, theirs.name):
        own = own.changed(theirs.name, theirs.colour, theirs.emblem)
    # A match stays in the record if it was in it on either side.
    counted = (here - own.reset_matches) | (there - theirs.reset_matches)
    merged = own.merged_with(theirs)
    merged = replace(
        merged,
        other_ids=tuple(
            one for one in merged.other_ids if one in own.ids or not with_id(everyone, one)
        ),
        reset_matches=merged.reset_matches - counted,
        removed=own.removed and theirs.removed,
    )
    return updated(everyone, merged)


def _match_ids(dailies: DailyFile, tour: TourFile) -> set[str]:
    daily_ids = {day.match_id for days in dailies.people.values() for day in days.values()}
    return daily_ids.union(*tour.people.values())


def _merged_dailies(own: DailyFile, theirs: DailyFile) -> DailyFile:
    people = {who: combined(own.people.get(who, {}), days) for who, days in theirs.people.items()}
    return DailyFile(combined(own.days, theirs.days), own.people | people)


def _merged_drills(own: DrillsFile, theirs: DrillsFile) -> DrillsFile:
    people = {
        who: own.people.get(who, DrillProgress()).combined_with(training)
        for who, training in theirs.people.items()
    }
    return DrillsFile(own.people | people)
