"""The bar under the table: the log, the line that says what is wanted, and the buttons."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout

from twentyone_qt.art.theme import Space
from twentyone_qt.window.commands import Command
from twentyone_qt.window.table_page.log import Log
from twentyone_qt.window.table_page.widgets import Button, Surface, label

_HEIGHT = 92
PLAY_BUTTONS = (Command.DRAW, Command.STAND, Command.GO_ON)
_BUTTONS = [one for one in Command if one.value.label and one.value.key and not one.value.menu]
_WIDTHS = {Command.GO_ON: 20, Command.HINT: 13, Command.BONEYARD: 13, Command.LEAVE: 12}
"""Shares of the row. They never depend on a button's text."""


class Offer(NamedTuple):
    """What is wanted now."""

    prompt: str
    buttons: dict[Command, str]
    """Those that are enabled, each with its label unless that is the usual one."""
    note: tuple[str, str] | None = None
    """A title and a text, to put on the table."""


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
        self.buttons = {
            command: Button(primary=command in (*PLAY_BUTTONS, Command.FORWARD))
            for command in _BUTTONS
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
        self.offer(Offer("", {}))

    def advise(self, headline: str, reason: str) -> None:
        """Let the coach speak, over the prompt and the log, until the next offer."""
        self.prompt.setText(headline)
        self.advice.setText(reason)
        self._corner.setCurrentWidget(self.advice)

    def offer(self, offer: Offer) -> None:
        prompt, buttons, _ = offer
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
            button.setText(command.caption(buttons.get(command, "")))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and not watched.property("enabled"):
            self.nudged.emit()
            return True
        return False

    def _clicked(self, command: Command, _checked: bool = False) -> None:
        self.commanded.emit(command)
