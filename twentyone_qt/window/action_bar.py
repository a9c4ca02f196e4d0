"""The bar under the table: the log, the line that says what is wanted, and the buttons."""

from collections.abc import Collection, Iterable, Mapping
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QSizePolicy, QStackedLayout, QVBoxLayout

from twentyone_qt.language import tr
from twentyone_qt.scene.theme import Space
from twentyone_qt.window.widgets import Button, Surface, label

_HEIGHT = 92
_LOG_LINES = 3000


class Command(Enum):
    DRAW = auto()
    STAND = auto()
    GO_ON = auto()
    HINT = auto()
    BONEYARD = auto()
    EARLIER_ROUND = auto()
    BACK = auto()
    FORWARD = auto()
    LATER_ROUND = auto()
    LEAVE = auto()
    SHOW_FIRST = auto()
    SHOW_SECOND = auto()
    SHOW_THIRD = auto()


PLAY_BUTTONS = (Command.DRAW, Command.STAND, Command.GO_ON)
SHOW_COMMANDS = (Command.SHOW_FIRST, Command.SHOW_SECOND, Command.SHOW_THIRD)
_WIDTHS = {Command.GO_ON: 20, Command.HINT: 13, Command.BONEYARD: 13, Command.LEAVE: 12}
"""Shares of the row. They never depend on a button's text."""


class Log(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, maximumBlockCount=_LOG_LINES, tabChangesFocus=True)
        self.setAccessibleName(tr("Log of the match"))
        self.setUndoRedoEnabled(False)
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
        """Keep the last line in sight, unless someone is reading back."""
        if not self.hasFocus():
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.ensureCursorVisible()


class ActionBar(Surface):
    """Each command keeps its own place, so no button turns into another under the pointer."""

    commanded = Signal(object)
    nudged = Signal()
    """A disabled button was pressed."""

    def __init__(self) -> None:
        super().__init__("bar")
        self.log = Log()
        self.prompt = label(role="prompt", wrap=True)
        self.prompt.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._resting_texts = {
            Command.DRAW: tr("Buy (B)"),
            Command.STAND: tr("Stand (S)"),
            Command.EARLIER_ROUND: tr("‹‹ Round"),
            Command.BACK: tr("‹ Back"),
            Command.FORWARD: tr("Step ›"),
            Command.LATER_ROUND: tr("Round ››"),
            Command.HINT: tr("Hint (H)"),
            Command.BONEYARD: tr("Boneyard (Y)"),
            Command.GO_ON: tr("Next round (Enter)"),
            Command.LEAVE: tr("Leave (Esc)"),
        }
        self.buttons = {
            command: Button(primary=command in (*PLAY_BUTTONS, Command.FORWARD))
            for command in self._resting_texts
        }
        row = QHBoxLayout()
        for command, button in self.buttons.items():
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._clicked, command))
            button.installEventFilter(self)
            row.addWidget(button, _WIDTHS.get(command, 10))
        controls = QVBoxLayout()
        controls.setSpacing(Space.XS)
        controls.addWidget(self.prompt, 1)
        controls.addLayout(row)
        row.setSpacing(Space.S)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(Space.M, Space.XS, Space.M, Space.S)
        layout.setSpacing(Space.M)
        self.advice = label(role="advice", wrap=True)
        self._corner = QStackedLayout()
        for widget in (self.log, self.advice):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._corner.addWidget(widget)
        layout.addLayout(self._corner, 1)
        layout.addLayout(controls, 2)
        self._in_use: Collection[Command] = ()

    def set_zoom(self, zoom: float) -> None:
        self.setFixedHeight(round(_HEIGHT * zoom))

    def show_buttons(self, commands: Collection[Command]) -> None:
        self._in_use = commands
        self.setVisible(bool(commands))
        self.offer("", {})

    def advise(self, headline: str, reason: str) -> None:
        """Let the coach speak, over the prompt and the log, until the next offer."""
        self.prompt.setText(headline)
        self.advice.setText(reason)
        self._corner.setCurrentWidget(self.advice)

    def offer(self, prompt: str, buttons: Mapping[Command, str]) -> None:
        """Say what is wanted, and enable just these buttons, with these texts if not empty."""
        self.prompt.setText(prompt)
        self.advice.clear()
        self._corner.setCurrentWidget(self.log)
        # Hint and Boneyard are never wanted together, so they share a place.
        sharing = Command.HINT in self._in_use and Command.BONEYARD not in buttons
        resting = Command.BONEYARD if sharing else Command.HINT
        for command, button in self.buttons.items():
            if button.hasFocus() and command not in buttons:
                # Qt would pass the focus to the next button, where Enter would do something else.
                self.prompt.setFocus()
            button.setVisible(command in self._in_use and command is not resting)
            button.setEnabled(command in buttons)
            button.setText(buttons.get(command) or self._resting_texts[command])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and not watched.property("enabled"):
            self.nudged.emit()
            return True
        return False

    def _clicked(self, command: Command, _checked: bool = False) -> None:
        self.commanded.emit(command)
