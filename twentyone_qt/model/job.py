"""Long work on a thread of its own, so that the window stays alive."""

import sys
from collections.abc import Callable, Generator

from PySide6.QtCore import QCoreApplication, QObject, QThread, Signal

Work = Generator[tuple[int, int], None, object]
"""Yields how much is done and how much there is, and returns its result."""


class Job(QThread):
    progressed = Signal(int, int)
    done = Signal(object)

    def __init__(self, work: Work, parent: QObject) -> None:
        super().__init__(parent)
        # Painting needs the interpreter many times a frame, so this thread must yield it soon.
        sys.setswitchinterval(0.0005)
        self._work = work
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)

    def run(self) -> None:
        try:
            while not self.isInterruptionRequested():
                self.progressed.emit(*next(self._work))
            self._work.close()
        except StopIteration as end:
            self.done.emit(end.value)

    def cancel(self) -> None:
        """Must be called before the job's parent is deleted."""
        self.requestInterruption()
        self.wait()


class Errands(QObject):
    """Runs calls in the background. Each answer comes back with the ticket that it went with."""

    done = Signal(object, int)

    def run(self, call: Callable[[], object], ticket: int) -> None:
        def work() -> Work:
            yield 0, 1
            return call(), ticket

        job = Job(work(), self)
        job.done.connect(self._deliver)
        job.finished.connect(job.deleteLater)
        job.start()

    def cancel(self) -> None:
        for job in self.findChildren(Job):
            job.cancel()

    def _deliver(self, answer: tuple[object, int]) -> None:
        self.done.emit(*answer)
