"""Sends the game's announcements to a screen reader."""

import re
import sys
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from twentyone_qt.language import tr
from twentyone_qt.screens.commands import Command
from twentyone_qt.wording.speech import spoken

_FOR_ORCA = sys.platform == "linux"
_GATHERING_MS = 250
"""The milliseconds for which announcements are collected, to be spoken together."""
_AFTER_FOCUS_MS = 1000
"""The milliseconds that announcements wait after the focus moves, which would cut them off."""
_OPEN_END = re.compile(r"(?<=[\w)%])$", re.MULTILINE)


class _Speech(NamedTuple):
    """A text that is waiting to be said."""

    text: str
    is_private: bool


class Announcer(QObject):
    """Has a screen reader say each text once, in order.

    Texts wait while the focus is outside the page, as it is in a dialog.
    """

    queued = Signal(str)
    """Emitted with each text as it is queued for the screen reader."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        greeting = tr("Press {table} to hear the table, and {help} for the rules and keys.")
        greeting = greeting.format(table=Command.READ_TABLE.key_name, help=Command.HELP.key_name)
        self._waiting = [_Speech(greeting, is_private=False)]
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._deliver)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def say(self, lines: Iterable[str], *, is_private: bool = False) -> None:
        """Queue lines for the screen reader. Private ones are dropped if the tiles are covered."""
        if not (text := spoken("\n".join(filter(None, lines)))):
            return
        self._waiting.append(_Speech(text, is_private))
        self.queued.emit(text)
        if not self._timer.isActive():
            self._timer.start(_GATHERING_MS)

    def drop_private(self) -> None:
        """Forget the private texts that have not been said, since their tiles are being covered."""
        self._waiting = [speech for speech in self._waiting if not speech.is_private]

    def _focus_moved(self) -> None:
        self._timer.start(_AFTER_FOCUS_MS)

    def _deliver(self) -> None:
        focus = QApplication.focusWidget()
        if not (self._waiting and focus and self._page.isAncestorOf(focus)):
            return
        # A voice pauses at a full stop, but not at the end of a line.
        text = _OPEN_END.sub(".", "\n".join(speech.text for speech in self._waiting))
        self._waiting.clear()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._page, text))
        if _FOR_ORCA:
            _describe_for_an_instant(focus, text)


def _describe_for_an_instant(focus: QWidget, text: str) -> None:
    """Make the Orca screen reader say a text, by briefly making it the focus's description.

    Orca 43 ignores announcements. Orca 48 does not say the text twice, since it drops a description
    that is already replaced. For the same reason, descriptions alone would not be reliable.
    """
    own = focus.accessibleDescription()
    focus.setAccessibleDescription(text)
    focus.setAccessibleDescription(own)
