"""Passing the machine from one person to the next."""

from PySide6.QtCore import QObject, QTimer

from twentyone_qt.art.faces import portraits
from twentyone_qt.engine.view import Frame
from twentyone_qt.language import tr
from twentyone_qt.model.game import GameModel, Wanted
from twentyone_qt.window.cards.hand_off import HandOffCard
from twentyone_qt.window.commands import TAKE_COMMANDS
from twentyone_qt.window.table_page.page import TablePage
from twentyone_qt.wording.narration import Narrator

PEEK = 500
"""Milliseconds. A press that is held this long shows the tiles only until it is let go."""


class HandOff(QObject):
    """Lays the card whenever a person is awaited, and covers tiles that are left unwatched."""

    def __init__(self, page: TablePage, model: GameModel) -> None:
        super().__init__(model)
        self._page = page
        self._model = model
        self._card: HandOffCard | None = None
        self._raised = False
        self._pressing = False
        self._peeked = False
        self._tap = QTimer(self, singleShot=True, interval=PEEK)
        self._news = ""
        """The last thing that everybody saw happen."""
        model.happened.connect(self._note)
        model.prompted.connect(self._follow)
        page.attention.released.connect(self._let_go)
        page.attention.wandered.connect(self._cover)

    def answer(self) -> None:
        self._pressing = True
        self._tap.start()
        self._model.take_the_machine()

    def _note(self, _: Frame, public: Frame) -> None:
        self._news = (Narrator(self._model.match.setup).tell(public) or [self._news])[-1]

    def _let_go(self) -> None:
        if self._pressing and not self._tap.isActive():
            self._peeked = self._model.can_cover
            self._cover()
        self._pressing = False

    def _cover(self) -> None:
        self._pressing = False
        self._model.cover()

    def _follow(self) -> None:
        if self._card:
            self._card = None
            self._page.clear_cards()
        seat = self._model.awaited
        if self._model.prompt.wanted is not Wanted.HAND_OFF or seat is None:
            return
        face = portraits(self._model.match.setup.seats)[seat]
        card = self._card = HandOffCard(
            self._page.look, face, self._words(seat), TAKE_COMMANDS[seat]
        )
        self._page.lay_card(card)
        pointer = self._page.attention.pointer
        if self._peeked and self._raised:
            card.raise_button()  # Back under the hand that has just let go of it.
        elif pointer is not None and not self._peeked:
            card.keep_clear_of(pointer)
        self._peeked = False
        self._raised = card.raised

    def _words(self, seat: int) -> list[str]:
        task = tr("Look when nobody else can see the screen.")
        if seat == self._model.view.banker:
            task = tr("You are the bank, so everyone may watch.")
        title = tr("Pass to {name}").format(name=self._model.match.setup.names[seat])
        return [title, f"{self._news} {task}".strip()]
