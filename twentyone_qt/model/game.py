"""A match at the table: takes actions in, and tells what happened, one event at a time."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.events import Stood
from twentyone_qt.engine.hiding import frame_of, view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.round import Step
from twentyone_qt.engine.tiles import Tile
from twentyone_qt.engine.view import ONLOOKER, Frame, Status, View
from twentyone_qt.model.computer import Computer
from twentyone_qt.model.curtain import Curtain


class Wanted(Enum):
    """What the match is waiting for."""

    TABLE = auto()
    """The table is showing an event; `proceed` follows."""
    COMPUTER = auto()
    CURTAIN = auto()
    DECISION = auto()
    BUST_SEEN = auto()
    NEXT_ROUND = auto()
    NOTHING = auto()
    """The match is over."""


class Prompt(NamedTuple):
    """A request for what is wanted."""

    wanted: Wanted
    ticket: int
    """An answer carries this number, so that a late click or timer can be dropped."""


class GameModel(QObject):
    """The match changes at once; the table catches up with it as `proceed` is called."""

    happened = Signal(object, object)
    """A frame as the viewer sees it, and the same frame as the onlooker does."""
    prompted = Signal()

    def __init__(
        self,
        match: Match,
        save: Callable[[Match], None] | None = None,
        boneyards: Sequence[Sequence[Tile]] = (),
    ) -> None:
        """`boneyards` fixes the tiles of the first rounds, for the guided game."""
        super().__init__()
        self.match = match
        self.prompt = Prompt(Wanted.TABLE, 0)
        self.computer = Computer(self)
        self.computer.chose.connect(self._computer_chose)
        self._save = save
        self._boneyards = boneyards
        # Whoever has handed over a seat may have done so in this very round.
        self._curtain = Curtain(match.setup.owners)
        self._curtain.change_people(match.setup.people)
        self._untold: deque[Step] = deque()
        self._table = match.rounds[-1] if match.rounds else match.opening.round

    @property
    def view(self) -> View:
        """The table as far as it has been told, for whoever may look now."""
        return view_of(self._table, self._curtain.viewer(self._table))

    @property
    def watching(self) -> bool:
        return self.prompt.wanted in (Wanted.TABLE, Wanted.COMPUTER)

    @property
    def people_are_done(self) -> bool:
        """Whether no person has a decision left in this round."""
        table = self._table
        if table.turn is None:
            return not (self.match.in_progress and self.match.setup.people)
        return all(
            table.hands[seat].status is not Status.IN_PLAY for seat in self.match.setup.people
        )

    def recall(self, rounds: int) -> list[Frame]:
        """What the onlooker saw of the last few rounds."""
        recent = self.match.rounds[-rounds:]
        return [frame_of(step, ONLOOKER) for played in recent for step in steps_of(played)]

    def start(self) -> None:
        self._keep(self.match)
        if self.match.rounds:
            self._look_again()
        else:
            self._tell(self.match.opening)

    def stop(self) -> None:
        self.computer.stop()
        self.prompt = Prompt(Wanted.NOTHING, self.prompt.ticket + 1)

    def proceed(self) -> None:
        """The table is still: tell the next event, or ask for what is wanted."""
        if self.prompt.wanted is not Wanted.TABLE:
            return
        wanted = self._wanted()
        if wanted is Wanted.TABLE:
            self._tell(self._untold.popleft())
            return
        self._ask(wanted)
        if wanted is Wanted.COMPUTER and (seat := self._table.turn) is not None:
            level = self.match.setup.seats[seat].playing
            view = view_of(self._table, seat)
            self.computer.think(level, view, self.prompt.ticket, watched=not self.people_are_done)

    def catch_up(self) -> None:
        """Tell at once all that can be told before something else is wanted."""
        while self.prompt.wanted is Wanted.TABLE and self._wanted() is Wanted.TABLE:
            self.proceed()

    def submit(self, action: Action, ticket: int) -> None:
        if self.prompt == Prompt(Wanted.DECISION, ticket):
            self._play(*self.match.apply(action))

    def go_on(self, ticket: int) -> None:
        """Lift the curtain, leave a bust behind, or deal the next round."""
        if self.prompt == Prompt(Wanted.CURTAIN, ticket) and self._table.turn is not None:
            self._curtain.lift(self._table.turn)
            self._look_again()
        elif self.prompt == Prompt(Wanted.BUST_SEEN, ticket):
            self._curtain.drop()
            self._look_again()
        elif self.prompt == Prompt(Wanted.NEXT_ROUND, ticket):
            self._curtain = Curtain(self.match.setup.people)
            played = len(self.match.rounds)
            fixed = self._boneyards[played] if played < len(self._boneyards) else None
            self._play(*self.match.next_round(fixed))

    def hand_over(self, seat: int, stand_in: str | None) -> None:
        self._keep(self.match.hand_over(seat, stand_in))
        self._curtain.change_people(self.match.setup.people)
        self._look_again()

    def one_more_rotation(self) -> None:
        self._keep(self.match.one_more_rotation())
        self._look_again()

    def cut_short(self) -> None:
        self._keep(self.match.cut_short())
        self._look_again()

    def _wanted(self) -> Wanted:
        if self._curtain.must_be_lifted(self._table):
            return Wanted.CURTAIN
        if self._curtain.holds_a_bust(self._table):
            return Wanted.BUST_SEEN
        if self._untold:
            return Wanted.TABLE
        if self._table.turn is None:
            return Wanted.NOTHING if self.match.finished else Wanted.NEXT_ROUND
        return Wanted.DECISION if self._table.turn in self.match.setup.people else Wanted.COMPUTER

    def _computer_chose(self, action: Action, ticket: int) -> None:
        if self.prompt == Prompt(Wanted.COMPUTER, ticket):
            self._play(*self.match.apply(action))

    def _play(self, match: Match, steps: Sequence[Step]) -> None:
        self._keep(match)
        self._untold.extend(steps)
        self._tell(self._untold.popleft())

    def _keep(self, match: Match) -> None:
        self.match = match
        if self._save:
            self._save(match)

    def _tell(self, step: Step) -> None:
        self._table = step.round
        if isinstance(step.event, Stood):
            self._curtain.drop()
        viewer = self._curtain.viewer(step.round)
        self._show(frame_of(step, viewer), frame_of(step, ONLOOKER))

    def _look_again(self) -> None:
        self._show(Frame(None, self.view), Frame(None, view_of(self._table, ONLOOKER)))

    def _show(self, frame: Frame, public: Frame) -> None:
        self._ask(Wanted.TABLE)
        self.happened.emit(frame, public)

    def _ask(self, wanted: Wanted) -> None:
        self.prompt = Prompt(wanted, self.prompt.ticket + 1)
        self.prompted.emit()
