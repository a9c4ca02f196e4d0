"""The stack of screens."""

from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from twentyone_qt.screens.screen import Screen


class Navigator(QObject):
    """Runs the top screen of a stack, and returns to the one under it when that finishes."""

    changed = Signal()
    """Emitted when another screen is on top, or the top screen's commands have changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stack: list[Screen] = []

    @property
    def current(self) -> Screen:
        return self._stack[-1]

    @property
    def is_empty(self) -> bool:
        return not self._stack

    def reset(self, *screens: Screen) -> None:
        """Replace the whole stack of screens. The last screen given is the one that runs."""
        self._switch(list(screens))

    def push(self, screen: Screen) -> None:
        """Put a screen on top of the stack, and run it.

        An earlier screen of the same class is removed, with all above it, so that the stack cannot
        grow for ever. The bottom screen always stays.
        """
        bottom, *rest = self._stack
        kept = takewhile(lambda other: type(other) is not type(screen), rest)
        self._switch([bottom, *kept, screen])

    def replace_all_under_the_top(self, screen: Screen) -> None:
        """Replace every screen under the top one with `screen`, and restart the top one."""
        self._switch([screen, *self._stack[1:][-1:]])

    def pop(self) -> None:
        self._switch(self._stack[:-1])

    def _switch(self, stack: list[Screen]) -> None:
        if self._stack:
            self.current.stop()
        for screen in set(self._stack).difference(stack):
            screen.blockSignals(True)
            screen.deleteLater()
        for screen in set(stack).difference(self._stack):
            screen.finished.connect(self.pop)
            screen.opened.connect(self.push)
            screen.changed.connect(self.changed)
        self._stack = stack
        self.current.start()
        self.changed.emit()
