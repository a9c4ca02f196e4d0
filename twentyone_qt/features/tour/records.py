"""Each person's stars on the tour, kept in step with the matches."""

from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from twentyone_qt.analysis.review import review_of_seat
from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import Match
from twentyone_qt.features.people.match_index import MatchIndex
from twentyone_qt.features.people.player_registry import PlayerRegistry
from twentyone_qt.features.tour import stops
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.screens.match_kind import TOUR, kind_of
from twentyone_qt.storage import match_file
from twentyone_qt.storage.history import identity
from twentyone_qt.storage.json_store import JsonStore
from twentyone_qt.storage.open_match import OpenMatch
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.stars import Star, TourFile, TourTry


class _Finished(NamedTuple):
    """A finished match of the tour, and whose it is."""

    person_id: str
    match_id: str
    path: Path


class TourRecords(QObject):
    """Knows each person's stars. Whatever the file lacks is worked out again from the matches."""

    changed = Signal()

    def __init__(
        self,
        store: JsonStore[TourFile],
        registry: PlayerRegistry,
        index: MatchIndex,
        open_match: OpenMatch,
    ) -> None:
        super().__init__(index)
        self.store = store
        self._registry = registry
        self._index = index
        self._open_match = open_match
        self._unscored: set[_Finished] = set()
        self._scoring = BackgroundTask(self)
        self._scoring.done.connect(self._take_stars)
        self._scoring.failed.connect(self._unscored.clear)
        index.updated.connect(self._add_from_matches)
        open_match.saved.connect(self._add_from_match)

    @property
    def is_scoring(self) -> bool:
        return bool(self._unscored)

    def tries_of(self, person: Person) -> dict[str, TourTry]:
        """All of a person's finished tries, by their matches' ids, even those before a reset."""
        stored = self.store.value.people
        return {key: one for who in person.ids for key, one in stored.get(who, {}).items()}

    def stars_of(self, person: Person) -> dict[str, frozenset[Star]]:
        """For each stop that the person has finished, every star from any of their tries."""
        stars: dict[str, frozenset[Star]] = {}
        for match_id, one in self.tries_of(person).items():
            if match_id not in person.reset_matches and one.stop in stops.STOPS:
                stars[one.stop] = stars.get(one.stop, frozenset()) | one.stars
        return stars

    def _add_from_match(self, match: Match, path: Path) -> None:
        is_a_try = kind_of(match) is TOUR and match.counts and match.setup.solo_seat == 0
        if is_a_try and match.finished:
            who = self._registry.id_of(match.setup.seats[0])
            self._add({_Finished(who, identity(match), path)})

    def _add_from_matches(self) -> None:
        folder = self._open_match.history.folder
        self._add(
            {
                _Finished(self._registry.id_of(one.seats[0].seat), one.id, folder / one.file)
                for one in self._index.summaries
                if kind_of(one) is TOUR and one.finished and one.is_a_solo_try
            }
        )

    def _add(self, matches: set[_Finished]) -> None:
        new = {one for one in matches if not self._is_scored(one)}
        if new - self._unscored:
            self._unscored |= new
            self._scoring.start(_score(list(self._unscored), self._open_match.in_memory))

    def _is_scored(self, finished: _Finished) -> bool:
        stored = self.store.value.people.get(finished.person_id, {}).get(finished.match_id)
        return stored is not None and stored.stop in stops.STOPS

    def _take_stars(self, scored: TourFile) -> None:
        self._unscored.clear()
        self.store.save(scored.combined_with(self.store.value))
        self.changed.emit()


def _score(
    matches: list[_Finished], in_memory: dict[Path, Match]
) -> Generator[tuple[int, int], None, TourFile]:
    people: dict[str, dict[str, TourTry]] = {}
    for done, one in enumerate(matches):
        yield done, len(matches)
        try:
            match = in_memory.get(one.path) or match_file.read(one.path)
        except InputError:
            continue  # It has just been deleted or damaged, and the history will say so.
        stars = stops.stars_for(match, review_of_seat(match, 0))
        people.setdefault(one.person_id, {})[one.match_id] = TourTry(match.tour or "", stars)
    return TourFile(people)
