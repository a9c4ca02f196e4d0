"""Runs work that is too slow for the window's thread."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing
from threading import Event, Thread
from typing import TypeVar, cast

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

Result = TypeVar("Result")
Work = Generator[tuple[int, int], None, object]
"""A generator of slow work, which yields (steps done, total steps) and returns its result."""


def completed(work: Generator[tuple[int, int], None, Result]) -> Result:
    """Run a generator of work to its end on the current thread, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast(Result, end.value)


class _MainThreadInvoker(QObject):
    """Runs a function on the window's thread. It outlives whoever asked for the work."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


_INVOKER = _MainThreadInvoker()


class BackgroundTask(QObject):
    """Runs one piece of work at a time on a thread, and signals its progress and result.

    Starting new work cancels the old.
    """

    progressed = Signal(int, int)
    done = Signal(object)
    failed = Signal()
    """Emitted if the work raises an exception, which `threading.excepthook` then reports."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancelled = Event()
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)

    def call(self, function: Callable[[], object]) -> None:
        """Run a plain function in the background, with no reports of progress."""

        def work() -> Work:
            yield from ()
            return function()

        self.start(work())

    def start(self, work: Work) -> None:
        # Painting needs the GIL many times a frame, so the thread must release it often.
        sys.setswitchinterval(0.0005)
        self.cancel()
        self._cancelled = Event()
        Thread(target=self._run, args=(work, self._cancelled), name="background").start()

    def cancel(self) -> None:
        """Cancel the work, so that no more signals come. Its thread ends after the current step."""
        self._cancelled.set()

    def _run(self, work: Work, cancelled: Event) -> None:
        def wanted() -> bool:
            return not cancelled.is_set() and isValid(self)

        def send(signal: str, *values: object) -> None:
            _INVOKER.sent.emit(lambda: wanted() and getattr(self, signal).emit(*values))

        try:
            with closing(work):
                while wanted():
                    send("progressed", *next(work))
        except StopIteration as end:
            send("done", end.value)
        except Exception:
            send("failed")
            raise
