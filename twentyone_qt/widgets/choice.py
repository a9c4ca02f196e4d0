"""A row of buttons for picking one of a few options."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QButtonGroup, QGroupBox, QHBoxLayout, QRadioButton

from twentyone_qt.art.theme import Spacing


class Option(NamedTuple):
    """One value that `OptionButtons` offers, with its name and picture."""

    value: object
    name: str
    picture: QPixmap | None = None
    named: bool = True
    """Whether the option's name is shown on its button. A screen reader always says it."""


class OptionButtons(QGroupBox):
    """A row of radio buttons, at most one of them down. The arrow keys move along it.

    It is a group box so that a screen reader gives its name before that of a button.
    """

    changed = Signal()
    """Emitted when the user picks another option."""

    def __init__(self, name: str, options: Iterable[Option], current: object) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {option.value: _button(option) for option in options}
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._toggled)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(Spacing.XS)
        for button in self.buttons.values():
            self._group.addButton(button)
            row.addWidget(button)
        row.addStretch()
        self.show_value(current)

    @property
    def value(self) -> Any:
        return next((value for value, button in self.buttons.items() if button.isChecked()), None)

    def show_value(self, value: object) -> None:
        """Press the button for a value. A value that is not offered leaves every button up."""
        with QSignalBlocker(self):
            self._group.setExclusive(False)
            for own, button in self.buttons.items():
                button.setChecked(own == value)
            self._group.setExclusive(True)
            self._toggled(None, True)

    def _toggled(self, _button: object, down: bool) -> None:
        # Tab stops once in the row: at the button that is down.
        stop = self._group.checkedButton() or self._group.buttons()[0]
        policy = Qt.FocusPolicy
        for button in self._group.buttons():
            button.setFocusPolicy(policy.StrongFocus if button is stop else policy.ClickFocus)
        if down:
            self.changed.emit()


def _button(option: Option) -> QRadioButton:
    """The radio button for an option, which the style sheet makes look like a push button."""
    button = QRadioButton(option.name if option.named else "")
    button.setAccessibleName(option.name)
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    button.setProperty("named", option.named)
    if option.picture:
        button.setIcon(option.picture)
        button.setIconSize(option.picture.deviceIndependentSize().toSize())
    return button
