"""The window itself. It opens on bare felt, before the rest of the game has been imported."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from twentyone_qt.language import tr
from twentyone_qt.scene.felt import paint_felt
from twentyone_qt.scene.theme import THEMES
from twentyone_qt.storage.settings import Settings


class Shell(QMainWindow):
    opened = Signal()
    """The first frame is on the screen."""
    file_dropped = Signal(Path)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.may_close: Callable[[], bool] = lambda: True
        self._painted = False
        self.setWindowTitle(tr("Twenty-One"))
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 480)
        if not self.restoreGeometry(settings.geometry):
            room = self.screen().availableSize()
            self.resize(min(1280, room.width()), min(760, room.height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.centralWidget():
            return
        with QPainter(self) as painter:
            table = QRectF(QPointF(), QSizeF(self.size()))
            paint_felt(painter, table, THEMES[self.settings.preferences.theme])
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.opened.emit)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.set_geometry(self.saveGeometry())
        event.setAccepted(self.may_close())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.file_dropped.emit(Path(url.toLocalFile()))
