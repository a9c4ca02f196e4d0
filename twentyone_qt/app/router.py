"""Which screen each request opens. This is the only module that knows all of the screens."""

from datetime import date
from functools import partial

from twentyone_qt.analysis.review import Decision
from twentyone_qt.app.navigator import Navigator
from twentyone_qt.engine.match import Match
from twentyone_qt.features.evening.result_screen import ResultScreen
from twentyone_qt.features.evening.setup_screen import SetupScreen
from twentyone_qt.features.history.screen import HistoryScreen
from twentyone_qt.features.lobby.screen import LobbyScreen
from twentyone_qt.features.match.screen import MatchScreen
from twentyone_qt.features.people.match_files import MatchFiles
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.puzzles.calendar import CalendarScreen
from twentyone_qt.features.puzzles.day import DayScreen
from twentyone_qt.features.puzzles.practice import PracticeScreen
from twentyone_qt.features.review.mistakes import MistakesScreen
from twentyone_qt.features.review.screen import ReviewScreen
from twentyone_qt.features.statistics.screen import StatisticsScreen
from twentyone_qt.features.tour.guided_game import LessonScreen
from twentyone_qt.features.tour.opening import OpeningScreen
from twentyone_qt.features.tour.result import TourResultScreen
from twentyone_qt.features.tour.screen import TourScreen
from twentyone_qt.model.grader import Grader
from twentyone_qt.screens import match_kind
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.position_screen import PositionScreen
from twentyone_qt.screens.replay_screen import ReplayScreen
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.watch_screen import WatchScreen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.people import Person


class Router:
    """Creates each screen, connects it to those that it leads to, and gives it to the navigator."""

    def __init__(
        self, window: MainWindow, data: UserData, navigator: Navigator, files: MatchFiles
    ) -> None:
        self._window = window
        self._data = data
        self._navigator = navigator
        self._files = files
        self._grader = Grader(window)
        data.open_match.switched.connect(self.show_open_match)
        data.open_match.closed.connect(self._put_the_lobby_underneath)
        files.finished_match_opened.connect(self.show_old_result)

    def handlers(self) -> Handlers:
        """The commands that open a screen. They are available on every screen."""
        return {
            Command.LOBBY: self.show_lobby,
            Command.NEW_MATCH: self.show_setup,
            Command.TOUR: self.show_tour,
            Command.PUZZLES: self.show_calendar,
            Command.LEARN: self.show_lesson,
            Command.HISTORY: self.show_history,
            Command.STATISTICS: self.show_statistics,
        }

    def show_lobby(self) -> None:
        self._navigator.reset(self._lobby_screen())

    def show_open_match(self) -> None:
        """Put the open match on the table, or show the lobby if there is none."""
        if self._data.open_match.match is None:
            self.show_lobby()
            return
        screen = MatchScreen(self._window, self._data, self._grader)
        screen.match_ended.connect(self.show_result)
        screen.replay_wanted.connect(self._replay_last_round)
        screen.review_wanted.connect(self.show_review)
        self._navigator.reset(screen)

    def show_result(self, finished: Match) -> None:
        """Show the result of the match that has just been played."""
        self._navigator.reset(self._result_screen(finished, is_old=False))

    def show_old_result(self, finished: Match) -> None:
        """Show a finished match's result on top of the current screen, or else of the lobby."""
        screen = self._result_screen(finished, is_old=True)
        if self._navigator.is_empty:
            self._navigator.reset(self._lobby_screen(), screen)
        else:
            self._navigator.push(screen)

    def show_review(self, finished: Match) -> None:
        screen = ReviewScreen(self._window, finished, self._grader)
        screen.mistakes_wanted.connect(partial(self._show_mistakes, finished))
        self._navigator.push(screen)

    def show_replay(self, match: Match, first_round: int = 0) -> None:
        self._navigator.push(ReplayScreen(self._window, match, first_round))

    def show_setup(self, together: bool | None = None) -> None:
        self._navigator.push(SetupScreen(self._window, self._data, together))

    def show_history(self) -> None:
        screen = HistoryScreen(self._window, self._data, self._files)
        screen.replay_wanted.connect(self.show_replay)
        self._navigator.push(screen)

    def show_statistics(self) -> None:
        self._navigator.push(StatisticsScreen(self._window, self._data))

    def show_tour(self, stop: str | None = None) -> None:
        screen = TourScreen(self._window, self._data, stop)
        screen.lesson_wanted.connect(self.show_lesson)
        screen.opening_wanted.connect(self._show_opening)
        screen.continue_wanted.connect(self.show_open_match)
        self._navigator.push(screen)

    def show_lesson(self) -> None:
        self._navigator.push(LessonScreen(self._window, self._data))

    def show_calendar(self) -> None:
        screen = CalendarScreen(self._window, self._data)
        screen.day_wanted.connect(self._show_day)
        screen.practice_wanted.connect(self._show_practice)
        self._navigator.push(screen)

    def _put_the_lobby_underneath(self) -> None:
        """The open match has been deleted, so there is no table to go back to."""
        self._navigator.replace_all_under_the_top(self._lobby_screen())

    def _lobby_screen(self) -> LobbyScreen:
        screen = LobbyScreen(self._window, self._data, self._files)
        screen.continue_wanted.connect(self.show_open_match)
        screen.new_match_wanted.connect(self.show_setup)
        return screen

    def _result_screen(self, finished: Match, *, is_old: bool) -> Screen:
        screen: TourResultScreen | ResultScreen
        if match_kind.kind_of(finished) is match_kind.TOUR:
            screen = TourResultScreen(
                self._window, self._data, self._grader, finished, is_old=is_old
            )
            screen.tour_wanted.connect(self._go_to_the_tour)
        else:
            screen = ResultScreen(self._window, self._data, self._grader, finished, is_old=is_old)
        screen.review_wanted.connect(self.show_review)
        screen.replay_wanted.connect(self._replay_last_round)
        return screen

    def _go_to_the_tour(self, stop: str) -> None:
        """Show the tour over the lobby, so that leaving it does not return to an old result."""
        self.show_lobby()
        self.show_tour(stop)

    def _show_mistakes(self, finished: Match, mistakes: list[Decision]) -> None:
        self._show_positions(MistakesScreen(self._window, finished, mistakes))

    def _show_day(self, person: Person, when: date) -> None:
        self._show_positions(DayScreen(self._window, self._data, person, when))

    def _show_practice(self, person: Person) -> None:
        self._show_positions(PracticeScreen(self._window, self._data, person))

    def _show_opening(self, person: Person, stop: str) -> None:
        self._show_positions(OpeningScreen(self._window, self._data, person, stop))

    def _show_positions(self, screen: PositionScreen) -> None:
        screen.watch_wanted.connect(self._watch)
        self._navigator.push(screen)

    def _watch(self, position: Match) -> None:
        self._navigator.push(WatchScreen(self._window, position))

    def _replay_last_round(self, match: Match) -> None:
        self.show_replay(match, first_round=len(match.finished_rounds) - 1)
