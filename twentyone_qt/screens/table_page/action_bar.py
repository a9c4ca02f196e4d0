"""The bar under the table: a line of words between small tools, and a row of buttons."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.art.paint import text_scale
from twentyone_qt.art.theme import Spacing
from twentyone_qt.language import tr, translated
from twentyone_qt.screens.actions import Actions
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage.settings import Preferences
from twentyone_qt.widgets.appearance import Appearance, StyledFrame
from twentyone_qt.widgets.buttons import ToolButton
from twentyone_qt.widgets.fitted import FittedButton, FittedLabel

MOVES = (Command.DRAW, Command.STAND)
_HEIGHT = 104
_WORDLESS = (Command.FIRST_STEP, Command.LAST_STEP)
_LEFT_TOOLS = {
    Command.LOBBY: Glyph.HOME,
    Command.HELP: Glyph.QUESTION,
    Command.SOUND: Glyph.SPEAKER,
}
_RIGHT_TOOLS = {
    Command.SKIP: Glyph.SKIP,
    Command.BONEYARD: Glyph.EYE,
    Command.TILE_COUNT: Glyph.TILES,
    Command.LOG: Glyph.LINES,
}


class ButtonRow(NamedTuple):
    """The commands that have a place on the bar. Each button shows while it has a handler."""

    left: Sequence[Command] = ()
    middle: Sequence[Command] = MOVES
    right: Sequence[Command] = (Command.GO_ON,)


class Instruction(NamedTuple):
    """The sentence that tells the player what to do now, and any special words for the buttons."""

    prompt: str
    labels: Mapping[Command, str] = {}
    """The label of each button that is not to have its usual one."""
    details: Mapping[Command, str] = {}
    """A second line for some buttons, which says what pressing them would do."""
    note: tuple[str, str] | None = None
    """A title and a text, to put on the table."""
    shows_tile_count: bool = False


class ActionBar(StyledFrame):
    """The bar under the table, with a button for each command that is available.

    A hidden button leaves its place empty, so that no other comes up under a resting pointer.
    """

    background_clicked = Signal()

    def __init__(self, look: Appearance, actions: Actions) -> None:
        super().__init__("bar")
        self._look = look
        self._actions = actions
        self.prompt = FittedLabel(look)
        self.prompt.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # Orca 48 breaks off whenever the name of the focus changes, as a label's would.
        self.prompt.setAccessibleName(tr("Prompt"))
        self.buttons: dict[Command, FittedButton] = {}
        self.tools = {
            command: ToolButton(glyph, _name_of_tool(command), look)
            for command, glyph in (_LEFT_TOOLS | _RIGHT_TOOLS).items()
        }
        for command, tool in self.tools.items():
            tool.clicked.connect(actions[command].trigger)
        self._groups = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        actions.changed.connect(self._show_available)
        self._lay_out()

    @property
    def spoken_text(self) -> list[str]:
        """The prompt, and then each of the main buttons with its key and its consequence."""
        main = (self.buttons.get(command) for command in (*MOVES, Command.GO_ON))
        shown = (button for button in main if button and not button.isHidden())
        lines = [self.prompt.text(), *(f"{one.accessibleName()} {one.detail}" for one in shown)]
        return [line.strip() for line in lines if line]

    def restyle(self, preferences: Preferences) -> None:
        self.setFixedHeight(round(_HEIGHT * self._look.zoom * text_scale() ** 0.5))
        inset = round(Spacing.S * self._look.zoom)
        self._groups[0].setContentsMargins(0, inset, 3 * inset, inset)
        for command, tool in self.tools.items():
            tool.set_on(getattr(preferences, command.value.preference, None))

    def explain_silence(self, reason: str) -> None:
        """Have the sound button say why there is no sound, or with "" only its own name."""
        button = self.tools[Command.SOUND]
        button.setToolTip(reason or button.accessibleName())
        button.setAccessibleDescription(reason)
        if reason:
            button.set_on(False)

    def make_places(self, row: ButtonRow) -> None:
        """Replace the buttons with one for each command of the row."""
        self.prompt.setFocus()
        for button in self.buttons.values():
            button.keep_place(False)
            button.hide()
            button.deleteLater()
        self.buttons = {}
        for commands, group in zip(row, self._groups, strict=True):
            for command in commands:
                group.addWidget(self._create_button(command), 1)
        order = (self.buttons[command] for command in (*row.middle, *row.right, *row.left))
        for first, second in pairwise((self.prompt, *order, *self.tools.values())):
            self.setTabOrder(first, second)
        self.instruct(Instruction(""))
        self._show_available()

    def recommend(self, text: str, worth: Mapping[Command, str], good: Collection[Command]) -> None:
        """Show the coach's words and each move's worth, and light only the good moves."""
        self.prompt.setText(text)
        for command, detail in worth.items():
            self.buttons[command].set_detail(detail)
            self.buttons[command].set_primary(command in good)

    def instruct(self, instruction: Instruction) -> None:
        self.prompt.setText(instruction.prompt)
        for command, button in self.buttons.items():
            label = instruction.labels.get(command, "")
            button.setText(label or command.button_label)
            button.set_detail(instruction.details.get(command, ""))
            is_the_way_on = command is Command.GO_ON and not instruction.details
            button.set_primary(command in MOVES or is_the_way_on)
            spoken = translated(command.value.help) if command in _WORDLESS else label
            button.setAccessibleName(command.name_with_key(spoken))
            button.setToolTip(button.accessibleName())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.background_clicked.emit()

    def _create_button(self, command: Command) -> FittedButton:
        key = "" if command.value.is_step else command.key_name
        button = self.buttons[command] = FittedButton(self._look, key)
        button.setObjectName(command.name.lower())
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        button.keep_place(True)
        button.clicked.connect(self._actions[command].trigger)
        return button

    def _lay_out(self) -> None:
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        top = QHBoxLayout()
        top.setSpacing(0)
        for command in _LEFT_TOOLS:
            top.addWidget(self.tools[command])
        top.addStretch(1)  # About one tool wide, which keeps the words in the middle.
        top.addWidget(self.prompt, 22)
        for command in _RIGHT_TOOLS:
            top.addWidget(self.tools[command])
        row = QHBoxLayout()
        row.setSpacing(Spacing.XL)
        for group, share in zip(self._groups, (5, 12, 5), strict=True):
            holder = StyledFrame("")
            holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            holder.setLayout(group)
            group.setSpacing(Spacing.M)
            group.setContentsMargins(0, 0, 0, 0)
            row.addWidget(holder, share)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(Spacing.M, 2, Spacing.M, Spacing.S)
        layout.setSpacing(2)
        layout.addLayout(top, 2)
        layout.addLayout(row, 3)

    def _show_available(self) -> None:
        for command, button in (self.buttons | self.tools).items():
            shown = self._actions.is_available(command)
            if button.hasFocus() and not shown:
                # Qt would pass the focus to the next button, where Enter would do something else.
                self.prompt.setFocus()
            button.setVisible(shown)


def _name_of_tool(command: Command) -> str:
    """An icon alone is often not understood, so the tooltip says what the button does."""
    return command.name_with_key("" if command is Command.HELP else translated(command.value.help))
