"""The lobby, which is shown between matches."""

from datetime import date
from functools import partial

from PySide6.QtCore import Signal

from twentyone_qt.art.faces import portraits
from twentyone_qt.features.evening.records import evening_of
from twentyone_qt.features.lobby.card import LobbyCard, LobbyStatus
from twentyone_qt.features.people.match_files import MatchFiles
from twentyone_qt.features.people.seating import with_current_names
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.puzzles.streaks import current_streak
from twentyone_qt.features.puzzles.words import days_in_a_row, result_text
from twentyone_qt.features.statistics.words import stars_text
from twentyone_qt.features.tour import stops
from twentyone_qt.language import number, tr, translated
from twentyone_qt.model import clock
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.match_kind import kind_of
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.summary import Summary


class LobbyScreen(Screen):
    """Offers the ways to play, and to continue the match in play or tonight's table."""

    continue_wanted = Signal()
    new_match_wanted = Signal(bool)
    """Gives whether the match is for several people."""

    def __init__(self, window: MainWindow, data: UserData, files: MatchFiles) -> None:
        super().__init__(window)
        self._data = data
        self._files = files

    def start(self) -> None:
        super().start()
        self._files.load_last_unfinished()
        self._status = _status_of(self._data)
        self._card = LobbyCard(self.page.look, self._status)
        self.page.add_card(self._card)
        self.listen(clock.DateWatcher(self._card).changed, self._update)
        self.listen(self._data.changed, self._update)
        self.listen(self._data.index.updated, self._update)

    def handlers(self) -> Handlers:
        handlers: Handlers = {
            Command.PLAY_THE_COMPUTER: partial(self.new_match_wanted.emit, False),
            Command.PASS_AND_PLAY: partial(self.new_match_wanted.emit, True),
        }
        if self._status.faces:
            handlers[Command.CONTINUE] = self._continue
        return handlers

    def _continue(self) -> None:
        if evening := _evening_to_continue(self._data):
            self._files.open(self._data.history.folder / evening.file)
        else:
            self.continue_wanted.emit()

    def _update(self) -> None:
        status = _status_of(self._data)
        if status.faces != self._status.faces:
            self.restart()
        else:
            self._card.show_status(status)


def _status_of(data: UserData) -> LobbyStatus:
    today = clock.today()
    status = LobbyStatus(today, _daily_line(data, today), _tour_line(data))
    if evening := _evening_to_continue(data):
        faces = portraits([seat.seat for seat in evening.seats])
        return status._replace(faces=faces, progress=tr("Tonight’s table"))
    match = data.open_match.match
    if match is None or match.finished:
        return status
    progress = translated(kind_of(match).progress).format(
        round=number(max(len(match.rounds), 1)), count=number(match.setup.rounds)
    )
    seats = with_current_names(match, data.registry.everyone).setup.seats
    return status._replace(faces=portraits(seats), progress=progress)


def _evening_to_continue(data: UserData) -> Summary | None:
    """The latest match, if friends finished it tonight and no match is in play."""
    in_play = data.open_match.match
    if (in_play and not in_play.finished) or not data.index.summaries:
        return None
    latest = data.index.summaries[0]
    if not (latest.finished and clock.is_recent(latest.date)):
        return None
    evening = evening_of(latest, data.index.summaries, data.registry.everyone)
    return latest if len(evening.people) > 1 else None


def _tour_line(data: UserData) -> str:
    player = data.current_player
    if not (player and (stars := data.tour.stars_of(player))):
        return ""
    return _with_name(data, player, stars_text(*stops.stars_out_of(stars)))


def _daily_line(data: UserData, today: date) -> str:
    """Today's result or else the streak."""
    if not (player := data.current_player):
        return ""
    days = data.dailies.days_of(player)
    if today in days and days[today].finished:
        line = result_text(days[today])
    elif streak := current_streak(days, today):
        line = days_in_a_row(streak)
    else:
        return ""
    return _with_name(data, player, line)


def _with_name(data: UserData, player: Person, line: str) -> str:
    """Say whose a figure is, if there are several people."""
    if len(data.registry.people) == 1:
        return line
    return tr("{title}: {figure}").format(title=player.name, figure=line)
