"""From a finished match to its review, on to practice, and back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from twentyone_qt.analysis.review import Decision, Review, position_before, review
from twentyone_qt.dialogs.review import ReviewDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.storage import accuracies
from twentyone_qt.storage.history import identity
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.modes.practice import Practice
from twentyone_qt.window.table_page.page import TablePage


class ReviewFlow:
    """Reviews one match at a time."""

    _match: Match

    def __init__(self, page: TablePage, lend: Callable[[Mode], None], cache: Path) -> None:
        self._page = page
        self._lend = lend
        self._cache = cache
        self._reviews: list[Review] = []

    def start(self, match: Match) -> None:
        self._match = match
        dialog = self._dialog()
        dialog.wait_for(review(match), dialog.present)
        dialog.finished.connect(lambda: self._remember(dialog.reviews))

    def _dialog(self) -> ReviewDialog:
        dialog = ReviewDialog(self._match.setup, self._page.window())
        dialog.practice_wanted.connect(self._practise)
        return dialog

    def _remember(self, reviews: list[Review]) -> None:
        self._reviews = reviews
        match = self._match
        names = match.setup.names
        found = {names[one.seat]: one.accuracy for one in reviews if one.accuracy is not None}
        # A diverging copy shares its id with the match that counts.
        if found and not match.diverged:
            reviewed = accuracies.Reviewed(len(match.rounds), found)
            accuracies.remember(self._cache, identity(match), reviewed)

    def _practise(self, decision: Decision) -> None:
        practice = Practice(self._page, position_before(self._match, decision))
        practice.again.connect(partial(self._practise, decision))
        self._lend(practice)
        practice.ended.connect(partial(self._reopen, decision))

    def _reopen(self, decision: Decision) -> None:
        dialog = self._dialog()
        dialog.present(self._reviews, decision.advice.view.viewer)
        dialog.open()
