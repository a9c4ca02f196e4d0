"""The calendar screen, on which a day's puzzles or practice is picked."""

from functools import partial

from twentyone_qt.features.people.change_player import ask_who_plays
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.puzzles.calendar_card import CalendarCard
from twentyone_qt.features.puzzles.daily_records import days_of, try_to_play
from twentyone_qt.features.puzzles.day import DayScreen
from twentyone_qt.features.puzzles.practice import PracticeScreen
from twentyone_qt.features.puzzles.sharing import copy_result
from twentyone_qt.features.puzzles.streaks import streak_on
from twentyone_qt.features.puzzles.words import line_to_share, result_text
from twentyone_qt.language import tr
from twentyone_qt.model import clock
from twentyone_qt.puzzles import FIRST_DAY
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import Person, guest


class CalendarScreen(Screen):
    """Shows one person's calendar, and opens the puzzles of the day that they pick."""

    def __init__(self, window: MainWindow, data: UserData) -> None:
        super().__init__(window)
        self._data = data
        self._guest = guest(())

    @property
    def player(self) -> Person:
        return self._data.current_player or self._guest

    def start(self) -> None:
        super().start()
        self._card = CalendarCard(self.page.look, clock.today())
        self._date = clock.DateWatcher(self._card)
        self._spoken = self._describe()
        self.page.add_card(self._card)
        self.listen(self._card.month.selectionChanged, self._update)
        self.listen(self._date.changed, self._follow_the_date)
        self.listen(self._data.changed, self._update)

    def handlers(self) -> Handlers:
        handlers: Handlers = {
            Command.PRACTICE: self._practise,
            Command.CHANGE_PLAYER: lambda: ask_who_plays(self, self._data, self.player),
            Command.LEAVE: self.finished.emit,
        }
        days, when = days_of(self._data.db, self.player), self._card.day
        if when >= FIRST_DAY:
            handlers[Command.GO_ON] = self._play
        if (tried := days.get(when)) and tried.finished and tried.results:
            line = line_to_share(when, tried, streak_on(days, when))
            handlers[Command.COPY_RESULT] = partial(copy_result, self.page, self._card, line)
        return handlers

    def _saved_player(self) -> Person:
        self._data.choose_player(player := self.player)
        return player

    def _play(self) -> None:
        self._date.check()
        self.opened.emit(DayScreen(self.window, self._data, self._saved_player(), self._card.day))

    def _practise(self) -> None:
        self.opened.emit(PracticeScreen(self.window, self._data, self._saved_player()))

    def _follow_the_date(self) -> None:
        self._card.month.set_today(self._date.today)
        self._update()

    def _update(self) -> None:
        before, self._spoken = self._spoken, self._describe()
        self.changed.emit()
        if self._spoken != before:
            # The first two lines are the player and the streak, which are said only when new.
            self.page.announce(self._spoken[2:] if self._spoken[:2] == before[:2] else self._spoken)

    def _describe(self) -> list[str]:
        """Fill in the card for the picked day, and return what a screen reader should say."""
        db, player, when = self._data.db, self.player, self._card.day
        days = days_of(db, player)
        tried, counted = days.get(when), try_to_play(db, player, when)
        action = tr("Play for fun")
        if tried and tried.finished:
            story = result_text(tried)
        elif when < FIRST_DAY:
            story = tr("There were no puzzles yet.")
        elif counted and counted.marks:
            story, action = tr("You are part of the way through."), tr("Carry on")
        elif counted:
            story = tr("Eight positions, each with one decision. Can you get them all right?")
            action = tr("Play today’s puzzles")
        elif when == self._date.today:
            story = tr("You tried this day before your record was reset.")
        else:
            story = tr("This day has gone by, but its puzzles are still here.")
        return [
            *self._card.show_player(player, days, self._date.today),
            *self._card.describe(story, action, self.handlers().keys()),
        ]
