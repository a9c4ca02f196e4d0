"""Fetches the coach's advice for the decision on the table, without holding up the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from twentyone_qt.ai.advice import Advice
from twentyone_qt.engine.view import View
from twentyone_qt.model.game import GameModel, Prompt, Wanted
from twentyone_qt.model.job import Errands


def _advise(view: View) -> Advice:
    from twentyone_qt.ai import master  # It brings NumPy, which start-up must not wait for.

    return master.advise(view)


class Coach(QObject):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._errands = Errands(self)
        self._errands.done.connect(self._arrived)
        self._asked: int | None = None
        self._advice: Advice | None = None
        self._waiting: Callable[[Advice], None] | None = None

    def consult(self, then: Callable[[Advice], None]) -> None:
        """Call `then` with the advice, unless the turn passes or another question comes first."""
        ticket = self._model.prompt.ticket
        self._waiting = then
        if ticket != self._asked:
            self._asked, self._advice = ticket, None
            self._errands.run(partial(_advise, self._model.view), ticket)
        elif self._advice:
            then(self._advice)

    def stop(self) -> None:
        self._errands.cancel()

    def _arrived(self, advice: Advice, ticket: int) -> None:
        if self._model.prompt == Prompt(Wanted.DECISION, ticket) and self._waiting:
            self._advice = advice
            self._waiting(advice)
