"""Takes the computers' turns, at a pace that people can follow."""

from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from twentyone_qt.ai.players import choose
from twentyone_qt.engine.view import View


class Computer(QObject):
    chose = Signal(object, int)
    """The action, and the ticket of the turn that it is for."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pause = 0
        """Milliseconds before each action. It is the same whatever the tiles are."""
        self._rng = Random()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._answer)

    def think(self, level: str, view: View, ticket: int) -> None:
        self._choice = choose(level, view, self._rng), ticket
        self._timer.start(self.pause)

    def stop(self) -> None:
        self._timer.stop()

    def _answer(self) -> None:
        self.chose.emit(*self._choice)
