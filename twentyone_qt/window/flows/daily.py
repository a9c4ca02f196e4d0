"""From the calendar to a day's deal."""

from collections.abc import Callable
from datetime import date

from twentyone_qt.model import daily
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.storage.days import Day
from twentyone_qt.storage.people import Person
from twentyone_qt.window.flows.files import FileFlow
from twentyone_qt.window.modes.daily import DailyCalendar
from twentyone_qt.window.table_page.page import TablePage


class DailyFlow:
    """Sees that a first try is begun once, and after that only resumed."""

    def __init__(
        self,
        page: TablePage,
        open_match: OpenMatch,
        files: FileFlow,
        calendar: daily.Calendar,
        player: Callable[[], Person],
    ) -> None:
        self._page = page
        self._open = open_match
        self._files = files
        self._calendar = calendar
        self._player = player
        open_match.saved.connect(calendar.follow)
        open_match.deleted.connect(calendar.forfeit)
        files.finished_match_opened.connect(calendar.follow)

    def calendar(self) -> DailyCalendar:
        mode = DailyCalendar(self._page, self._calendar, self._can_resume)
        mode.chosen.connect(self.play)
        return mode

    def play(self, day: date) -> None:
        tried = self._calendar.days.get(day)
        if tried and self._is_open(tried) and not tried.nets:
            self._open.switched.emit()
        elif not (tried and self._resume(tried)):
            first_try = tried is None and day == daily.today()
            match = daily.deal(day, self._player().seat, first_try=first_try)
            self._open.open(match)
            if first_try and (path := self._open.autosave.path):
                self._calendar.begin(match, path.name)

    def _resume(self, tried: Day) -> bool:
        return self._can_resume(tried) and self._files.open(self._open.history.folder / tried.file)

    def _is_open(self, tried: Day) -> bool:
        match = self._open.match
        return match is not None and match.id == tried.match_id and match.counts

    def _can_resume(self, tried: Day) -> bool:
        kept = self._is_open(tried) or (self._open.history.folder / tried.file).is_file()
        return kept and not tried.nets
