"""Gives today's date, and signals when it changes."""

from datetime import date, datetime
from time import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_MILLISECONDS = 15_000
_AN_EVENING = 12 * 60 * 60
"""How long a match still counts as tonight's after it began, in seconds."""


def today() -> date:
    return date.today()


def is_recent(moment: datetime) -> bool:
    """Whether a moment was in the last 12 hours, and so counts as tonight even after midnight."""
    return 0 <= time() - moment.timestamp() < _AN_EVENING


class DateWatcher(QObject):
    """Signals when the date changes.

    It polls, because one timer set for midnight would be late after a suspend.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.today = today()
        self.timer = QTimer(self, interval=_MILLISECONDS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.timer.timeout.connect(self.check)
        self.timer.start()

    def check(self) -> None:
        if self.today != today():
            self.today = today()
            self.changed.emit()
