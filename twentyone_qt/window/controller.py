"""Which mode is on."""

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.match import Match
from twentyone_qt.model.open_match import OpenMatch
from twentyone_qt.window.modes.lobby import Lobby
from twentyone_qt.window.modes.match import MatchPlay
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.table_page.page import TablePage


class Controller(QObject):
    """Gives the table to one mode at a time: the open match, unless another has borrowed it."""

    changed = Signal()
    """Another mode is on, or it allows other commands."""

    def __init__(self, page: TablePage, open_match: OpenMatch) -> None:
        super().__init__(page)
        self._page = page
        self._open = open_match
        self._recovered_at: Match | None = None
        self.mode = Mode(page)
        open_match.switched.connect(self.carry_on)
        page.clicked.connect(lambda tile: self.mode.click(tile))
        page.still.connect(lambda: self.mode.table_is_still())

    def carry_on(self) -> None:
        """Set the table for the open match, or show the lobby if there is none."""
        match = self._open.match
        self._begin(MatchPlay(self._page, match, self._open.save) if match else Lobby(self._page))

    def lend(self, mode: Mode) -> None:
        """Let a mode have the table until it ends."""
        mode.ended.connect(self.carry_on)
        self._begin(mode)

    def recover(self) -> None:
        """After an unexpected exception, set the table again from the match."""
        # Once for each position, or a fault in setting the table would never let up.
        if self.mode.match and self._open.match != self._recovered_at:
            self._recovered_at = self._open.match
            self.carry_on()

    def _begin(self, mode: Mode) -> None:
        self.mode.stop()
        self.mode.deleteLater()
        self.mode = mode
        mode.changed.connect(self.changed)
        self._page.clear(mode.buttons)
        mode.start()
        self.changed.emit()
