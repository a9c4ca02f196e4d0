"""Picking a daily deal."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication

from twentyone_qt.language import tr
from twentyone_qt.model import daily
from twentyone_qt.storage.days import Day
from twentyone_qt.window.cards.daily import DailyCard
from twentyone_qt.window.commands import Command
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.table_page.card import Card
from twentyone_qt.window.table_page.page import TablePage
from twentyone_qt.wording.daily import line_to_share, par_text


def copy_result(page: TablePage, card: Card, when: date, day: Day) -> None:
    line = line_to_share(when, day)
    QGuiApplication.clipboard().setText(line)
    card.buttons[Command.COPY_RESULT].setText(tr("Copied!"))
    page.announce([tr("Copied, ready to paste: {line}").format(line=line)])


class DailyCalendar(Mode):
    """Shows the calendar, and says which day is wanted."""

    chosen = Signal(object)

    def __init__(
        self, page: TablePage, calendar: daily.Calendar, can_resume: Callable[[Day], bool]
    ) -> None:
        super().__init__(page)
        self._days = calendar.days
        self._can_resume = can_resume
        self._card = DailyCard(page.look, calendar.days, daily.today(), calendar.streak)
        self._card.month.selectionChanged.connect(lambda: page.announce(self._describe()))

    def start(self) -> None:
        self._describe()
        self.page.lay_card(self._card)

    def command(self, command: Command) -> None:
        tried = self._days.get(self._card.day)
        if command is Command.GO_ON:
            self.chosen.emit(self._card.day)
        elif command is Command.COPY_RESULT and tried and tried.nets:
            copy_result(self.page, self._card, self._card.day, tried)
        elif command is Command.LEAVE:
            self.ended.emit()

    def _describe(self) -> list[str]:
        tried = self._days.get(self._card.day)
        action = tr("Play for fun")
        if tried and tried.nets:
            story = par_text(tried)
        elif tried and self._can_resume(tried):
            story = tr("You are part of the way through.")
            action = tr("Carry on")
        elif tried:
            story = tr("Your first try was deleted before its end.")
        elif self._card.day == daily.today():
            story = tr("Eight rounds against one opponent. Can you make par?")
            action = tr("Play today’s deal")
        else:
            story = tr("This day has gone by, but its tiles are still here.")
        return self._card.describe(story, action, can_copy=bool(tried and tried.nets))
