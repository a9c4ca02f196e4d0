"""Grades a match in the background, a round at a time, so that its review is ready at its end."""

from PySide6.QtCore import QObject, Signal

from twentyone_qt.analysis.review import RoundGrade, review
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.round import Round
from twentyone_qt.model.background import BackgroundTask, completed


class Grader(QObject):
    """Grades a match's rounds in the background, and remembers them until another match comes."""

    reviewed = Signal(object)
    """Emitted when the match has been graded, with a list of each seat's `Review`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: dict[Round, RoundGrade] = {}
        self._known_for: object = None
        self.work = BackgroundTask(self)
        self.work.done.connect(self.reviewed)

    def cancel(self) -> None:
        """Stop grading. The rounds that are done are remembered."""
        self.work.cancel()

    def grade(self, match: Match) -> None:
        """Start grading. `reviewed` comes at once if every finished round was graded before."""
        self.work.cancel()
        # The same round is graded differently in a match with another aim or length.
        if (known_for := (match.id, match.setup.aim, match.agreed_setup.rounds)) != self._known_for:
            self._known, self._known_for = {}, known_for
        rounds = match.finished_rounds
        self._known = {one: self._known[one] for one in rounds if one in self._known}
        if len(self._known) == len(rounds):
            self.reviewed.emit(completed(review(match, self._known)))
        else:
            self.work.start(review(match, self._known))
