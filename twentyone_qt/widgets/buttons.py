"""The buttons of the window's pages."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QToolTip

from twentyone_qt.art.glyphs import Glyph, draw_glyph
from twentyone_qt.art.paint import around
from twentyone_qt.widgets.appearance import Appearance


class Button(QPushButton):
    """A push button that takes the focus only by Tab, and acts once for a double click."""

    def __init__(self, text: str = "", *, primary: bool = False) -> None:
        super().__init__(text)
        self.setProperty("primary", primary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_primary(self, primary: bool) -> None:
        if primary != self.property("primary"):
            self.setProperty("primary", primary)
            self.style().polish(self)
            self.update()

    def keep_place(self, keep: bool) -> None:
        """Set whether the button leaves a gap while it is hidden."""
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(keep)
        self.setSizePolicy(policy)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the button's tooltip when it is reached by Tab, as hovering over it would."""
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QToolTip.showText(self.mapToGlobal(self.rect().center()), self.toolTip(), self)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of a double click, since the table has moved on by then."""


class ToolButton(Button):
    """A small button with an icon, which can be struck through."""

    def __init__(self, glyph: Glyph, name: str, look: Appearance) -> None:
        super().__init__()
        self.setObjectName("tool")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.keep_place(True)
        self._glyph = glyph
        self._look = look
        self._is_off = False

    def set_off(self, is_off: bool) -> None:
        self._is_off = is_off
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._look.theme
        area = around(QRectF(self.rect()).center(), self.height() * 0.3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_glyph(painter, self._glyph, area.center(), area.width(), theme.muted)
            strokes = ((theme.felt_edge, 5), (theme.muted, 2)) if self._is_off else ()
            for colour, width in strokes:
                painter.setPen(QPen(QColor(colour), width * self._look.zoom))
                painter.drawLine(area.bottomLeft(), area.topRight())
