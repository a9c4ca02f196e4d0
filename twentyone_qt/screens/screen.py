"""The base classes of every screen."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from PySide6.QtCore import QDeadlineTimer, QObject, Signal, SignalInstance
from PySide6.QtWidgets import QDialog

from twentyone_qt.engine.actions import DRAW, Action
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Setup
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Sheet
from twentyone_qt.screens.pages.page import Page
from twentyone_qt.screens.table_page.action_bar import ButtonRow, Instruction
from twentyone_qt.screens.table_page.page import TablePage
from twentyone_qt.screens.window.main_window import MainWindow

_MOMENT = 400
"""The milliseconds for which a new card ignores Enter: about the length of a double click."""


class Screen(QObject):
    """The controller of one thing that the window can be doing, such as playing a match.

    It is not a widget: it fills a `Page`, which is. The navigator starts a screen when it comes to
    the top and stops it when it leaves the top, so one screen may start several times. `start`
    builds all that it shows, in the current language.
    """

    finished = Signal()
    """Emitted when the person leaves the screen, so that the one under it comes back."""
    opened = Signal(object)
    """Emitted with another screen, which is to be put on top of this one."""
    changed = Signal()
    """Emitted when the screen's `handlers` or `match` may have changed."""
    _stopped = Signal()
    page: Page

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.window = window
        self._on_stop = ExitStack()

    @property
    def match(self) -> Match | None:
        """The saved match that the screen shows, or None."""
        return None

    @property
    def setup(self) -> Setup | None:
        """The set-up whose rules Help should explain, if there is a table."""
        return None

    def start(self) -> None:
        """Show the screen. A subclass calls this first, to get its `page`."""
        self.page = self.window.pages.show_felt_page()

    def stop(self) -> None:
        """Run the screen's clean-ups, close its dialogs and clear its page."""
        self._on_stop.close()
        self._stopped.emit()
        self.page.clear()

    def restart(self) -> None:
        self.stop()
        self.start()
        self.changed.emit()

    def handlers(self) -> Handlers:
        """The commands that the screen allows now. Emit `changed` when they change."""
        return {}

    def available_handlers(self) -> Handlers:
        """The screen's `handlers`, changed so that a command first closes any open sheet."""
        handlers = self.handlers()
        if not isinstance(self.page.cards.top, Sheet):
            return handlers
        after_closing: Handlers = {
            command: partial(self._close_sheet, handler) for command, handler in handlers.items()
        }
        close = partial(self._close_sheet, self._after_the_sheet)
        return after_closing | dict.fromkeys((Command.CLOSE, Command.LEAVE), close)

    def hurry(self, key: Command | None = None) -> None:
        """End any animation, in response to a click or to a key whose command is unavailable."""

    def recover(self) -> None:
        """Put the screen right after an unexpected exception, if it can be."""

    def on_stop(self, cleanup: Callable[[], object]) -> None:
        """Have a function called when the screen stops."""
        self._on_stop.callback(cleanup)

    def listen(self, signal: SignalInstance, slot: Callable[..., object]) -> None:
        """Connect to a signal until the screen stops."""
        self.on_stop(partial(QObject.disconnect, signal.connect(slot)))

    def after_a_moment(self, handler: Callable[[], object]) -> Callable[[], object]:
        """Wrap a handler to do nothing at first, so that a second Enter cannot skip a new card."""
        guard = QDeadlineTimer(_MOMENT)
        return lambda: guard.hasExpired() and handler()

    def open_dialog(self, dialog: QDialog) -> None:
        """Open a dialog that is cancelled if the screen stops."""
        self._stopped.connect(dialog.reject)
        dialog.open()

    def open_sheet(self, sheet: Sheet, then: Callable[[], object] = lambda: None) -> None:
        """Show a sheet over the page, and call `then` if it is closed with no other command."""
        self._after_the_sheet = then
        self.page.add_card(sheet)
        self.changed.emit()

    def _close_sheet(self, then: Callable[[], object]) -> None:
        self.page.remove_top_card()
        self.changed.emit()
        then()


class TableScreen(Screen):
    """The base of the screens that use the `TablePage`, such as a match, a replay or a puzzle."""

    page: TablePage
    buttons: ButtonRow

    @property
    def setup(self) -> Setup | None:
        return self.page.setup

    def start(self) -> None:
        self.page = self.window.pages.show_table_page()
        self.page.set_buttons(self.buttons)
        self.listen(self.page.clicked, self.click)

    def instruct(self, instruction: Instruction) -> None:
        """Show a new prompt, and update the buttons to match the screen's current `handlers`."""
        self.page.instruct(instruction)
        self.changed.emit()

    def click(self, action: Action | None) -> None:
        """Answer a click on the table: on the boneyard, on a tile to turn up, or elsewhere."""
        if action == DRAW:
            self.window.command_actions.trigger(Command.DRAW)
