"""The running game: the window, its screens and the player's data, connected to each other."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, Qt

from twentyone_qt.app.navigator import Navigator
from twentyone_qt.app.preferences import PreferencesController
from twentyone_qt.app.router import Router
from twentyone_qt.app.save_warnings import SaveWarnings
from twentyone_qt.app.startup.crash_log import CrashLog
from twentyone_qt.dialogs.about import AboutDialog
from twentyone_qt.dialogs.help import HelpDialog
from twentyone_qt.dialogs.languages import has_a_font, install_language, preferred_language
from twentyone_qt.features.backup.flow import BackupFlow
from twentyone_qt.features.evening import new_matches
from twentyone_qt.features.people.match_files import MatchFiles
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr, translated
from twentyone_qt.model import clock
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command, keys_help
from twentyone_qt.screens.screen import TableScreen
from twentyone_qt.screens.window.main_window import MainWindow


class GameSession(QObject):
    """Builds the window for a user's data, and gives its actions the current screen's handlers."""

    def __init__(self, data: UserData) -> None:
        window = MainWindow(data.settings)
        super().__init__(window)
        self.window = window
        self.data = data
        self.navigator = Navigator(self)
        self.files = MatchFiles(window, data)
        self.router = Router(window, data, self.navigator, self.files)
        self.preferences = PreferencesController(window, data.settings)
        self._backup = BackupFlow(window, data)
        self._save_warnings = SaveWarnings(window, data.saves)
        window.may_close = self._save_warnings.may_close
        window.closed.connect(self.shut_down)
        window.file_dropped.connect(self.files.open, Qt.ConnectionType.QueuedConnection)
        window.key_filter.unavailable_key_pressed.connect(self._answer_unavailable_key)
        self.navigator.changed.connect(self._update_actions)
        self.preferences.language_changed.connect(self._change_language)
        self.preferences.theme_changed.connect(self._change_theme)
        self._backup.restoring.connect(self.router.show_lobby)
        self._backup.restored.connect(self._show_restored)
        data.changed.connect(self._show_notices)

    def start(self, file: Path | None = None) -> None:
        """Show the window, with the match in `file` if one is given, and otherwise the lobby."""
        self.window.show()
        self.data.settings.last_setup()  # Read now, so that damage to it is reported now.
        self._save_warnings.show_failure()
        if self.data.settings.damaged:
            message = tr("Some settings could not be read, and are back to their defaults.")
            self.window.warn(message)
        self._show_notices()
        self._warn_of_a_missing_font()
        if cause := self.data.history.read_error:
            message = tr("The folder of matches cannot be read: {cause}.")
            self.window.warn(message.format(cause=cause))
        if not (file and self.files.open(file)):
            self.router.show_lobby()
        self.data.scan.start()

    def shut_down(self) -> None:
        """Save what is left to save and stop the screen, because the game is about to end."""
        self.window.save_geometry()
        self.data.saves.flush()
        self.data.database.keep_a_copy(clock.today())
        self.navigator.current.stop()
        self.window.command_actions.set_handlers({})

    def answer_second_start(self, file: Path | None) -> None:
        """Come to the front when the game is started again, and open the file if there is one."""
        self.window.bring_to_front()
        if file:
            self.files.open(file)

    def report_crashes(self, crash_log: CrashLog) -> None:
        """Warn the player of each unhandled exception, and let the current screen recover."""
        queued = Qt.ConnectionType.QueuedConnection
        crash_log.logged.connect(self._warn_of_a_crash, queued)
        crash_log.gui_thread_failed.connect(self._recover, queued)

    def _update_actions(self) -> None:
        screen = self.navigator.current
        handlers = self._window_handlers() | self.router.handlers() | screen.available_handlers()
        self.window.command_actions.set_handlers(handlers)
        self.window.set_title_for(screen.match)

    def _window_handlers(self) -> Handlers:
        """The handlers of the commands that belong to the window and not to any one screen."""
        screen = self.navigator.current
        handlers: Handlers = {
            Command.OPEN: self.files.ask_to_open,
            Command.BACK_UP: self._backup.ask_to_back_up,
            Command.RESTORE: self._backup.ask_to_restore,
            Command.PREFERENCES: self.preferences.ask,
            Command.QUIT: self.window.close,
            Command.FULL_SCREEN: self.window.toggle_full_screen,
            Command.SOUND: partial(self.preferences.toggle, Command.SOUND),
            Command.READ_TABLE: screen.page.read_aloud,
            Command.HELP: self._show_help,
            Command.ABOUT: lambda: AboutDialog(self.window).open(),
        }
        if screen.match:
            handlers[Command.EXPORT] = self._export
        if isinstance(screen, TableScreen):
            handlers |= {
                one: partial(self.preferences.toggle, one)
                for one in (Command.TILE_COUNT, Command.LOG)
            }
        return handlers

    def _answer_unavailable_key(self, command: Command) -> None:
        if command is Command.LEAVE and self.window.isFullScreen():
            self.window.toggle_full_screen()
        else:
            self.navigator.current.hurry(command)

    def _export(self) -> None:
        if match := self.navigator.current.match:
            self.files.ask_to_export(match)

    def _show_help(self) -> None:
        setup = self.navigator.current.setup or new_matches.last_setup(self.data)
        HelpDialog(setup, keys_help(), self.window).open()

    def _change_theme(self) -> None:
        """Build the screen again, since a card draws some of its pictures only once."""
        if not self.navigator.is_empty:
            self.navigator.current.restart()

    def _change_language(self) -> None:
        screen = self.navigator.current
        screen.stop()
        install_language(self.data.settings.preferences.language)
        self.window.retranslate()
        self.window.apply_preferences()
        self._save_warnings.show_failure()
        self._warn_of_a_missing_font()
        screen.start()
        self._update_actions()

    def _show_restored(self) -> None:
        self.navigator.current.restart()
        self.preferences.apply_stored()

    def _show_notices(self) -> None:
        while self.data.database.notices:
            text = self.data.database.notices.pop(0).text(translated)
            self.window.warn(text, topic=text)

    def _recover(self) -> None:
        self.navigator.current.recover()

    def _warn_of_a_missing_font(self) -> None:
        code = preferred_language(self.data.settings.preferences.language)
        if not has_a_font(code):
            message = tr("The game is in English, because no font for {language} is installed.")
            name = QLocale.languageToString(QLocale(code).language())
            self.window.warn(message.format(language=name))

    def _warn_of_a_crash(self, details: str) -> None:
        message = tr("Something went wrong in the game, but your match is safe. Details: {file}")
        if self.data.saves.failure:
            message = tr("Something went wrong in the game. Details: {file}")
        self.window.warn(message.format(file=details))
