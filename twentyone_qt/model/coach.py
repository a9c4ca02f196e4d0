"""Fetches the coach's advice for the decision on the table, without holding up the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from twentyone_qt.ai import deferred
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.model.game import GameModel

AdviceCallback = Callable[[Advice | None], None]
"""A function that is called with the advice, or with None if the coach failed."""


class Coach(QObject):
    """Works out the advice for the current decision in the background, and passes it to callbacks.

    A callback is dropped if the turn ends first.
    """

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._advice: Advice | None = None
        self._questions: list[AdviceCallback] = []
        self._task = BackgroundTask(self)
        self._task.done.connect(self._answer)
        self._task.failed.connect(self._answer)
        model.prompted.connect(self.forget)

    def consult(self, question: AdviceCallback) -> None:
        if self._advice:
            question(self._advice)
            return
        if not self._questions:
            self._task.call(partial(deferred.advise, self._model.view))
        self._questions.append(question)

    def forget(self) -> None:
        self._task.cancel()
        self._advice = None
        self._questions.clear()

    def _answer(self, advice: Advice | None = None) -> None:
        self._advice = advice
        while self._questions:  # A callback that plays a move clears this list.
            self._questions.pop(0)(advice)
