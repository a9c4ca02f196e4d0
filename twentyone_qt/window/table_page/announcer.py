"""Gets the table's words to a screen reader."""

import re
import sys
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from twentyone_qt.language import tr
from twentyone_qt.window.commands import Command

_FOR_ORCA = sys.platform == "linux"
_GATHERING_MS = 250
"""Orca 48 drops a description if the next one comes before it has got to the first."""
_AFTER_FOCUS_MS = 1000
"""Orca must have named a new focus first: it breaks off to do so, and reads its description."""
_AFTER_ACTIVATION_MS = 2500
"""It needs longer for a whole window, whose title it is saying meanwhile."""
_OPEN_END = re.compile(r"(?<=[\w)%])$", re.MULTILINE)


class Announcer(QObject):
    """Says each text once and in order. Texts wait while the focus is outside the page.

    Orca 43 ignores announcement events, but it and Orca 48 both speak a new description of the
    focused widget. So on Linux that is used instead: with both, Orca 48 would say it all twice.
    """

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        greeting = tr("Press {table} to hear the table, and {help} for the rules and keys.")
        self._waiting = [
            greeting.format(table=Command.READ_TABLE.key_name, help=Command.HELP.key_name)
        ]
        self._borrowed: QWidget | None = None
        self._own_description = ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._deliver)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def say(self, text: str) -> None:
        self._waiting.append(text)
        if not self._timer.isActive():
            self._timer.start(_GATHERING_MS)

    def _focus_moved(self, old: QWidget | None) -> None:
        if self._borrowed:
            # Once Orca has been told of the move, or it would speak this change too.
            give_back = partial(self._borrowed.setAccessibleDescription, self._own_description)
            QTimer.singleShot(0, self._borrowed, give_back)
            self._borrowed = None
        wait = _AFTER_FOCUS_MS if old else _AFTER_ACTIVATION_MS
        self._timer.start(max(wait, self._timer.remainingTime()))

    def _deliver(self) -> None:
        focus = QApplication.focusWidget()
        if not (self._waiting and focus and self._page.isAncestorOf(focus)):
            return
        # A voice pauses at a full stop, but not at the end of a line.
        text = _OPEN_END.sub(".", "\n".join(self._waiting))
        self._waiting.clear()
        if _FOR_ORCA:
            self._describe(focus, text)
        else:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._page, text))

    def _describe(self, focus: QWidget, text: str) -> None:
        before = focus.accessibleDescription()
        if not self._borrowed:
            self._borrowed, self._own_description = focus, before
        # Only a change is spoken, and the same words may be wanted twice.
        focus.setAccessibleDescription(f"{text} " if text == before else text)
