"""The animator, which runs every animation on the table, and helpers to build them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractAnimation, QObject, QRectF, QTimer, QVariantAnimation, Signal

Tween = Callable[[float], None]
"""A function that updates part of an animation, given its progress from 0 to 1."""


class Animator(QObject):
    """Runs one animation at a time, can jump to its end, and signals when it is idle."""

    idle = Signal()
    """Emitted when no animation is running, always from the event loop and never within a call."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tweens: Sequence[Tween] = ()
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._step)
        self._clock.finished.connect(self._end)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.idle)

    @property
    def running(self) -> bool:
        return self._clock.state() == QAbstractAnimation.State.Running

    def run(self, milliseconds: int, tweens: Sequence[Tween]) -> None:
        """Start an animation. The one before must have been finished."""
        self._soon.stop()
        if milliseconds:
            self._clock.setDuration(milliseconds)
            self._clock.start()
        self._tweens = tweens
        if milliseconds:
            self._step(0.0)
        else:
            self._end()

    def finish(self) -> None:
        """Jump to the end of the running animation, if there is one."""
        if self.running:
            self._clock.stop()
            self._end()

    def cancel(self) -> None:
        """Jump to the animation's end without emitting `idle`, for a screen that is closing."""
        self.finish()
        self._soon.stop()

    def _step(self, progress: float) -> None:
        for tween in self._tweens:
            tween(progress)

    def _end(self) -> None:
        self._step(1.0)
        self._tweens = ()
        self._soon.start()


def between(start: QRectF, end: QRectF, progress: float) -> QRectF:
    """The rectangle that is `progress` of the way from `start` to `end`, slowing near the end."""
    if progress >= 1:
        return end
    eased = 1 - (1 - progress) ** 3
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * eased,
        start.size() + (end.size() - start.size()) * eased,
    )


def during(start: float, end: float, tween: Tween) -> Tween:
    """Wrap a tween so that it runs in full between two points of the animation's progress."""
    reached = -1.0

    def part(progress: float) -> None:
        nonlocal reached
        own = 1.0 if progress >= end else max(0.0, (progress - start) / (end - start))
        if own != reached:
            reached = own
            tween(own)

    return part


def once(moment: float, action: Callable[[], None]) -> Tween:
    """A tween that calls `action` once, when the animation's progress reaches `moment`."""
    waiting = [action]

    def tween(progress: float) -> None:
        if progress >= moment and waiting:
            waiting.pop()()

    return tween
