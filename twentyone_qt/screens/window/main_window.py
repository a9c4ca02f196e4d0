"""The main window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow

from twentyone_qt.art.paint import text_scale
from twentyone_qt.dialogs.theming import apply_theme
from twentyone_qt.engine.match import Match
from twentyone_qt.language import number, tr
from twentyone_qt.screens.actions import Actions
from twentyone_qt.screens.table_page.sounds import Sounds
from twentyone_qt.screens.window.held_keys import HeldKeyFilter
from twentyone_qt.screens.window.input_watcher import InputWatcher
from twentyone_qt.screens.window.keyboard import KeyFilter
from twentyone_qt.screens.window.menus import MenuBar
from twentyone_qt.screens.window.page_stack import PageStack
from twentyone_qt.storage.settings import Settings
from twentyone_qt.widgets.screen_fit import available_size


class MainWindow(QMainWindow):
    """The frame round the game, with its menu bar, its actions and its stack of pages."""

    file_dropped = Signal(object)
    closed = Signal()
    pages: PageStack

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.may_close: Callable[[], bool] = lambda: True
        self.command_actions = Actions(self)
        self.menus = MenuBar(self.command_actions)
        self.key_filter = KeyFilter(self.command_actions)
        self._held_keys = HeldKeyFilter(self)
        self.input_watcher = InputWatcher(self)
        self.input_watcher.keyboard_used.connect(lambda used: self.pages.show_keys(used))
        self.input_watcher.dialog_opened.connect(lambda: self.pages.shade.show())
        self.input_watcher.dialog_closed.connect(lambda: self.pages.shade.hide())
        self.sounds = Sounds(self)
        self.setMenuBar(self.menus)
        self.setAcceptDrops(True)
        room = available_size(self)
        self.setMinimumSize(QSize(800, 480).boundedTo(room))
        if not self.restoreGeometry(settings.geometry):
            self.resize((QSize(1280, 760) * text_scale()).boundedTo(room))
        self.retranslate()
        self.apply_preferences()

    def retranslate(self) -> None:
        """Label the menus in the installed language, and replace the pages with new ones."""
        self.menus.retranslate()
        self.pages = PageStack(self.command_actions, self.sounds, self._settings.preferences)
        self.setCentralWidget(self.pages)
        self._zoom_the_pages()
        if self.isVisible():
            self.pages.show()  # Qt would show it later, and drop any key pressed meanwhile.

    def apply_preferences(self) -> None:
        """Apply all of the stored preferences but the language."""
        preferences = self._settings.preferences
        apply_theme(self, preferences.theme)
        self.menus.set_preferences(preferences)
        self.pages.set_preferences(preferences)
        self.sounds.set_volume(preferences.volume if preferences.sound else None)

    def warn(self, message: str, topic: str = "") -> None:
        """Show a message in the banner, in place of the last one on the same topic."""
        self.pages.warn(message, topic)

    def set_title_for(self, match: Match | None) -> None:
        title = tr("Twenty-One")
        if match and match.rounds:
            title = tr("Round {round} of {count} — Twenty-One").format(
                round=number(len(match.rounds)), count=number(match.setup.rounds)
            )
        self.setWindowTitle(title)

    def bring_to_front(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._zoom_the_pages()

    def _zoom_the_pages(self) -> None:
        """Zoom the pages to the window's size alone, which nothing inside it can change."""
        self.pages.zoom_to_fit(self.size() - QSize(0, self.menus.sizeHint().height()))

    def showEvent(self, event: QShowEvent) -> None:
        # The last to be installed is the first to see each event.
        self.windowHandle().installEventFilter(self.key_filter)
        self.windowHandle().installEventFilter(self._held_keys)
        self.windowHandle().installEventFilter(self.input_watcher)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
        if event.isAccepted():
            self.closed.emit()

    def save_geometry(self) -> None:
        self._settings.set_geometry(self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        for path in _accept_as_copy(event):
            self.file_dropped.emit(path)


def _accept_as_copy(event: QDropEvent) -> list[Path]:
    """Accept dropped files as a copy, and give their paths.

    A file manager deletes the original after a drop that is accepted as a move.
    """
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(bool(paths) and event.dropAction() == Qt.DropAction.CopyAction)
    return paths if event.isAccepted() else []
