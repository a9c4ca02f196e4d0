"""One person's review of a finished match."""

from functools import partial

from PySide6.QtWidgets import QWidget

from twentyone_qt.analysis.review import Decision, Review, best_play
from twentyone_qt.engine.match import Match
from twentyone_qt.features.review.mistakes import MistakesScreen
from twentyone_qt.language import number, tr
from twentyone_qt.model.grader import Grader
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages.cards import Card
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.verdict_card import VerdictCard, VerdictContents
from twentyone_qt.screens.window.main_window import MainWindow
from twentyone_qt.widgets.buttons import Button
from twentyone_qt.widgets.labels import plain_label
from twentyone_qt.widgets.pictures import hand_picture
from twentyone_qt.wording import review as words
from twentyone_qt.wording.coaching import better_move

_MOST_HANDS = 3


class ReviewScreen(Screen):
    """The screen that sums up how one person played a match, and leads on to their mistakes."""

    def __init__(self, window: MainWindow, match: Match, grader: Grader) -> None:
        super().__init__(window)
        self._match = match
        self._grader = grader
        self._seat = match.setup.solo_seat

    def start(self) -> None:
        super().start()
        self._handlers: Handlers = {Command.LEAVE: self.finished.emit}
        card = Card()
        card.add_button(Command.LEAVE, tr("Back"))
        if self._seat is None:
            self._ask_whose(card)
            return
        progress = plain_label(words.grading_progress(0, 1), "lead")
        card.body.addWidget(progress)
        self.page.add_card(card)
        work, seat = self._grader.work, self._seat
        self.listen(
            work.progressed, lambda *steps: progress.setText(words.grading_progress(*steps))
        )
        self.listen(work.failed, lambda: self.finished.emit())
        self.listen(self._grader.reviewed, lambda reviews: self._sum_up(reviews[seat]))
        self.on_stop(self._grader.cancel)
        self._grader.grade(self._match)

    def handlers(self) -> Handlers:
        return self._handlers

    def _ask_whose(self, card: Card) -> None:
        setup = self._match.setup
        card.panel.setObjectName("sheet")
        card.body.addWidget(plain_label(tr("Whose review?"), "title", centred=True))
        for seat in setup.human_seats:
            button = Button(setup.names[seat].replace("&", "&&"))
            button.clicked.connect(partial(self._pick, seat))
            card.body.addWidget(button)
            if not card.focusProxy():
                card.setFocusProxy(button)
        self.page.add_card(card)

    def _pick(self, seat: int | None, _checked: bool = False) -> None:
        self._seat = seat
        self.restart()

    def _sum_up(self, review: Review) -> None:
        setup, labels = self._match.setup, {Command.LEAVE: tr("Back")}
        if mistakes := review.clear_mistakes:
            labels = {Command.GO_ON: tr("Go through the mistakes")} | labels
            self._handlers[Command.GO_ON] = partial(self._go_through, mistakes)
        if setup.solo_seat is None:
            self._handlers[Command.LEAVE] = partial(self._pick, None)
        self._handlers.setdefault(Command.GO_ON, self._handlers[Command.LEAVE])
        lines = (
            words.clear_mistake_explained(),
            words.close_calls_text(review),
            words.luck_text(setup, review),
        )
        contents = VerdictContents(
            setup.names[review.seat], words.mistakes_text(review), (), lines, self._hands(review)
        )
        self.page.remove_top_card()
        self.page.add_card(VerdictCard(self.page.look, contents, labels))
        self.changed.emit()

    def _go_through(self, mistakes: list[Decision]) -> None:
        self.opened.emit(MistakesScreen(self.window, self._match, mistakes))

    def _hands(self, review: Review) -> list[tuple[QWidget, str]]:
        """Pictures and captions of the first few mistakes or, with none, of the best decision."""
        decisions = review.clear_mistakes[:_MOST_HANDS] or list(filter(None, [best_play([review])]))
        height, rules = 130 if len(decisions) == 1 else 76, self._match.setup.rules
        return [
            (
                hand_picture(one.advice.view.own.seen, rules, self.page.look, height),
                self._caption(one),
            )
            for one in decisions
        ]

    def _caption(self, decision: Decision) -> str:
        if not decision.cost:
            return words.praise_text(self._match.setup, decision)
        place = tr("Round {number}").format(number=number(decision.turn.round))
        return tr("{title}: {figure}").format(title=place, figure=better_move(decision.advice))
