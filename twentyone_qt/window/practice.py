"""A decision from a review, tried again on the table. Nothing is saved."""

from functools import partial

from PySide6.QtCore import Signal

from twentyone_qt.ai.advice import Advice
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel
from twentyone_qt.window.action_bar import PLAY_BUTTONS, Command
from twentyone_qt.window.page import Page
from twentyone_qt.window.play import Play
from twentyone_qt.window.prompts import Offer
from twentyone_qt.wording import coaching


class Practice(Play):
    again = Signal()
    buttons = (*PLAY_BUTTONS, Command.HINT, Command.LEAVE)

    def __init__(self, page: Page, position: Match) -> None:
        super().__init__(page, GameModel(position))
        self._judgement = ""

    def _go_on(self) -> None:
        if self.model.view.outcome:
            self.again.emit()

    def _choose(self, action: Action) -> None:
        if action in self.model.view.legal:
            self._coach.consult(partial(self._judge, action))

    def _judge(self, action: Action, advice: Advice) -> None:
        self._judgement = coaching.judgement(advice, action, self._money)
        self.page.announce([self._judgement])
        self.model.submit(action, self._ticket)

    def _shows_at_random(self) -> bool:
        return False

    def _offer(self) -> Offer:
        prompt, buttons = super()._offer()
        if self.model.view.outcome and not self.model.watching:
            prompt, buttons = tr("No record was changed."), {Command.GO_ON: tr("Try again (Enter)")}
        prompt = tr("Practice. {prompt}").format(prompt=prompt)
        return Offer(f"{prompt} {self._judgement}".strip(), buttons | {Command.LEAVE: ""})
