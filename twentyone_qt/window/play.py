"""Playing a match: events go from the model to the table, and input goes back."""

from functools import partial
from random import choice

from twentyone_qt.ai.advice import Advice
from twentyone_qt.engine.actions import DRAW, STAND, Action, Show
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import Frame
from twentyone_qt.language import Money, tr
from twentyone_qt.model.coach import Coach
from twentyone_qt.model.game import GameModel, Wanted
from twentyone_qt.scene.timing import COMPUTER_PAUSE
from twentyone_qt.window.action_bar import PLAY_BUTTONS, SHOW_COMMANDS, Command
from twentyone_qt.window.boneyard import BoneyardCard
from twentyone_qt.window.page import Activity, Page
from twentyone_qt.window.prompts import Offer, offer_for
from twentyone_qt.wording import coaching
from twentyone_qt.wording.description import describe_own_hand
from twentyone_qt.wording.narration import Narrator

_ROUNDS_RECALLED = 30


class Play(Activity):
    """Ends once the last settlement has been seen."""

    buttons: tuple[Command, ...] = (*PLAY_BUTTONS, Command.HINT, Command.BONEYARD)

    def __init__(self, page: Page, model: GameModel) -> None:
        super().__init__(page)
        self.model = model
        model.setParent(self)
        model.happened.connect(self._show)
        model.prompted.connect(self._prompt)
        self._narrator = Narrator(model.match.setup)
        self._money = Money(model.match.setup.currency)
        self._coach = Coach(model)
        self._warned_of: Action | None = None
        self._skipping = False
        self._news = ""
        self._last_turn: int | None = None
        self._ticket = model.prompt.ticket

    def start(self) -> None:
        for frame in self.model.recall(_ROUNDS_RECALLED):
            self._log(frame)
        self.model.start()

    def stop(self) -> None:
        self.model.stop()
        self._coach.stop()

    def table_is_still(self) -> None:
        self.model.computer.pause = 0 if self._skipping else round(COMPUTER_PAUSE * self.page.pace)
        self.model.proceed()

    def command(self, command: Command) -> None:
        if command is Command.LEAVE and command in self.buttons:
            self.ended.emit()
        elif self.model.watching:
            self._skipping |= command is Command.GO_ON and self.model.people_are_done
            self._hurry()
        elif command is Command.GO_ON:
            self._go_on()
        elif command not in (*self._offer().buttons, *SHOW_COMMANDS):
            return
        elif command is Command.HINT:
            self._coach.consult(self._hint)
        elif command is Command.BONEYARD:
            match = self.model.match
            self.page.lay_card(BoneyardCard(self.page, match.rounds[-1], match.setup.names))
        elif command in SHOW_COMMANDS:
            if shows := self.model.view.shows:
                self._choose(shows[SHOW_COMMANDS.index(command)])
        else:
            self._choose(DRAW if command is Command.DRAW else STAND)

    def click(self, tile: Tile | None = None) -> None:
        if self.model.watching:
            self._hurry()
        elif tile:
            self._choose(Show(tile))

    def _hurry(self) -> None:
        """Input during an animation only finishes it: the next turn has not been seen yet."""
        self.model.catch_up()
        self.page.table.animator.finish()

    def _go_on(self) -> None:
        if self.model.prompt.wanted is Wanted.NOTHING:
            self.ended.emit()
        else:
            self.model.go_on(self._ticket)

    def _choose(self, action: Action) -> None:
        if action not in self.model.view.legal:
            return
        if self.page.preferences.warn and action != self._warned_of:
            self._coach.consult(partial(self._warn_or_play, action))
        else:
            self.model.submit(action, self._ticket)

    def _hint(self, advice: Advice) -> None:
        self._advise(f"{coaching.verdict(advice)} {coaching.worth(advice, self._money)}", advice)

    def _warn_or_play(self, action: Action, advice: Advice) -> None:
        if not advice.is_costly(action):
            self.model.submit(action, self._ticket)
            return
        self._warned_of = action
        warning = tr("Think again. {judgement} Choose it once more to do it anyway.")
        judgement = coaching.judgement(advice, action, self._money)
        self._advise(warning.format(judgement=judgement), advice)

    def _advise(self, headline: str, advice: Advice) -> None:
        reason = coaching.reason(advice, self._money)
        self.page.bar.advise(headline, reason)
        self.page.announce([headline, reason])

    def _show(self, frame: Frame, public: Frame) -> None:
        self.page.show_frame(self.model.match.setup, frame, at_once=self._skipping)
        self._log(public)

    def _log(self, public: Frame) -> None:
        if lines := self._narrator.tell(public):
            self.page.bar.log.add(lines)
            self._news = lines[-1]

    def _prompt(self) -> None:
        model, view = self.model, self.model.view
        wanted, self._ticket = model.prompt
        self._skipping &= model.watching
        self._warned_of = None
        if wanted is Wanted.DECISION and view.shows and self._shows_at_random():
            model.submit(choice(view.legal), self._ticket)
            return
        if wanted is Wanted.CURTAIN and view.turn is not None:
            self.page.table.lower_curtain(model.match.setup.names[view.turn], self._news)
        offer = self._offer()
        self.page.bar.offer(*offer)
        if not model.watching:
            self._introduce(offer)

    def _introduce(self, offer: Offer) -> None:
        """A person is wanted."""
        turn = self.model.view.turn
        if len(self.model.match.setup.people) > 1 and turn not in (None, self._last_turn):
            self.page.beware_of_double_taps()
        self._last_turn = turn
        own_hand = describe_own_hand(self.model.view, self.model.match.setup)
        self.page.announce([*own_hand, offer.prompt])

    def _shows_at_random(self) -> bool:
        return self.page.preferences.random_show

    def _offer(self) -> Offer:
        return offer_for(self.model)
