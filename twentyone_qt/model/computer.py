"""Takes the computers' turns, at a pace that people can follow."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone_qt.ai.players import choose
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.view import View
from twentyone_qt.model.job import Errands

_LONGEST_SEARCH = 100
"""Milliseconds. Master never seems quicker, or its time could give its tiles away."""


class Computer(QObject):
    chose = Signal(object, int)
    """The action, and the ticket of the turn that it is for."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pause = 0
        """Milliseconds before each action."""
        self._rng = Random()
        self._ticket = 0
        self._action: Action | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._act_when_ready)
        self._errands = Errands(self)
        self._errands.done.connect(self._decided)

    def think(self, level: str, view: View, ticket: int, *, watched: bool) -> None:
        """`watched` says that a person could still use what the thinking time shows."""
        self._ticket, self._action = ticket, None
        searches = level == "master"
        self._timer.start(max(self.pause, _LONGEST_SEARCH if searches and watched else 0))
        if searches:
            self._errands.run(partial(choose, level, view, self._rng), ticket)
        else:
            self._action = choose(level, view, self._rng)

    def stop(self) -> None:
        self._timer.stop()
        self._errands.cancel()

    def _decided(self, action: Action, ticket: int) -> None:
        if ticket == self._ticket:
            self._action = action
            self._act_when_ready()

    def _act_when_ready(self) -> None:
        if self._action is not None and not self._timer.isActive():
            self.chose.emit(self._action, self._ticket)
