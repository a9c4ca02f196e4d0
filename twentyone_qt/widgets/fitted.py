"""A button and a label whose text shrinks to the room that they are given."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QStyle, QStyleOptionButton

from twentyone_qt.art.paint import faded, rounded, rows, text_width, write, write_lines
from twentyone_qt.art.theme import FontSize, Spacing
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.buttons import Button


class FittedButton(Button):
    """A button with a label and a line of detail, which shrink to fit the room that it is given."""

    def __init__(self, look: Appearance, key: str) -> None:
        """`key` is the shortcut's name, shown in a corner while the keyboard is in use."""
        super().__init__()
        self._look = look
        self._key = key
        self.detail = ""

    def set_detail(self, detail: str) -> None:
        self.detail = detail
        self.setAccessibleDescription(detail)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, zoom = self._look.theme, self._look.zoom
        bare = QStyleOptionButton()
        self.initStyleOption(bare)
        bare.text = ""
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, bare, painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            area = QRectF(0, 0, self.width() / zoom, self.height() / zoom).adjusted(6, 4, -6, -5)
            is_primary = self.property("primary")
            ink = theme.on_accent if is_primary else theme.text
            ink = ink if self.isEnabled() else theme.greyed
            label, detail = rows(area, 3, 2) if self.detail else (area, area)
            size = FontSize.LEAD if is_primary or self.detail else FontSize.BODY
            write(painter, label, self.text(), size, ink, bold=True)
            write(painter, detail, self.detail, FontSize.CAPTION, ink)
            if self._look.shows_keys and self._key:
                self._draw_keycap(painter, area, ink)

    def _draw_keycap(self, painter: QPainter, area: QRectF, ink: str) -> None:
        width = max(text_width(self._key, FontSize.SMALLEST) + Spacing.S, 15)
        cap = QRectF(area.right() - width + 3, area.y() - 1, width, 13)
        rounded(painter, cap, 3, "transparent", faded(ink, 0.6))
        write(painter, cap, self._key, FontSize.SMALLEST, ink)


class FittedLabel(QLabel):
    """A label whose paragraph shrinks to fit the room that the layout gives it."""

    def __init__(self, look: Appearance) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._look = look
        self._was_tabbed_to = False
        self.indent_share = 0.0
        """The share of the label's width that stays empty on the left, unless the text is long."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Note whether the focus came by Tab. Only then is it shown, as it rests here in play."""
        by_tab = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._was_tabbed_to = event.reason() in by_tab
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, zoom = self._look.theme, self._look.zoom
        area = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        with QPainter(self) as painter:
            painter.scale(zoom, zoom)
            if self.hasFocus() and self._was_tabbed_to:
                rounded(painter, area, Spacing.XS, "transparent", theme.text, 2)
            indented = area.adjusted(self.indent_share * area.width(), 0, 0, 0)
            is_short = text_width(self.text(), FontSize.LEAD) < indented.width()
            size = FontSize.LEAD if is_short else FontSize.BODY + 1
            if (width := text_width(self.text(), size)) < 1.8 * indented.width():
                # Two lines are made about equally long, so that no word is left alone.
                spare = 0 if width < indented.width() else indented.width() - 0.6 * width
                area = indented.adjusted(max(spare, 0) / 2, 0, -max(spare, 0) / 2, 0)
            write_lines(painter, area, self.text(), size, theme.text, middle=True)
