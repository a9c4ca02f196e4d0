"""Each person's counted tries at the daily puzzles."""

from datetime import date
from functools import reduce

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.features.people.match_index import MatchIndex
from twentyone_qt.features.people.player_registry import PlayerRegistry
from twentyone_qt.model import clock
from twentyone_qt.storage.days import DailyFile, DailyTry, Days, combined
from twentyone_qt.storage.json_store import JsonStore
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.summary import Summary


class DailyRecords(QObject):
    """Knows who has tried which day, and how it went."""

    changed = Signal()

    def __init__(
        self, store: JsonStore[DailyFile], registry: PlayerRegistry, index: MatchIndex
    ) -> None:
        super().__init__(index)
        self.store = store
        self._registry = registry
        self._index = index
        index.updated.connect(self._take_in_daily_matches)

    @property
    def last_player(self) -> str:
        """The id of whoever tried the latest day, or "" if nobody has tried any."""
        tries = ((when, who) for who, days in self.store.value.people.items() for when in days)
        return max(tries, default=(None, ""))[1]

    def tries_of(self, person: Person) -> Days:
        """Every day that the person has tried, those before a reset included."""
        stored = self.store.value.people
        return reduce(combined, (stored.get(one, {}) for one in person.ids))

    def days_of(self, person: Person) -> Days:
        """The days that are on the person's record."""
        tries = self.tries_of(person).items()
        return {when: day for when, day in tries if day.match_id not in person.reset_matches}

    def try_to_play(self, person: Person, when: date) -> DailyTry | None:
        """The counted try, to begin or to carry on. With None, the day is only for fun."""
        tried = self.tries_of(person).get(when)
        if tried and (tried.answers or tried.finished):
            return None if tried.finished or tried.match_id in person.reset_matches else tried
        return DailyTry(new_code()) if when == clock.today() else None

    def save(self, person: Person, when: date, day: DailyTry) -> None:
        self._add(person.id, when, day)
        self.changed.emit()

    def _add(self, who: str, when: date, day: DailyTry) -> None:
        stored = self.store.value
        days = combined(stored.people.get(who, {}), {when: day})
        self.store.save(DailyFile(stored.days, stored.people | {who: days}))

    def _take_in_daily_matches(self) -> None:
        """In earlier releases a day was a match. Each finished one is still part of a streak."""
        summaries = reversed(self._index.summaries)
        matches = [(one.daily, one) for one in summaries if one.daily and one.is_a_solo_try]
        self._give_out_old_days(matches)
        for when, match in matches:
            who = self._player_of(match)
            tried = self.store.value.people.get(who, {}).get(when)
            if match.decided and (tried is None or tried.match_id == match.id):
                self._add(who, when, DailyTry(match.id, unscored=True))
        self.changed.emit()

    def _give_out_old_days(self, matches: list[tuple[date, Summary]]) -> None:
        """Give each day that has no person to whoever sat in its match, or in the nearest day's."""
        days, people = self.store.value.days, self._registry.people
        if not (days and people):
            return
        for when, day in days.items():
            own = [one for one in matches if one[1].id == day.match_id]
            nearest = min(own or matches, key=lambda one: abs(one[0] - when), default=None)
            self._add(self._player_of(nearest[1]) if nearest else people[0].id, when, day)
        self.store.save(DailyFile({}, self.store.value.people))

    def _player_of(self, match: Summary) -> str:
        return self._registry.id_of(match.seats[0].seat)
