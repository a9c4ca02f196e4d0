"""The window itself. It opens on bare felt, before the rest of the game has been imported."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from twentyone_qt.art.theme import THEMES
from twentyone_qt.language import number, tr
from twentyone_qt.scene.felt import paint_felt
from twentyone_qt.storage.settings import Settings

if TYPE_CHECKING:
    from twentyone_qt.engine.match import Match

_FRAME = 12
"""Room for the system's border, whose size is not known until the window is up."""


class MainWindow(QMainWindow):
    """The frame: its size, its title, and files that are dropped on it."""

    opened = Signal()
    """The first frame is on the screen."""
    file_dropped = Signal(Path)
    closed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.may_close: Callable[[], bool] = lambda: True
        self._painted = False
        self.setWindowTitle(tr("Twenty-One"))
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 480)
        if not self.restoreGeometry(settings.geometry):
            room = self.screen().availableSize()
            self.resize(min(1280, room.width() - _FRAME), min(760, room.height() - 4 * _FRAME))

    def show_round(self, match: "Match | None") -> None:
        title = tr("Twenty-One")
        if match and match.rounds:
            title = tr("Round {round} of {count} — Twenty-One").format(
                round=number(len(match.rounds)), count=number(match.setup.rounds)
            )
        self.setWindowTitle(title)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.centralWidget():
            return
        with QPainter(self) as painter:
            table = QRectF(QPointF(), QSizeF(self.size()))
            paint_felt(painter, table, THEMES[self._settings.preferences.theme])
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.opened.emit)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.set_geometry(self.saveGeometry())
        event.setAccepted(self.may_close())
        if event.isAccepted():
            self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.file_dropped.emit(Path(url.toLocalFile()))
