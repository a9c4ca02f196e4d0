"""The log of the match."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from twentyone_qt.language import right_to_left, tr

_LOG_LINES = 3000


class Log(QPlainTextEdit):
    """The text log of a match, with a line for each event."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, maximumBlockCount=_LOG_LINES, tabChangesFocus=True)
        self.setAccessibleName(tr("Log of the match"))
        self.setUndoRedoEnabled(False)
        direction = self.document().defaultTextOption()
        direction.setTextDirection(QGuiApplication.layoutDirection())
        if right_to_left():
            direction.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
        self.document().setDefaultTextOption(direction)
        self.setAcceptDrops(False)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )

    def add(self, lines: Iterable[str]) -> None:
        if text := "\n".join(lines):
            self.appendPlainText(text)
            self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow()

    def _follow(self) -> None:
        """Scroll the log to its last line, unless it has the focus and may be being read."""
        if not self.hasFocus():
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.ensureCursorVisible()
