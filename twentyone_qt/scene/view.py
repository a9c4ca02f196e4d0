"""The widget that shows the table at any size, and reports clicks on it."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from twentyone_qt.engine.actions import Action
from twentyone_qt.language import tr
from twentyone_qt.scene.accessible import AccessibleSeats
from twentyone_qt.scene.layout import zoom_for
from twentyone_qt.scene.table import Table


class TableView(QGraphicsView):
    """Zooms the table to fit, and tells which tile a click has picked."""

    clicked = Signal(object)
    """Emitted on a click, with the action that was clicked on, or None if there is none."""
    seat_clicked = Signal(int, QPoint)
    """Emitted when a seat's name plate is clicked, with the seat and the point on the screen."""
    placed = Signal()
    """Emitted when the view has moved, or the table has been laid out afresh."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table = Table(self)
        self.setScene(self.table)
        self.setAccessibleName(tr("Table"))
        # Play passes the same way round in every language.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing
            | QPainter.RenderHint.TextAntialiasing
            | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setAcceptDrops(False)
        self.setMouseTracking(True)
        self._accessible = AccessibleSeats(self, self.table)
        self.table.presented.connect(self._accessible.refresh)

    def in_pixels(self, place: QRectF) -> QRect:
        """Where a part of the table is in the view, for a widget to lie over it."""
        return self.transform().mapRect(place).toRect()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.placed.emit()

    def _fit(self) -> None:
        size = QSizeF(self.viewport().size()).expandedTo(QSizeF(1, 1))
        zoom = zoom_for(size)
        self.table.resize(size / zoom)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self._accessible.refresh()
        self.placed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.viewport().unsetCursor()
            action = self._action_under(event)
            seat = self.table.seat_at(self.mapToScene(event.position().toPoint()))
            if action is None and seat is not None:
                self.seat_clicked.emit(seat, event.globalPosition().toPoint())
            self.clicked.emit(action)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of a double click, which was not aimed at what is there now."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._action_under(event):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The table never scrolls.

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _action_under(self, event: QMouseEvent) -> Action | None:
        return self.table.action_at(self.mapToScene(event.position().toPoint()))
