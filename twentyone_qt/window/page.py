"""What fills the window: the table and its bar. Input goes to whichever activity is on."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QPushButton, QVBoxLayout

from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import Frame
from twentyone_qt.language import tr
from twentyone_qt.scene.layout import zoom_for
from twentyone_qt.scene.theme import THEMES
from twentyone_qt.scene.timing import SPEEDS
from twentyone_qt.scene.view import TableView
from twentyone_qt.storage.settings import Preferences
from twentyone_qt.window.action_bar import ActionBar, Command
from twentyone_qt.window.sounds import Sounds, sound_for
from twentyone_qt.window.style import style_sheet
from twentyone_qt.window.tile_count import TILE_COUNT_HEIGHT, TileCount
from twentyone_qt.window.widgets import Banner, Card, Surface
from twentyone_qt.wording.description import describe_table
from twentyone_qt.wording.narration import Narrator

_KEYS = {
    "B": Command.DRAW,
    "S": Command.STAND,
    "1": Command.SHOW_FIRST,
    "2": Command.SHOW_SECOND,
    "3": Command.SHOW_THIRD,
    "H": Command.HINT,
    "Y": Command.BONEYARD,
    "PgUp": Command.EARLIER_ROUND,
    "Left": Command.BACK,
    "Right": Command.FORWARD,
    "PgDown": Command.LATER_ROUND,
    "Esc": Command.LEAVE,
}
_TABLES_SHARE = 0.84
"""Of the page's height."""


class Activity(QObject):
    """Something to do at the table. This one, the welcome, takes no input."""

    ended = Signal()
    buttons: tuple[Command, ...] = ()

    def __init__(self, page: "Page") -> None:
        super().__init__(page)
        self.page = page

    def start(self) -> None: ...

    def stop(self) -> None: ...

    def table_is_still(self) -> None: ...

    def command(self, command: Command) -> None: ...

    def click(self, tile: Tile | None = None) -> None: ...


class Page(Surface):
    announced = Signal(str)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__("page")
        self.banner = Banner(tr("Dismiss"))
        self.view = TableView()
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table = self.view.table
        self.bar = ActionBar()
        self.tile_count = TileCount(self.table)
        self.sounds = Sounds(self)
        self.card: Card | None = None
        self.activity = Activity(self)
        self.zoom = 1.0
        self._last_command: Command | None = None
        self._guarded: Command | None = None
        self._since_last_command = QElapsedTimer()
        self._since_last_command.start()
        self._overlay = Surface("overlay")
        self._cards = QGridLayout(self._overlay)
        self._overlay.hide()
        stack = QGridLayout()
        stack.addWidget(self.view, 0, 0)
        stack.addWidget(self._overlay, 0, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.banner)
        layout.addLayout(stack, 1)
        layout.addWidget(self.tile_count)
        layout.addWidget(self.bar)
        self.table.animator.idle.connect(self._table_is_still)
        self.view.clicked.connect(self._click)
        self.bar.nudged.connect(self._click)
        self.bar.commanded.connect(self.command)
        self._bind_keys()
        self.set_preferences(preferences)

    @property
    def pace(self) -> float:
        return SPEEDS[self.preferences.speed]

    def set_preferences(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.table.set_theme(THEMES[preferences.theme])
        self._restyle()

    def load_sounds(self) -> None:
        if self.preferences.sound:
            self.sounds.load()

    def begin(self, activity: Activity) -> None:
        """Clear the table for another activity."""
        self.activity.stop()
        self.activity.deleteLater()
        self.activity = activity
        self.table.clear_away()
        self.bar.log.clear()
        self.bar.show_buttons(activity.buttons)
        self._show_tile_count()
        self.lay_card(None)
        activity.start()

    def show_frame(self, setup: Setup, frame: Frame, *, at_once: bool = False) -> None:
        self.table.show_frame(setup, frame, 0 if at_once else self.pace)
        self.announce(Narrator(setup).tell(frame))
        sound = sound_for(frame, setup.people)
        if sound and self.preferences.sound:
            self.sounds.play(sound, self.preferences.volume)

    def announce(self, lines: Iterable[str]) -> None:
        """Have a screen reader say something."""
        if text := "\n".join(lines):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
            self.announced.emit(text)

    def read_table(self) -> None:
        if view := self.table.view:
            self.announce([*describe_table(view, self.table.setup), self.bar.prompt.text()])

    def warn(self, message: str) -> None:
        self.banner.say(message)
        self.announce([message])

    def lay_card(self, card: Card | None) -> None:
        if self.card:
            self._cards.removeWidget(self.card)
            self.card.hide()
            self.card.deleteLater()
        self.card = card
        self._overlay.setVisible(card is not None)
        self.bar.setEnabled(card is None)
        if card is None:
            self.bar.prompt.setFocus()
            return
        self._overlay.setProperty("clear", not card.dims_the_table)
        self.style().polish(self._overlay)
        self._cards.addWidget(card, 0, 0, Qt.AlignmentFlag.AlignCenter)
        card.show()
        card.setFocus()
        self.announce(label.text() for label in card.findChildren(QLabel))

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = zoom_for(QSizeF(self.width(), self.height() * _TABLES_SHARE))
        # In steps, because a new style sheet is too slow to follow a dragged corner.
        zoom = max(1, int(zoom * 10) / 10)
        if zoom != self.zoom:
            self.zoom = zoom
            self._restyle()

    def _restyle(self) -> None:
        self.setStyleSheet(style_sheet(self.table.theme, self.zoom))
        self.bar.set_zoom(self.zoom)
        self.tile_count.setFixedHeight(round(TILE_COUNT_HEIGHT * self.zoom))
        self._show_tile_count()

    def _show_tile_count(self) -> None:
        self.tile_count.setVisible(self.preferences.tile_count and bool(self.activity.buttons))

    def _bind_keys(self) -> None:
        """No key repeats, so one that is held down acts once."""
        for key, command in _KEYS.items():
            QShortcut(QKeySequence(key), self, partial(self.command, command), autoRepeat=False)
        for key in ("Return", "Enter"):
            QShortcut(QKeySequence(key), self, self._enter, autoRepeat=False)

    def _enter(self) -> None:
        focused = self.window().focusWidget()
        if isinstance(focused, QPushButton) and focused.isVisible():
            if not (self.card and self._is_double_tap(Command.GO_ON)):
                focused.click()
        else:
            self.command(Command.GO_ON)

    def _is_double_tap(self, command: Command) -> bool:
        soon = self._since_last_command.restart() < QApplication.doubleClickInterval()
        guarded, self._guarded, self._last_command = self._guarded, None, command
        return soon and command is guarded

    def beware_of_double_taps(self) -> None:
        """What is on the table now is not for whoever pressed the last key."""
        self._guarded = self._last_command

    def command(self, command: Command) -> None:
        if self._is_double_tap(command):
            return
        if self.card is None:
            self.activity.command(command)
        elif command is Command.LEAVE and self.card.dims_the_table:
            self.lay_card(None)

    def _click(self, tile: Tile | None = None) -> None:
        self.activity.click(tile)

    def _table_is_still(self) -> None:
        self.activity.table_is_still()
