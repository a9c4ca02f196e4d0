"""The writes that have yet to reach the disk, whichever file they are for."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

_RETRY_MILLISECONDS = 5000


class SaveFailure(NamedTuple):
    """Why saving is failing, and what is waiting to be saved."""

    cause: str
    titles: tuple[str, ...]
    """The English names of the things that are waiting to be saved, such as "Matches"."""


class _Write(NamedTuple):
    """One file's latest contents, as a function that writes them or raises `OSError`."""

    title: str
    run: Callable[[], None]


class SaveQueue(QObject):
    """Runs each write at once, and keeps trying those that the disk refuses.

    Every stored file goes through the same queue, so that one warning tells the whole truth.
    """

    failure_changed = Signal()
    recovered = Signal()
    """Emitted when every write that had failed has at last been made."""

    def __init__(self) -> None:
        super().__init__()
        self.failure: SaveFailure | None = None
        self.changes = 0
        """How many writes have been asked for, which shows whether anything new is at risk."""
        self.dropped_a_change = False
        """Whether a change was discarded because its file must not be overwritten."""
        self._waiting: dict[Hashable, _Write] = {}
        self._cause = ""
        self._retry = QTimer(self, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.flush)

    def save(self, key: Hashable, title: str, write: Callable[[], None]) -> None:
        """Write now if possible. This replaces any write that is waiting under the same key."""
        self.changes += 1
        self._waiting[key] = _Write(title, write)
        self.flush()

    def cancel(self, key: Hashable) -> None:
        self._waiting.pop(key, None)
        self._update_failure()

    def flush(self) -> bool:
        """Try every waiting write, and say whether all of them worked."""
        causes = []
        for key, write in list(self._waiting.items()):
            try:
                write.run()
            except OSError as error:
                causes.append(error.strerror or str(error))
            else:
                del self._waiting[key]
        self._cause = next(iter(causes), "")
        was_failing = self.failure is not None
        self._update_failure()
        if was_failing and not self._waiting:
            self.recovered.emit()
        return not self._waiting

    def _update_failure(self) -> None:
        titles = tuple(dict.fromkeys(write.title for write in self._waiting.values()))
        failure = SaveFailure(self._cause, titles) if titles else None
        if failure != self.failure:
            self.failure = failure
            if failure:
                self._retry.start()
            else:
                self._retry.stop()
            self.failure_changed.emit()
