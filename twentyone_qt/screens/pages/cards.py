"""Cards, which are panels of text and buttons that lie on a page."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QLabel, QStackedLayout, QVBoxLayout

from twentyone_qt.art.theme import Spacing
from twentyone_qt.language import translated, without_mnemonic
from twentyone_qt.screens.commands import Command
from twentyone_qt.widgets.appearance import StyledFrame
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.screen_fit import ScrollArea


class Card(StyledFrame):
    """A panel of text and buttons in the middle of a page, such as the lobby or a result."""

    command_clicked = Signal(object)
    dims_the_page = False
    lies_in_the_middle = False
    """Whether the card covers only the middle of the table, and leaves the focus where it is."""

    def __init__(self) -> None:
        super().__init__("card")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.buttons: dict[Command, QAbstractButton] = {}
        self.panel = StyledFrame("")
        self.body = QVBoxLayout()
        self.body.setSpacing(Spacing.S)
        self.button_row = QHBoxLayout()
        self.button_row.setSpacing(Spacing.M)
        self.panel_layout = QVBoxLayout(self.panel)
        self.panel_layout.setContentsMargins(Spacing.XL, Spacing.M, Spacing.XL, Spacing.M)
        self.panel_layout.setSpacing(Spacing.M)
        self.panel_layout.addLayout(self.body)
        self.panel_layout.addLayout(self.button_row)
        self._outside = QVBoxLayout(self)
        self._outside.setContentsMargins(0, 0, 0, 0)
        self._outside.addWidget(self.panel, alignment=Qt.AlignmentFlag.AlignCenter)

    def dim_the_page(self) -> None:
        """Make the card modal: the page under it is shaded, and is not read aloud."""
        self.dims_the_page = True
        self.setObjectName("shade")

    def fill_width(self) -> None:
        self._outside.setAlignment(self.panel, Qt.AlignmentFlag.AlignVCenter)

    def hold_focus(self, name: str) -> None:
        """Give the card's focus to an invisible label, which a screen reader calls `name`.

        If the card itself had the focus, Orca would read its labels as well as `spoken_text`.
        """
        holder = QLabel(self)
        holder.setAccessibleName(name)
        holder.lower()
        self.setFocusProxy(holder)

    @property
    def spoken_text(self) -> list[str]:
        """What a screen reader says when the card appears."""
        return [label.text() for label in self.findChildren(QLabel) if label.text()]

    def add_button(self, command: Command, text: str = "", *, primary: bool = False) -> None:
        self.button_row.addWidget(self.connect_button(command, Button(primary=primary)))
        self.label_button(command, text)

    def add_own_button(self, label: str) -> Button:
        """Add a button that has no command, for the caller to connect."""
        button = Button(without_mnemonic(label))
        self.button_row.addWidget(button)
        return button

    def label_button(self, command: Command, text: str = "") -> None:
        """Give a button this label or its usual one. Its key goes in the tooltip."""
        button = self.buttons[command]
        button.setText(text or command.button_label)
        button.setAccessibleName(command.name_with_key(text))
        # A button with its usual label also says what it does, where Help has a line for that.
        purpose = "" if text else translated(command.value.help)
        button.setToolTip(command.name_with_key(purpose or text))

    def connect_button(self, command: Command, button: QAbstractButton) -> QAbstractButton:
        """Make a button that the caller has placed send a command."""
        self.buttons[command] = button
        button.clicked.connect(partial(self._clicked, command))
        return button

    def finish_animation(self) -> None:
        """Jump to the end of the card's animation. The base class has none."""

    def _clicked(self, command: Command, _checked: bool = False) -> None:
        self.command_clicked.emit(command)


class Sheet(Card):
    """A card that is only read and then closed, over a dimmed page."""

    def __init__(self) -> None:
        super().__init__()
        self.dim_the_page()
        self.panel.setObjectName("sheet")
        self.button_row.addStretch()
        self.add_button(Command.CLOSE, primary=True)
        self.buttons[Command.CLOSE].setMinimumWidth(110)
        self.setFocusProxy(self.buttons[Command.CLOSE])


class CardStack(StyledFrame):
    """The stack of cards on a page. Only the top one shows, and an empty stack is hidden."""

    def __init__(self) -> None:
        super().__init__("")
        self._cards: list[Card] = []
        self._stack = QStackedLayout(self)
        self.hide()

    @property
    def top(self) -> Card | None:
        return self._cards[-1] if self._cards else None

    def push(self, card: Card) -> None:
        self._cards.append(card)
        self._stack.addWidget(ScrollArea(card))
        self._show_top()

    def pop(self) -> None:
        self._cards.pop()
        scroller = self._stack.widget(len(self._cards))
        assert scroller is not None
        self._stack.removeWidget(scroller)
        scroller.hide()
        scroller.deleteLater()
        self._show_top()

    def _show_top(self) -> None:
        self.setVisible(bool(self._cards))
        if self.top:
            self._stack.setCurrentIndex(len(self._cards) - 1)
            if not self.top.lies_in_the_middle:
                self.top.setFocus()
