"""The lobby, which is shown between matches."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal

from twentyone_qt.art.faces import portraits
from twentyone_qt.features.lobby.card import LobbyCard, LobbyStatus
from twentyone_qt.features.people.match_files import MatchFiles
from twentyone_qt.features.people.seating import with_current_names
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import number, tr, translated
from twentyone_qt.model import clock
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.match_kind import KindOf
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.sql import Connection
from twentyone_qt.storage.summary import Summary

Line = Callable[[Connection, Person], str]


class LobbySources(NamedTuple):
    """The functions through which the lobby gets what it shows from the other features."""

    daily_line: Line
    tour_line: Line
    tonights_match: Callable[[UserData], Summary | None]
    kind_of: KindOf


class LobbyScreen(Screen):
    """The home screen, which offers the ways to play, and to continue a match or an evening."""

    new_match_wanted = Signal(bool)
    """Emitted to set up a new match, with True if it is for several people."""

    def __init__(
        self, window: MainWindow, data: UserData, files: MatchFiles, sources: LobbySources
    ) -> None:
        super().__init__(window)
        self._data = data
        self._files = files
        self._sources = sources

    def start(self) -> None:
        super().start()
        self._files.load_last_unfinished()
        self._status = self._current_status()
        self._card = LobbyCard(self.page.look, self._status)
        self.page.add_card(self._card)
        self.listen(clock.DateWatcher(self._card).changed, self._update)
        self.listen(self._data.changed, self._update)

    def handlers(self) -> Handlers:
        handlers: Handlers = {
            Command.PLAY_THE_COMPUTER: partial(self.new_match_wanted.emit, False),
            Command.PASS_AND_PLAY: partial(self.new_match_wanted.emit, True),
        }
        if self._status.faces:
            handlers[Command.CONTINUE] = self._continue
        return handlers

    def _continue(self) -> None:
        if tonight := self._tonights_match():
            self._files.open(self._data.history.folder / tonight.file)
        else:
            self._data.open_match.switched.emit()

    def _update(self) -> None:
        status = self._current_status()
        if status.faces != self._status.faces:
            self.restart()
        else:
            self._card.show_status(status)

    def _current_status(self) -> LobbyStatus:
        daily, tour = self._line(self._sources.daily_line), self._line(self._sources.tour_line)
        status = LobbyStatus(clock.today(), daily, tour)
        if tonight := self._tonights_match():
            faces = portraits([seat.seat for seat in tonight.seats])
            return status._replace(faces=faces, progress=tr("Tonight’s table"))
        match = self._data.open_match.match
        if match is None or match.finished:
            return status
        progress = translated(self._sources.kind_of(match).progress).format(
            round=number(max(len(match.rounds), 1)), count=number(match.setup.rounds)
        )
        seats = with_current_names(match, self._data.everyone).setup.seats
        return status._replace(faces=portraits(seats), progress=progress)

    def _tonights_match(self) -> Summary | None:
        in_play = self._data.open_match.match
        return (
            None if in_play and not in_play.finished else self._sources.tonights_match(self._data)
        )

    def _line(self, source: Line) -> str:
        """A line about the current player, with their name if there are several people."""
        player = self._data.current_player
        if not (player and (line := source(self._data.db, player))):
            return ""
        if len(self._data.people) == 1:
            return line
        return f"{player.name} · {line}"
