"""Passes the turn between people who share one screen, keeping their tiles private."""

from PySide6.QtCore import QObject, QTimer

from twentyone_qt.art.faces import portraits
from twentyone_qt.features.match.hand_off_card import HandOffCard, HandOffText
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel, WaitingFor
from twentyone_qt.screens.actions import Handlers
from twentyone_qt.screens.commands import TAKE_COMMANDS
from twentyone_qt.screens.screen import TableScreen

_STILL = 1000
"""The milliseconds without input after which a turn with no hidden tiles is passed on."""


class HandOff(QObject):
    """Passes the turn from one person to the next, so that nobody plays or sees another's hand.

    Before hidden tiles are shown, it lays a card over the middle of the table. Where there is
    nothing to hide, it only waits until the keys and the mouse are still. It also covers the tiles
    again when the window loses the focus.
    """

    def __init__(self, screen: TableScreen, model: GameModel) -> None:
        super().__init__(model)
        self._page = screen.page
        self._input = screen.window.input_watcher
        self._model = model
        self._card: HandOffCard | None = None
        self.stillness = QTimer(self, singleShot=True, interval=_STILL)
        model.prompted.connect(self._update_card)
        model.prompted.connect(self._wait_for_stillness)
        screen.listen(self.stillness.timeout, model.take_the_machine)
        screen.listen(self._input.keyboard_used, self._wait_for_stillness)
        screen.listen(self._input.focus_lost, model.cover)

    def handlers(self) -> Handlers:
        """The handler for the key of the person whose turn is next. No other seat's key works."""
        seat = self._model.awaited
        return {} if seat is None else {TAKE_COMMANDS[seat]: self._take}

    def _take(self) -> None:
        model = self._model
        if model.prompt.wanted is WaitingFor.HAND_OFF and (seat := model.awaited) is not None:
            line = tr("{name}’s tiles were uncovered.")
            self._page.log([line.format(name=model.match.setup.names[seat])])
        model.take_the_machine()

    def _wait_for_stillness(self) -> None:
        """Restart the timer that passes the turn once input stops, if a turn is being passed."""
        if self._model.prompt.wanted is WaitingFor.TURN_PASSED:
            self.stillness.start()
        else:
            self.stillness.stop()

    def _update_card(self) -> None:
        if self._card:
            self._card = None
            self._page.remove_top_card()
        seat = self._model.awaited
        if self._model.prompt.wanted is not WaitingFor.HAND_OFF or seat is None:
            return
        face = portraits(self._model.match.setup.seats)[seat]
        self._card = HandOffCard(self._page, face, self._card_text(seat), TAKE_COMMANDS[seat])
        self._page.add_card(self._card)
        if self._input.pointer is not None:
            self._card.move_button_away_from(self._input.pointer)

    def _card_text(self, seat: int) -> HandOffText:
        name = self._model.match.setup.names[seat]
        return HandOffText(
            tr("Pass to {name}").format(name=name),
            tr("Look when nobody else can see the screen."),
            tr("I’m {name}").format(name=name.replace("&", "&&")),
            tr("or press {key}, the key of your seat").format(key=TAKE_COMMANDS[seat].key_name),
        )
