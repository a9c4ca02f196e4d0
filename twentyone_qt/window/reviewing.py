"""From a finished match to its review, on to practice, and back."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from twentyone_qt.analysis.review import Decision, Review, position_before, review
from twentyone_qt.dialogs.review import ReviewDialog
from twentyone_qt.engine.match import Match
from twentyone_qt.storage import accuracies
from twentyone_qt.storage.history import identity
from twentyone_qt.window.practice import Practice

if TYPE_CHECKING:
    from twentyone_qt.window.host import Host


class Reviewing:
    def __init__(self, host: "Host", match: Match, cache: Path) -> None:
        self._host, self._match, self._cache = host, match, cache
        self._reviews: list[Review] = []

    def start(self) -> None:
        dialog = self._dialog()
        dialog.wait_for(review(self._match), dialog.present)
        dialog.finished.connect(lambda: self._remember(dialog.reviews))

    def _dialog(self) -> ReviewDialog:
        dialog = ReviewDialog(self._match.setup, self._host.window)
        # Unlike a bound method, a lambda keeps this object alive for as long as the dialog.
        dialog.practice_wanted.connect(lambda decision: self._practise(decision))
        return dialog

    def _remember(self, reviews: list[Review]) -> None:
        self._reviews, match = reviews, self._match
        names = match.setup.names
        found = {names[one.seat]: one.accuracy for one in reviews if one.accuracy is not None}
        # A diverging copy shares its id with the match that counts.
        if found and not match.diverged:
            reviewed = accuracies.Reviewed(len(match.rounds), found)
            accuracies.remember(self._cache, identity(match), reviewed)

    def _practise(self, decision: Decision) -> None:
        practice = Practice(self._host.page, position_before(self._match, decision))
        practice.again.connect(partial(self._practise, decision))
        self._host.interlude(practice)
        practice.ended.connect(partial(self._reopen, decision))

    def _reopen(self, decision: Decision) -> None:
        dialog = self._dialog()
        dialog.present(self._reviews, decision.advice.view.viewer)
        dialog.open()
