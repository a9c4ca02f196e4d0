"""The screen that shows a finished match."""

from functools import partial

from twentyone_qt.analysis.review import Review, best_play
from twentyone_qt.analysis.story import chances_by_round
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import ROTATIONS
from twentyone_qt.features.evening import new_matches, words
from twentyone_qt.features.evening.chairs import Chairs
from twentyone_qt.features.evening.deal_code import DealCodeSheet
from twentyone_qt.features.evening.evening_table import EveningTable
from twentyone_qt.features.evening.highlights import Highlights
from twentyone_qt.features.evening.records import evening_of, group_wins
from twentyone_qt.features.evening.result_card import FriendsResultCard, LoneResultCard, ResultCard
from twentyone_qt.features.evening.table_plan import TablePlan
from twentyone_qt.features.people.seating import with_current_names
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.language import tr
from twentyone_qt.model import clock, motion
from twentyone_qt.model.background import BackgroundTask
from twentyone_qt.model.grader import Grader
from twentyone_qt.scene.timing import SPEEDS
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.result_screen import ResultScreen
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.storage.history import identity
from twentyone_qt.storage.summary import summary_of
from twentyone_qt.wording.review import praise_text


class MatchResultScreen(ResultScreen):
    """The screen that shows an ordinary match's result, and starts the next match."""

    _card: ResultCard

    def __init__(
        self,
        window: MainWindow,
        data: UserData,
        grader: Grader,
        next_plans: dict[str, TablePlan],
        finished: Match,
    ) -> None:
        """`next_plans` remembers, by match id, the seating that was chosen for the next match."""
        super().__init__(window, finished)
        self._data = data
        self._grader = grader
        self._next_plans = next_plans
        self._is_first_start = True
        self._shows_chairs = False
        self._charting = BackgroundTask(self)

    def start(self) -> None:
        super().start()
        self._match = match = with_current_names(self._match, self._data.everyone)
        self._plan = new_matches.next_plan(self._data, match, self._next_plans.get(identity(match)))
        self._next_plans[identity(match)] = self._plan
        self._evening = evening_of(self._data, summary_of(match))
        self._shows_chairs |= len(self._evening.people) > 1
        self._chairs: Chairs | None = None
        self._praise = ""
        self._enter = self.after_a_moment(self._answer_enter)
        animate = self._is_first_start and not (self.is_old or motion.is_reduced())
        pace = SPEEDS[self._data.settings.preferences.speed] if animate else 0
        self._is_first_start = False
        self.on_stop(self._grader.cancel)
        if self._shows_chairs:
            self._show_friends_card(pace)
        else:
            self._show_lone_card(pace)
        self.listen(self._data.changed, self._follow_the_records)

    def handlers(self) -> Handlers:
        match = self.match
        handlers = super().handlers()
        handlers |= {Command.GO_ON: self._enter, Command.REMATCH: self._play_again}
        if match.deal and match.follows_its_code and not match.daily:
            handlers[Command.DEAL_CODE] = partial(self._show_deal_code, match.deal)
        is_same_table = not self._chairs or self._plan.names == match.setup.names
        if is_same_table and match.setup.rotations < ROTATIONS[-1] and not match.stopped:
            play_on = self._data.open_match.one_more_rotation
            handlers[Command.ONE_MORE_ROTATION] = partial(play_on, match)
        if not self._shows_chairs:
            handlers[Command.JOIN] = self._bring_the_chairs
        return handlers

    def hurry(self, key: Command | None = None) -> None:
        self._card.finish_animation()

    def _show_lone_card(self, pace: float) -> None:
        card = self._card = LoneResultCard(self.page.look, self.match, self.handlers(), pace)
        self._add_card()
        if card.highlights and self.match.setup.solo_seat is not None:
            self.listen(self._grader.work.progressed, card.highlights.show_progress)
            self.listen(self._grader.reviewed, partial(self._count_mistakes, card.highlights))
            self._grader.grade(self.match)
        if card.story:
            self.listen(self._charting.done, card.story.plot)
            self.on_stop(self._charting.cancel)
            self._charting.call(partial(chances_by_round, self.match))

    def _show_friends_card(self, pace: float) -> None:
        card = self._card = FriendsResultCard(self.page.look, self.match, self.handlers(), pace)
        chairs = self._chairs = Chairs(self, self._data, self._plan, is_small=True)
        card.add_chairs(chairs, self.match)
        self.listen(chairs.changed, partial(self._follow_chairs, card))
        chairs.show_plan()
        self._add_card()
        self.listen(self._grader.reviewed, self._praise_the_best_play)
        self._grader.grade(self.match)

    def _follow_chairs(self, card: FriendsResultCard) -> None:
        card.message.setText(card.seating.complaint or tr("Who plays next?"))
        if button := card.buttons.get(Command.ONE_MORE_ROTATION):
            button.setEnabled(Command.ONE_MORE_ROTATION in self.handlers())
        self.changed.emit()

    def _add_card(self) -> None:
        self._show_evening()
        self.page.add_card(self._card)

    def _follow_the_records(self) -> None:
        evening, before = evening_of(self._data, summary_of(self.match)), self._card.spoken_text
        has_new_names = with_current_names(self.match, self._data.everyone) != self.match
        if has_new_names or (len(evening.people) > 1 and not self._shows_chairs):
            self.restart()
            return
        self._evening = evening
        self._show_evening()
        self.page.announce(line for line in self._card.spoken_text if line not in before)

    def _show_evening(self) -> None:
        # While the folder is being read, some of the evening's matches may not be known yet.
        if isinstance(self._card, FriendsResultCard) and not self._data.scan.is_incomplete:
            is_tonight = not self.is_old or clock.is_recent(self._evening.matches[-1].started)
            title = tr("Tonight") if is_tonight else tr("That evening")
            self._card.show_table(EveningTable(self._evening, title))
        self._show_subtitle()

    def _show_subtitle(self) -> None:
        date = words.date_text(self.match.started) if self.is_old else ""
        parts = [date, words.decision_text(self.match), self._praise]
        if not self._data.scan.is_incomplete:
            lone = not self._shows_chairs
            parts.append(words.lone_evening_text(self._evening) if lone else self._earlier_wins())
        self._card.subtitle.setText(" · ".join(filter(None, parts)))

    def _earlier_wins(self) -> str:
        """A line with each person's wins in this group, or "" if it has met on no other evening."""
        wins = partial(group_wins, self._data.db, self._data.everyone, self.match.setup)
        has_met = wins(without=self._evening.matches[0].evening)
        return words.tally_text(self.match.setup, wins()) if has_met else ""

    def _count_mistakes(self, panel: Highlights, reviews: list[Review]) -> None:
        self.page.announce([panel.present(reviews[self.match.setup.human_seats[0]])])

    def _praise_the_best_play(self, reviews: list[Review]) -> None:
        if play := best_play(reviews[seat] for seat in self.match.setup.human_seats):
            self._praise = praise_text(self.match.setup, play)
            self._show_subtitle()
            self.page.announce([self._praise])

    def _answer_enter(self) -> None:
        if self._chairs and self._chairs.is_being_typed_in:
            if self._chairs.take_names():
                self._card.setFocus()
        elif self._card.podium.is_rising:
            self.hurry()
        else:
            self._play_again()

    def _play_again(self) -> None:
        if (self._chairs is None or self._chairs.take_names()) and self._plan.setup:
            new_matches.start(self._data, self._plan)

    def _bring_the_chairs(self) -> None:
        self._shows_chairs = True
        self.restart()

    def _show_deal_code(self, deal: str) -> None:
        self.open_sheet(DealCodeSheet(deal))
