"""The window's central widget."""

from PySide6.QtCore import QEvent, QSize, QSizeF
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QStackedWidget

from twentyone_qt.art.theme import THEMES
from twentyone_qt.scene.layout import zoom_for
from twentyone_qt.screens.actions import Actions
from twentyone_qt.screens.pages.announcer import Announcer
from twentyone_qt.screens.pages.banner import Banner
from twentyone_qt.screens.pages.page import FeltPage
from twentyone_qt.screens.table_page.page import TablePage
from twentyone_qt.screens.table_page.sounds import Sounds
from twentyone_qt.storage.settings import Preferences
from twentyone_qt.widgets.appearance import Appearance, StyledFrame
from twentyone_qt.widgets.fitted import FittedButton
from twentyone_qt.widgets.style import style_sheet


class PageStack(StyledFrame):
    """Shows one page at a time under the banner, and styles them all for the theme and size."""

    def __init__(self, actions: Actions, sounds: Sounds, preferences: Preferences) -> None:
        super().__init__("page")
        self.look = Appearance(THEMES[preferences.theme])
        self.announcer = Announcer(self)
        self._actions = actions
        self._sounds = sounds
        self._preferences = preferences
        self._banner = Banner()
        self._felt_page = FeltPage(self.look, actions, self.announcer)
        self._table_page: TablePage | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(self._felt_page)
        self.shade = StyledFrame("shade")
        """The overlay that dims the page while a dialog is open."""
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._banner, 0, 0)
        layout.addWidget(self._stack, 1, 0)
        layout.addWidget(self.shade, 0, 0, 2, 1)
        layout.setRowStretch(1, 1)
        self.shade.hide()
        # It takes whatever the window gives it, so its style cannot change its own size.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_felt_page(self) -> FeltPage:
        self._stack.setCurrentWidget(self._felt_page)
        return self._felt_page

    def show_table_page(self) -> TablePage:
        """Show and return the table's page. It is built on first use, so the lobby opens sooner."""
        if self._table_page is None:
            self._table_page = TablePage(self.look, self._actions, self.announcer, self._sounds)
            self._stack.addWidget(self._table_page)
            self._table_page.set_preferences(self._preferences)
        self._stack.setCurrentWidget(self._table_page)
        # Lay it out now, or the first tiles would be placed for the wrong size.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return self._table_page

    def set_preferences(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.look.theme = THEMES[preferences.theme]
        self._restyle()

    def show_keys(self, shown: bool) -> None:
        if shown != self.look.shows_keys:
            self.look.shows_keys = shown
            for widget in self.findChildren(FittedButton):
                widget.update()

    def warn(self, message: str, topic: str) -> None:
        self._banner.show_message(message, topic)
        self.announcer.say([message])

    def zoom_to_fit(self, size: QSize) -> None:
        # In steps, because a new style sheet is too slow to follow a dragged corner.
        zoom = max(0.5, int(zoom_for(QSizeF(size)) * 10 + 0.2) / 10)
        if zoom != self.look.zoom:
            self.look.zoom = zoom
            self._restyle()

    def _restyle(self) -> None:
        self.setStyleSheet(style_sheet(self.look.theme, self.look.zoom))
        self.window().setProperty("zoom", self.look.zoom)  # Dialogs scale their text by it.
        if self._table_page:
            self._table_page.set_preferences(self._preferences)
