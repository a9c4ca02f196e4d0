"""From a finished match to its review, on to practice, and back."""

from collections.abc import Callable
from functools import partial

from twentyone_qt.analysis.review import Decision, position_before
from twentyone_qt.engine.match import Match
from twentyone_qt.model.grader import Grader
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.modes.practice import Practice
from twentyone_qt.window.modes.review import Reviewing
from twentyone_qt.window.table_page.page import TablePage


class ReviewFlow:
    """Passes the table between the two modes."""

    def __init__(self, page: TablePage, lend: Callable[[Mode], None], grader: Grader) -> None:
        self._page = page
        self._lend = lend
        self._grader = grader

    def start(self, match: Match, first: Decision | None = None) -> None:
        reviewing = Reviewing(self._page, match, self._grader, first)
        reviewing.try_again.connect(partial(self._practise, match))
        self._lend(reviewing)

    def _practise(self, match: Match, decision: Decision) -> None:
        practice = Practice(self._page, position_before(match, decision.turn))
        practice.again.connect(partial(self._practise, match, decision))
        self._lend(practice)
        practice.ended.connect(partial(self.start, match, decision))
