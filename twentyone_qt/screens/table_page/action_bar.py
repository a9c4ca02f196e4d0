"""The controls that lie on the felt: the buttons, the prompt and a few small tools."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.language import tr, translated
from twentyone_qt.screens.actions import Actions
from twentyone_qt.screens.commands import Command
from twentyone_qt.widgets.appearance import Appearance, StyledFrame
from twentyone_qt.widgets.buttons import ToolButton
from twentyone_qt.widgets.fitted import FittedButton, FittedLabel

MOVES = (Command.DRAW, Command.STAND)
_WORDLESS = (Command.FIRST_STEP, Command.LAST_STEP)
_TOOLS = {
    Command.LOBBY: Glyph.HOME,
    Command.HELP: Glyph.QUESTION,
    Command.SOUND: Glyph.SPEAKER,
    Command.SKIP: Glyph.SKIP,
}


class ButtonRow(NamedTuple):
    """The commands that get a button on the table, in three groups from the top down."""

    small: Sequence[Command] = ()
    main: Sequence[Command] = MOVES
    last: Sequence[Command] = (Command.GO_ON,)
    are_always_shown: bool = False
    """Whether a button whose command is unavailable is greyed out, instead of hidden."""


class Instruction(NamedTuple):
    """The sentence that tells the player what to do now, and any special words for the buttons."""

    prompt: str
    labels: Mapping[Command, str] = {}
    """The label of each button that is not to have its usual one."""
    details: Mapping[Command, str] = {}
    """A second line for some buttons, which says what pressing them would do."""
    note: tuple[str, str] | None = None
    """The title and text of a note to show on the table, if any."""
    shows_tile_count: bool = False


class ActionBar(StyledFrame):
    """The table's controls: the buttons beside the near hand, the prompt and the small tools.

    A hidden button leaves its place empty, so that no other comes up under a resting pointer.
    """

    background_clicked = Signal()

    def __init__(self, look: Appearance, actions: Actions, page: QWidget) -> None:
        super().__init__("")
        self._look = look
        self._actions = actions
        self.prompt = FittedLabel(look)
        self.prompt.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.prompt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # Orca 48 breaks off whenever the name of the focus changes, as a label's would.
        self.prompt.setAccessibleName(tr("Prompt"))
        self.buttons: dict[Command, FittedButton] = {}
        self._row = ButtonRow()
        self.tools = {
            command: ToolButton(glyph, _name_of_tool(command), look)
            for command, glyph in _TOOLS.items()
        }
        for command, tool in self.tools.items():
            tool.clicked.connect(actions[command].trigger)
        for widget in (self.prompt, self, *self.tools.values()):
            widget.setParent(page)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        for row, share in enumerate((7, 12, 12, 9)):
            self._grid.setRowStretch(row, share)
        for column in range(2):
            self._grid.setColumnStretch(column, 1)
        actions.changed.connect(self._show_available)

    @property
    def spoken_text(self) -> list[str]:
        """The prompt, and then each of the main buttons with its key and its consequence."""
        main = (self.buttons.get(command) for command in (*MOVES, Command.GO_ON))
        shown = (button for button in main if button and not button.isHidden())
        lines = [self.prompt.text(), *(f"{one.accessibleName()} {one.detail}" for one in shown)]
        return [line.strip() for line in lines if line]

    def place(self, buttons: QRect, prompt: QRect, tools: QRect) -> None:
        self.setGeometry(buttons)
        self.prompt.setGeometry(prompt)
        side = tools.height()
        for place, tool in enumerate(self.tools.values()):
            tool.setGeometry(tools.x() + round(1.2 * side * place), tools.y(), side, side)

    def show_sound(self, *, is_on: bool, fault: str) -> None:
        """Strike the sound button through if it is off. With a `fault`, it also says why."""
        button = self.tools[Command.SOUND]
        button.setToolTip(fault or button.accessibleName())
        button.setAccessibleDescription(fault)
        button.set_off(bool(fault) or not is_on)

    def make_places(self, row: ButtonRow) -> None:
        """Replace the bar's buttons with one for each command in `row`."""
        self.prompt.setFocus()
        for button in self.buttons.values():
            button.keep_place(False)
            button.hide()
            button.deleteLater()
        self.buttons, self._row = {}, row
        half = (len(row.main) + 1) // 2
        for line, commands in enumerate((row.small, row.main[:half], row.main[half:], row.last)):
            for column, command in enumerate(commands):
                self._grid.addWidget(
                    self._create_button(command), line, column, 1, 2 // len(commands)
                )
        order = (self.buttons[command] for command in (*row.main, *row.last, *row.small))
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

    def _show_available(self) -> None:
        for command, button in (self.buttons | self.tools).items():
            is_available = self._actions.is_available(command)
            if button.hasFocus() and not is_available:
                # Qt would pass the focus to the next button, where Enter would do something else.
                self.prompt.setFocus()
            button.setEnabled(is_available)
            button.setVisible(
                is_available or (self._row.are_always_shown and command in self.buttons)
            )


def _name_of_tool(command: Command) -> str:
    """The tooltip of an icon button. It says what the button does, since an icon may not."""
    return command.name_with_key("" if command is Command.HELP else translated(command.value.help))
