"""The menu bar."""

from functools import partial

from PySide6.QtWidgets import QMenu, QMenuBar

from twentyone_qt.art.theme import THEMES
from twentyone_qt.language import translated
from twentyone_qt.screens.actions import Actions
from twentyone_qt.screens.commands import Command, Menu
from twentyone_qt.storage.settings import Preferences
from twentyone_qt.widgets.style import style_sheet


class MenuBar(QMenuBar):
    """The window's menu bar, which shows each menu command only while it is available."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._menus = {menu: self.addMenu("") for menu in Menu}
        self.hand_over_menu = QMenu(self)
        """The submenu of `Command.HAND_OVER`, which that command's handler fills as it opens."""
        self.hand_over_menu.aboutToShow.connect(partial(actions.trigger, Command.HAND_OVER))
        actions[Command.HAND_OVER].setMenu(self.hand_over_menu)
        for command in Command:
            if command.value.menu:
                menu = self._menus[command.value.menu]
                if command.value.starts_group:
                    menu.addSeparator()
                menu.addAction(actions[command])
        actions.changed.connect(self._show_what_applies)

    def _show_what_applies(self) -> None:
        for command in Command:
            if command.value.menu:
                self._actions[command].setVisible(self._actions.is_available(command))
        for menu in self._menus.values():
            menu.setEnabled(
                any(one.isVisible() and not one.isSeparator() for one in menu.actions())
            )

    def retranslate(self) -> None:
        for menu, widget in self._menus.items():
            widget.setTitle(translated(menu.value))
        for command in Command:
            self._actions[command].setText(command.label)

    def set_preferences(self, preferences: Preferences) -> None:
        self.setStyleSheet(style_sheet(THEMES[preferences.theme], zoom=1))
        for command in Command:
            if command.value.preference:
                self._actions[command].setChecked(getattr(preferences, command.value.preference))
