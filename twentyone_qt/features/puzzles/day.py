"""The screen that asks one day's puzzles."""

from datetime import date
from functools import partial

from twentyone_qt import puzzles
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.puzzles.daily_records import DailyTry, days_of, save_try, try_to_play
from twentyone_qt.features.puzzles.practice_records import note_a_missed_puzzle
from twentyone_qt.features.puzzles.sharing import copy_result
from twentyone_qt.features.puzzles.streaks import streak_on
from twentyone_qt.features.puzzles.words import days_in_a_row, line_to_share, result_text
from twentyone_qt.language import long_date, number, short_date, tr
from twentyone_qt.model import clock
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.position_screen import PositionScreen
from twentyone_qt.screens.verdict_card import VerdictCard, VerdictContents, right_or_wrong
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage import match_file
from twentyone_qt.storage.people import Person


class DayScreen(PositionScreen):
    """Asks a day's puzzles from where the person left off, and then sums them up."""

    def __init__(self, window: MainWindow, data: UserData, person: Person, when: date) -> None:
        super().__init__(window)
        self._data = data
        self._person = person
        self._when = when
        counted = try_to_play(data.db, person, when)
        self._counts = counted is not None
        self._try = counted or DailyTry()
        self._summary: Handlers = {}

    def handlers(self) -> Handlers:
        return super().handlers() | self._summary

    def pose_next(self) -> None:
        if self._try.finished:
            self._sum_up()
        else:
            puzzle = puzzles.of_day(self._when)[len(self._try.results)]
            self.pose(seating.in_first_seat(puzzle.position(), self._person))

    def corner(self) -> tuple[str, str]:
        place = len(self._try.results) + (self.answer is None)
        title = tr("Puzzle {number} of {count}")
        detail = short_date(self._when) if self._counts else tr("Just for fun")
        return title.format(number=number(place), count=number(puzzles.IN_A_SET)), detail

    def note_answer(self, *, is_right: bool) -> None:
        self._try = self._try.answered(is_right=is_right)
        if self._counts:
            self._data.write(save_try, self._person, self._when, self._try)
        if not is_right:
            position = match_file.encode(self.position).decode()
            self._data.write(note_a_missed_puzzle, self._person, position, clock.today())

    def _sum_up(self) -> None:
        days = days_of(self._data.db, self._person)
        streak = streak_on(days, self._when) if self._counts else 0
        lines = [
            "" if self._counts else tr("Just for fun"),
            days_in_a_row(streak) if streak > 1 else "",
            "" if self._try.is_perfect else tr("What you missed will come back in Practice."),
        ]
        marks = list(map(right_or_wrong, self._try.results))
        contents = VerdictContents(long_date(self._when), result_text(self._try), marks, lines)
        labels = dict.fromkeys([Command.COPY_RESULT] * self._counts, "")
        card = VerdictCard(self.page.look, contents, {Command.GO_ON: tr("Calendar")} | labels)
        card.dim_the_page()
        line = line_to_share(self._when, self._try, streak)
        self._summary = dict.fromkeys(labels, partial(copy_result, self.page, card, line))
        self._summary[Command.GO_ON] = self.after_a_moment(self.finished.emit)
        self.end_series()
        self.page.add_card(card)
