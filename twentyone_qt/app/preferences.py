"""Opens the Preferences dialog, and saves and applies changes to the preferences."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from twentyone_qt.dialogs.preferences import PreferencesDialog
from twentyone_qt.language import tr, translated
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.settings import Preferences, Settings


class PreferencesController(QObject):
    """Saves the preferences whenever the user changes one, and applies them to the window."""

    language_changed = Signal()
    theme_changed = Signal()

    def __init__(self, window: MainWindow, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._applied = settings.preferences

    def ask(self) -> None:
        dialog = PreferencesDialog(self._settings.preferences, self._window)
        dialog.accepted.connect(lambda: self.save(dialog.preferences))
        dialog.open()

    def toggle(self, command: Command) -> None:
        """Turn a command's preference on if it is off and off if it is on, and say which."""
        preferences, name = self._settings.preferences, command.value.preference
        change: dict[str, Any] = {name: not getattr(preferences, name)}
        self.save(replace(preferences, **change))
        sentence = tr("{name}: on") if change[name] else tr("{name}: off")
        self._window.pages.announcer.say([sentence.format(name=command.button_label)])
        if command is Command.SOUND and (fault := self._window.sounds.fault):
            self._window.warn(fault.text(translated), "sound")

    def save(self, preferences: Preferences) -> None:
        self._settings.set_preferences(preferences)
        self.apply_stored()

    def apply_stored(self) -> None:
        self._window.apply_preferences()
        before, self._applied = self._applied, self._settings.preferences
        if self._applied.language != before.language:
            self.language_changed.emit()
        elif self._applied.theme != before.theme:
            self.theme_changed.emit()
