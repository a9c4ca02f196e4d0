"""The screen on which a new match is set up."""

from dataclasses import replace

from twentyone_qt.dialogs.house_rules import HouseRulesDialog
from twentyone_qt.dialogs.players import PlayersDialog
from twentyone_qt.dialogs.stakes import StakesDialog
from twentyone_qt.engine.setup import HUMAN, SEATS, Setup
from twentyone_qt.features.evening import new_matches
from twentyone_qt.features.evening.chairs import Chairs
from twentyone_qt.features.evening.records import group_wins
from twentyone_qt.features.evening.setup_card import SetupCard
from twentyone_qt.features.evening.words import tally_text
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.screen import Screen
from twentyone_qt.screens.window.main_window import MainWindow


class SetupScreen(Screen):
    """Lets the players fill the chairs and set the stakes, and then starts the match."""

    def __init__(self, window: MainWindow, data: UserData, together: bool | None = None) -> None:
        """`together` is True to seat several people, False for one, or None for as last time."""
        super().__init__(window)
        self._data = data
        self.plan = new_matches.first_plan(data, together)

    @property
    def setup(self) -> Setup | None:
        return self.plan.setup

    def start(self) -> None:
        super().start()
        self._chairs = Chairs(self, self._data, self.plan)
        self._card = SetupCard(self._chairs)
        self.listen(self._chairs.changed, self._show_plan)
        self.listen(self._card.length.activated, self._take_choices)
        self.listen(self._card.open_table.clicked, self._take_choices)
        self._chairs.show_plan()
        self.page.add_card(self._card)

    def handlers(self) -> Handlers:
        handlers: Handlers = {
            Command.PLAYERS: self._ask_how_many,
            Command.STAKES: self._ask_for_stakes,
            Command.MORE: self._ask_for_house_rules,
            Command.GO_ON: self._answer_enter,
        }
        if any(seat.player != HUMAN for seat in self.plan.seats):
            handlers[Command.OPPONENTS] = self._chairs.ask_for_levels
        handlers = {command: self._chairs.after_names(one) for command, one in handlers.items()}
        return handlers | {Command.LEAVE: self.finished.emit}

    def _take_choices(self, *_: object) -> None:
        rotations, open_table = self._card.length.currentData(), self._card.open_table.isChecked()
        self.plan.stakes = replace(self.plan.stakes, rotations=rotations, open_table=open_table)

    def _ask_how_many(self) -> None:
        plan = self.plan
        dialog = PlayersDialog(max(len(plan.seats), min(SEATS)), plan.people_seated, self.window)
        self._chairs.ask(dialog, lambda: plan.resize(dialog.count.value, dialog.people.value))

    def _ask_for_stakes(self) -> None:
        dialog = StakesDialog(self.plan.stakes, self.window)

        def take() -> None:
            self.plan.stakes = dialog.setup

        self._chairs.ask(dialog, take)

    def _ask_for_house_rules(self) -> None:
        dialog = HouseRulesDialog(self.plan.stakes.rules, self.plan.deal_code, self.window)

        def take() -> None:
            self.plan.stakes = replace(self.plan.stakes, rules=dialog.rules)
            self.plan.deal_code = dialog.deal_code

        self._chairs.ask(dialog, take)

    def _answer_enter(self) -> None:
        """Start the match. In a chair, Enter only confirms who sits there."""
        if self._chairs.is_being_typed_in:
            self._card.buttons[Command.GO_ON].setFocus()
        else:
            self._start_match()

    def _start_match(self) -> None:
        if self.plan.setup:
            new_matches.start(self._data, self.plan)

    def _show_plan(self) -> None:
        wins = ""
        if setup := self.plan.setup:
            wins = tally_text(setup, group_wins(self._data.db, self._data.everyone, setup))
        self._card.show_plan(self.plan, wins)
        self._card.buttons[Command.OPPONENTS].setVisible(Command.OPPONENTS in self.handlers())
        self.changed.emit()
