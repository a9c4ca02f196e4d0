"""Practice: more puzzles, with the person's own mistakes among them."""

from collections import deque
from itertools import cycle
from random import sample
from typing import NamedTuple

from twentyone_qt import puzzles
from twentyone_qt.analysis.review import position_before
from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import Match, Turn
from twentyone_qt.features.people import seating
from twentyone_qt.features.people.grades import grades_of, grading_jobs
from twentyone_qt.features.people.records_task import RecordsTask
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.puzzles import practice_records as records
from twentyone_qt.features.puzzles.words import right_out_of
from twentyone_qt.language import number, tr
from twentyone_qt.model import clock
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.position_screen import PositionScreen
from twentyone_qt.screens.verdict_card import VerdictCard, VerdictContents, right_or_wrong
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage import match_file
from twentyone_qt.storage.people import Person


class _Mistake(NamedTuple):
    """A position that is due to be asked again. One from a match has its file and its turn."""

    key: str
    file: str = ""
    turn: Turn | None = None


class PracticeScreen(PositionScreen):
    """Asks puzzles in sets. Every second one is a mistake of the person's own, while any is due."""

    def __init__(self, window: MainWindow, data: UserData, person: Person) -> None:
        super().__init__(window)
        self._data = data
        self._person = person
        pool = puzzles.shipped().practice
        self._fresh = cycle(sample(pool, len(pool)))
        self._due: deque[_Mistake] = deque()
        progress = records.progress_of(data.db, person)
        self._queue([_Mistake(key) for key in progress if progress[key].is_puzzle])
        self._asked: _Mistake | None = None
        self._answers: list[bool] = []
        self._run = 0
        self._summary: Handlers = {}
        grading = RecordsTask(data.database, self)
        grading.finished.connect(self._queue_from_matches)
        grading.start(grading_jobs(data.db, person, data.history.folder))

    def handlers(self) -> Handlers:
        return super().handlers() | self._summary

    def pose_next(self) -> None:
        if len(self._answers) == puzzles.IN_A_SET:
            self._sum_up()
            return
        while self._due and len(self._answers) % 2:
            self._asked = self._due.popleft()
            if position := self._position_of(self._asked):
                self.pose(position)
                return
        self._asked = None
        self.pose(seating.in_first_seat(next(self._fresh).position(), self._person))

    def corner(self) -> tuple[str, str]:
        place = number(len(self._answers) + (self.answer is None))
        title = tr("Puzzle {number} of {count}")
        return title.format(number=place, count=number(puzzles.IN_A_SET)), tr("Practice")

    def question(self) -> str:
        again = tr("This one caught you out before. {question}")
        return again.format(question=super().question()) if self._asked else super().question()

    def note_answer(self, *, is_right: bool) -> None:
        write, person, today = self._data.write, self._person, clock.today()
        self._answers.append(is_right)
        self._run = self._run + 1 if is_right else 0
        write(records.note_a_run, person, self._run)
        if self._asked:
            write(records.note_an_answer, person, self._asked.key, today, is_right=is_right)
        elif not is_right:
            position = match_file.encode(self.position).decode()
            write(records.note_a_missed_puzzle, person, position, today)

    def _queue(self, mistakes: list[_Mistake]) -> None:
        """Put the mistakes that are due for practice at the front of the queue, latest first."""
        progress, today = records.progress_of(self._data.db, self._person), clock.today()
        self._due.extendleft(
            one for one in mistakes if one.key not in progress or progress[one.key].is_due(today)
        )

    def _queue_from_matches(self) -> None:
        self._queue(
            [
                _Mistake(f"{one.match_id} {turn.round} {turn.actions_before}", one.file, turn)
                for one in grades_of(self._data.db, self._person)
                for turn in one.mistakes
            ]
        )

    def _position_of(self, mistake: _Mistake) -> Match | None:
        """The position in which a mistake was made, or None if its match cannot be read now."""
        try:
            if mistake.turn:
                match = match_file.read(self._data.history.folder / mistake.file)
                return position_before(match, mistake.turn)
            position = match_file.decode(mistake.key.encode())
        except InputError:
            return None
        return seating.in_first_seat(position, self._person) if position.in_progress else None

    def _sum_up(self) -> None:
        best = records.best_run(self._data.db, self._person)
        lines = [tr("Your best run: {count} right in a row").format(count=number(best))]
        if not all(self._answers):
            lines.append(tr("What you missed will come back tomorrow."))
        headline, marks = right_out_of(tuple(self._answers)), map(right_or_wrong, self._answers)
        contents = VerdictContents(tr("Practice"), headline, list(marks), lines)
        labels = {Command.GO_ON: tr("Eight more"), Command.LEAVE: ""}
        card = VerdictCard(self.page.look, contents, labels)
        card.dim_the_page()
        self._summary = {Command.GO_ON: self.after_a_moment(self._start_another_set)}
        self.end_series()
        self.page.add_card(card)

    def _start_another_set(self) -> None:
        self.page.remove_top_card()
        self._answers, self._summary = [], {}
        self.pose_next()
