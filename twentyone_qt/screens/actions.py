"""One QAction for each command. Keys, menus and buttons all work by triggering these."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from twentyone_qt.screens.commands import Command

Handlers = dict[Command, Callable[[], object]]
"""The commands that are available, each with the function that carries it out."""
_MENU_ROLES = {
    Command.PREFERENCES: QAction.MenuRole.PreferencesRole,
    Command.ABOUT: QAction.MenuRole.AboutRole,
    Command.QUIT: QAction.MenuRole.QuitRole,
}
"""The commands that macOS moves to the application menu. Qt cannot guess them in translation."""


class Actions(QObject):
    """The window's QActions. An action is enabled exactly when its command has a handler."""

    changed = Signal()
    """Emitted after `set_handlers`, when the available commands may have changed."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._handlers: Handlers = {}
        self._actions = {command: self._create(command) for command in Command}
        window.addActions(list(self._actions.values()))

    def __getitem__(self, command: Command) -> QAction:
        return self._actions[command]

    def set_handlers(self, handlers: Handlers) -> None:
        self._handlers = handlers
        for command, action in self._actions.items():
            action.setEnabled(command in handlers)
        self.changed.emit()

    def is_available(self, command: Command) -> bool:
        return command in self._handlers

    def trigger(self, command: Command) -> None:
        """Carry out a command, if it is available."""
        self._actions[command].trigger()

    def _create(self, command: Command) -> QAction:
        info = command.value
        action = QAction(self, autoRepeat=info.is_step, checkable=bool(info.preference))
        action.setEnabled(False)
        action.setMenuRole(_MENU_ROLES.get(command, QAction.MenuRole.NoRole))
        # Qt's "Enter" is the key on the number pad, and "Return" is the main one.
        keys = [command.key, "Return"] if command is Command.GO_ON else [command.key]
        action.setShortcuts([QKeySequence(key) for key in keys if key])
        action.triggered.connect(lambda: self._handlers[command]())
        return action
