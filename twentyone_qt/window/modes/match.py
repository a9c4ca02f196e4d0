"""Playing the open match."""

from collections.abc import Callable
from functools import partial
from random import choice

from twentyone_qt.ai.advice import Advice
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.match import Match
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel, Wanted
from twentyone_qt.window.cards.boneyard import BoneyardCard
from twentyone_qt.window.cards.standings import StandingsCard
from twentyone_qt.window.commands import Command
from twentyone_qt.window.modes.play import Play
from twentyone_qt.window.table_page.action_bar import PLAY_BUTTONS
from twentyone_qt.window.table_page.page import TablePage
from twentyone_qt.wording import coaching


class MatchPlay(Play):
    """A match that counts: it is saved, the preferences apply, and it ends in the standings."""

    buttons = (*PLAY_BUTTONS, Command.HINT, Command.BONEYARD)

    def __init__(self, page: TablePage, match: Match, save: Callable[[Match], None]) -> None:
        super().__init__(page, GameModel(match, save))
        self._warned_of: Action | None = None
        self.model.prompted.connect(self._begin_turn)

    @property
    def match(self) -> Match:
        return self.model.match

    def allows(self, command: Command) -> bool:
        match = self.match
        return {
            Command.HAND_OVER: bool(match.setup.owners) and not match.finished,
            Command.CUT_SHORT: match.cut_short().setup != match.setup,
            Command.SHOW_BONEYARD: self.model.view.outcome is not None,
            Command.REPLAY: bool(match.finished_rounds),
            Command.REVIEW: bool(match.setup.owners) and match.finished,
        }[command]

    def command(self, command: Command) -> None:
        match command:
            case Command.CUT_SHORT:
                self.model.cut_short()
            case Command.ONE_MORE_ROTATION:
                self.page.lay_card(None)
                self.model.one_more_rotation()
            case Command.STANDINGS:
                self.page.lay_card(StandingsCard(self.page.look, self.match))
                self.page.beware_of_double_taps()
            case Command.BONEYARD | Command.SHOW_BONEYARD if self.model.view.outcome:
                finished = self.match.rounds[-1]
                self.page.lay_card(BoneyardCard(self.page.look, finished, self.match.setup.names))
            case _:
                super().command(command)

    def hand_over(self, seat: int, stand_in: str | None) -> None:
        self.model.hand_over(seat, stand_in)

    def go_on(self) -> None:
        if self.model.prompt.wanted is Wanted.NOTHING:
            self.command(Command.STANDINGS)
        else:
            super().go_on()

    def choose(self, action: Action) -> None:
        if self.page.preferences.warn and action != self._warned_of:
            self.coach.consult(partial(self._warn_or_play, action))
        else:
            super().choose(action)

    def _warn_or_play(self, action: Action, advice: Advice | None) -> None:
        if not (advice and advice.is_costly(action)):
            super().choose(action)
            return
        self._warned_of = action
        warning = tr("Think again. {judgement} Choose it once more to do it anyway.")
        judgement = coaching.judgement(advice, action, self.money)
        self.advise(warning.format(judgement=judgement), advice)

    def _begin_turn(self) -> None:
        self._warned_of = None
        shows = self.model.view.shows
        deciding = self.model.prompt.wanted is Wanted.DECISION
        if deciding and shows and self.page.preferences.random_show:
            super().choose(choice(shows))
