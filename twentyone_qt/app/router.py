"""Opens the right screen for each request. This is the only module that knows every feature."""

from twentyone_qt.app.navigator import Navigator
from twentyone_qt.engine.match import Match
from twentyone_qt.features.evening.kind import ordinary_match
from twentyone_qt.features.evening.records import tonights_match
from twentyone_qt.features.evening.setup_screen import SetupScreen
from twentyone_qt.features.history.screen import HistoryScreen
from twentyone_qt.features.lobby.screen import LobbyScreen, LobbySources
from twentyone_qt.features.match.screen import MatchScreen
from twentyone_qt.features.people.match_files import MatchFiles
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.puzzles import words as puzzle_words
from twentyone_qt.features.puzzles.calendar import CalendarScreen
from twentyone_qt.features.review.screen import ReviewScreen
from twentyone_qt.features.statistics.screen import StatisticsScreen
from twentyone_qt.features.tour import words as tour_words
from twentyone_qt.features.tour.guided_game import GuidedGameScreen
from twentyone_qt.features.tour.kind import tour_match
from twentyone_qt.features.tour.records import StarKeeper
from twentyone_qt.features.tour.screen import TourScreen
from twentyone_qt.model.grader import Grader
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.match_kind import MatchKind
from twentyone_qt.screens.result_screen import ResultScreen
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.summary import Summary

_KINDS = (tour_match, ordinary_match)
"""The factories of the kinds of match. A match belongs to the first kind that includes it."""
_PERSONAL_BESTS = (tour_words.personal_best, puzzle_words.personal_best)


class Router:
    """Creates each feature's first screen, and connects one feature to another."""

    def __init__(
        self, window: MainWindow, data: UserData, navigator: Navigator, files: MatchFiles
    ) -> None:
        self._window = window
        self._data = data
        self._navigator = navigator
        self._files = files
        self._grader = Grader(window)
        self._kinds = [kind(window, data, self._grader) for kind in _KINDS]
        self._star_keeper = StarKeeper(data)
        data.open_match.switched.connect(self.show_open_match)
        data.open_match.closed.connect(self._put_the_lobby_underneath)
        files.finished_match_opened.connect(self.show_old_result)

    def handlers(self) -> Handlers:
        """The handlers of the commands that open a screen, which are available everywhere."""
        window, data, push = self._window, self._data, self._navigator.push
        return {
            Command.LOBBY: self.show_lobby,
            Command.NEW_MATCH: self._show_setup,
            Command.TOUR: lambda: push(TourScreen(window, data)),
            Command.PUZZLES: lambda: push(CalendarScreen(window, data)),
            Command.LEARN: lambda: push(GuidedGameScreen(window, data)),
            Command.HISTORY: lambda: push(HistoryScreen(window, data, self._files, self._kind_of)),
            Command.STATISTICS: lambda: push(StatisticsScreen(window, data, _PERSONAL_BESTS)),
        }

    def show_lobby(self) -> None:
        self._navigator.reset(self._lobby_screen())

    def show_open_match(self) -> None:
        """Put the open match on the table, or show the lobby if there is none."""
        if (match := self._data.open_match.match) is None:
            self.show_lobby()
            return
        screen = MatchScreen(self._window, self._data, self._grader, self._kind_of(match))
        screen.match_ended.connect(self.show_result)
        screen.review_wanted.connect(self._show_review)
        self._navigator.reset(screen)

    def show_old_result(self, finished: Match) -> None:
        """Show a finished match's result on top of the current screen, or else of the lobby."""
        screen = self._result_screen(finished)
        screen.is_old = True
        if self._navigator.is_empty:
            self._show_over_the_lobby(screen)
        else:
            self._navigator.push(screen)

    def show_result(self, finished: Match) -> None:
        self._navigator.reset(self._result_screen(finished))

    def _show_review(self, finished: Match) -> None:
        self._navigator.push(ReviewScreen(self._window, finished, self._grader))

    def _show_setup(self, together: bool | None = None) -> None:
        self._navigator.push(SetupScreen(self._window, self._data, together))

    def _show_over_the_lobby(self, screen: Screen) -> None:
        self._navigator.reset(self._lobby_screen(), screen)

    def _put_the_lobby_underneath(self) -> None:
        """Put the lobby under the current screen, in place of a match that has been deleted."""
        self._navigator.replace_all_under_the_top(self._lobby_screen())

    def _kind_of(self, match: Match | Summary) -> MatchKind:
        return next(kind for kind in self._kinds if kind.includes(match))

    def _lobby_screen(self) -> LobbyScreen:
        lines = puzzle_words.line_in_the_lobby, tour_words.line_in_the_lobby
        sources = LobbySources(*lines, tonights_match, self._kind_of)
        screen = LobbyScreen(self._window, self._data, self._files, sources)
        screen.new_match_wanted.connect(self._show_setup)
        return screen

    def _result_screen(self, finished: Match) -> ResultScreen:
        screen = self._kind_of(finished).result_screen(finished)
        screen.review_wanted.connect(self._show_review)
        screen.opened_over_the_lobby.connect(self._show_over_the_lobby)
        return screen
