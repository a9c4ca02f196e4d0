"""Takes the computers' turns, at a pace that people can follow."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.setup import REGULAR
from twentyone_qt.engine.view import View
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.roster import Strategy, choose

_LONGEST_SEARCH = 100
"""The least milliseconds that a search seems to take, so that its speed cannot reveal tiles."""


class ComputerTurn(QObject):
    """Chooses a computer's move, and signals it after a pause that people can follow."""

    chose = Signal(object, int)
    """Emitted with the computer's action, and the serial number of the prompt that it answers."""
    _view: View

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pause = 0
        """The pause before each of the computer's actions, in milliseconds."""
        self._ticket = 0
        self._action: Action | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._act_when_ready)
        self._search = BackgroundTask(self)
        self._search.done.connect(self._decided)
        self._search.failed.connect(self._fall_back_to_regular)

    def think(self, strategy: Strategy, view: View, ticket: int, *, watched: bool) -> None:
        """Start choosing a move. If `watched`, hide from people how long a search takes."""
        if not strategy.is_slow:
            self.make(strategy.choose(view, Random()), ticket)
            return
        self._view = view
        self._ticket = ticket
        self._action = None
        self._timer.start(max(self.pause, _LONGEST_SEARCH if watched else 0))
        self._search.call(partial(strategy.choose, view, Random()))

    def make(self, action: Action, ticket: int) -> None:
        """Play a move that needs no thought, after the usual pause."""
        self._search.cancel()
        self._ticket = ticket
        self._action = action
        self._timer.start(self.pause)

    def stop(self) -> None:
        self._timer.stop()
        self._search.cancel()

    def _fall_back_to_regular(self) -> None:
        """Play Regular's move, so that a search that failed does not hold up the match."""
        self._decided(choose(REGULAR, self._view, Random()))

    def _decided(self, action: Action) -> None:
        self._action = action
        self._act_when_ready()

    def _act_when_ready(self) -> None:
        if self._action is not None and not self._timer.isActive():
            self.chose.emit(self._action, self._ticket)
