"""A match that is over."""

from twentyone_qt.analysis.statistics import tally
from twentyone_qt.engine.match import Match
from twentyone_qt.model.records import Records
from twentyone_qt.window.cards.ledger import Ledger
from twentyone_qt.window.cards.result import ResultCard
from twentyone_qt.window.commands import Command
from twentyone_qt.window.modes.mode import Mode
from twentyone_qt.window.table_page.page import TablePage
from twentyone_qt.wording.result import tally_text


class Result(Mode):
    """Shows how it ended. It need not be the open match, which it leaves alone."""

    def __init__(
        self, page: TablePage, finished: Match, records: Records, old: bool = False
    ) -> None:
        super().__init__(page)
        self._finished = finished
        self._records = records
        self._old = old
        self._card = ResultCard(page.look, finished, page.pace, old)

    @property
    def match(self) -> Match:
        return self._finished

    def allows(self, command: Command) -> bool:
        return command in self._card.buttons or command is Command.REPLAY

    def start(self) -> None:
        self.page.lay_card(self._card)
        self._records.surveyed.connect(self._show_tally)
        if not self._old:
            self._records.refresh()

    def stop(self) -> None:
        self._records.surveyed.disconnect(self._show_tally)

    def command(self, command: Command) -> None:
        if command is Command.LEDGER:
            self.page.lay_card(Ledger(self.match))
        elif command is Command.LEAVE:
            self.ended.emit()

    def _show_tally(self) -> None:
        setup = self.match.setup
        text = tally_text(setup, tally(self._records.summaries, self._records.people, setup))
        if text and not self._old:
            self._card.subtitle.setText(text)
            self.page.announce([text])
