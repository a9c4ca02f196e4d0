"""The screen that shows a finished match."""

from functools import partial

from PySide6.QtCore import Signal

from twentyone_qt.analysis.review import Review
from twentyone_qt.analysis.statistics import tally
from twentyone_qt.analysis.story import chances_by_round
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import ROTATIONS
from twentyone_qt.model import motion
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.model.grader import Grader
from twentyone_qt.model.seating import with_current_names
from twentyone_qt.model.user_data import UserData
from twentyone_qt.scene.timing import SPEEDS
from twentyone_qt.window.actions import Handlers
from twentyone_qt.window.commands import Command
from twentyone_qt.window.common.screen import Screen
from twentyone_qt.window.main_window import MainWindow
from twentyone_qt.window.screens.result.card import ResultCard
from twentyone_qt.window.screens.result.deal_code import DealCodeSheet
from twentyone_qt.window.screens.result.own_mistakes import OwnMistakes
from twentyone_qt.wording.result import tally_text


class ResultScreen(Screen):
    """Shows how an ordinary match ended. The match need not be the open one."""

    rematch_wanted = Signal(object)
    review_wanted = Signal(object)
    replay_wanted = Signal(object)

    def __init__(
        self, window: MainWindow, data: UserData, grader: Grader, finished: Match, *, is_old: bool
    ) -> None:
        """`is_old` says that the match was opened from a file or the history, not just played."""
        super().__init__(window)
        self._data = data
        self._grader = grader
        self._finished = finished
        self._is_old = is_old
        self._celebrate = not is_old
        self._charting = BackgroundTask(self)
        self._charting.done.connect(self._show_story)

    @property
    def match(self) -> Match:
        return self._finished

    def start(self) -> None:
        super().start()
        self._finished = with_current_names(self._finished, self._data.registry.everyone)
        animate = self._celebrate and not motion.is_reduced()
        pace = SPEEDS[self._data.settings.preferences.speed] if animate else 0
        self._celebrate = False
        self._enter = self.after_a_moment(self._finish_or_play_again)
        self._card = ResultCard(
            self.page.look, self.match, self.handlers().keys(), pace, is_old=self._is_old
        )
        self.page.add_card(self._card)
        self.listen(self._data.registry.changed, self._follow_names)
        if self._card.mistakes:
            self._grade_the_person(self._card.mistakes)
        self.on_stop(self._charting.cancel)
        self._charting.call(partial(chances_by_round, self.match))
        if not self._is_old:
            self.listen(self._data.index.updated, self._show_tally)
        self._data.index.refresh()

    def handlers(self) -> Handlers:
        match = self.match
        handlers: Handlers = {
            Command.GO_ON: self._enter,
            Command.REPLAY: partial(self.replay_wanted.emit, match),
            Command.REMATCH: partial(self.rematch_wanted.emit, match),
        }
        if match.deal and match.follows_its_code and not match.daily:
            handlers[Command.DEAL_CODE] = partial(self._show_deal_code, match.deal)
        if match.setup.rotations < ROTATIONS[-1]:
            play_on = self._data.open_match.one_more_rotation
            handlers[Command.ONE_MORE_ROTATION] = partial(play_on, match)
        if match.setup.human_seats:
            handlers[Command.REVIEW] = partial(self.review_wanted.emit, match)
        if self._is_old:
            handlers[Command.LEAVE] = self.finished.emit
        return handlers

    def hurry(self, key: Command | None = None) -> None:
        self._card.finish_animation()

    def _finish_or_play_again(self) -> None:
        if self._card.podium.is_rising:
            self.hurry()
        else:
            self.rematch_wanted.emit(self.match)

    def _follow_names(self) -> None:
        if with_current_names(self.match, self._data.registry.everyone) != self.match:
            self.restart()

    def _show_story(self, chances: list[tuple[float, ...]]) -> None:
        self._card.story.plot(chances)

    def _show_deal_code(self, deal: str) -> None:
        self.open_sheet(DealCodeSheet(deal))

    def _grade_the_person(self, panel: OwnMistakes) -> None:
        def show_grade(reviews: list[Review]) -> None:
            panel.present(reviews[self.match.setup.human_seats[0]])
            self.page.announce(panel.spoken_text)

        self.listen(self._grader.work.progressed, panel.show_progress)
        self.listen(self._grader.reviewed, show_grade)
        self.on_stop(self._grader.cancel)
        self._grader.grade(self.match)

    def _show_tally(self) -> None:
        setup = self.match.setup
        wins = tally(self._data.index.summaries, self._data.registry.everyone, setup)
        text = tally_text(setup, wins)
        if text not in ("", self._card.subtitle.text()):
            self._card.subtitle.setText(text)
            self.page.announce([text])
