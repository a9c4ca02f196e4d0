"""A decision from a review, tried again on the table."""

from functools import partial

from PySide6.QtCore import Signal

from twentyone_qt.ai.advice import Advice
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel
from twentyone_qt.window.commands import Command
from twentyone_qt.window.modes.play import Play
from twentyone_qt.window.table_page.action_bar import PLAY_BUTTONS, Offer
from twentyone_qt.window.table_page.page import TablePage
from twentyone_qt.wording import coaching


class Practice(Play):
    """One round, in which the coach judges each choice. Nothing is saved."""

    again = Signal()
    buttons = (*PLAY_BUTTONS, Command.HINT, Command.LEAVE)

    def __init__(self, page: TablePage, position: Match) -> None:
        super().__init__(page, GameModel(position))
        self._judgement = ""

    def offer(self) -> Offer:
        prompt, buttons, _ = super().offer()
        if self.model.view.outcome and not self.model.watching:
            prompt = tr("That was only practice.")
            buttons = {Command.GO_ON: tr("Try again")}
        return Offer(f"{self._judgement} {prompt}".strip(), buttons | {Command.LEAVE: ""})

    def choose(self, action: Action) -> None:
        self.coach.consult(partial(self._judge, action))

    def go_on(self) -> None:
        self.again.emit()

    def _judge(self, action: Action, advice: Advice | None) -> None:
        self._judgement = coaching.judgement(advice, action, self.money) if advice else ""
        self.page.announce([self._judgement])
        super().choose(action)
