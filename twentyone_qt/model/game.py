"""The Qt model of a match: it takes actions, and signals what happened one event at a time."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import sample
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from twentyone_qt.ai.coach.obvious import obvious_move
from twentyone_qt.engine.actions import Action
from twentyone_qt.engine.events import Bought, Busted, Stood
from twentyone_qt.engine.hiding import frame_of, rearranged, view_in, view_of
from twentyone_qt.engine.match import Match
from twentyone_qt.engine.play import steps_of
from twentyone_qt.engine.round import Step
from twentyone_qt.engine.setup import MASTER
from twentyone_qt.engine.tiles import TILES, Tile
from twentyone_qt.engine.view import ONLOOKER, Frame, Status, View
from twentyone_qt.model.computer import ComputerTurn
from twentyone_qt.model.curtain import Curtain
from twentyone_qt.roster import LEVEL_DETAILS, strategy_at


class WaitingFor(Enum):
    """What the match is waiting for."""

    TABLE = auto()
    """The table is still showing an event, and `proceed` must be called when it is done."""
    COMPUTER = auto()
    ROUTINE = auto()
    """The game is making an obvious move for a person, or picking their tile to turn up."""
    HAND_OFF = auto()
    """The next person must take the machine, before their tiles are shown."""
    TURN_PASSED = auto()
    """The turn is passing to a person with nothing to hide, once the last one's input stops."""
    ROOM = auto()
    """Play is paused for everybody to look, because a computer is about to play the bank."""
    DECISION = auto()
    BUST_SEEN = auto()
    NEXT_ROUND = auto()
    NOTHING = auto()
    """The match is over."""


class Prompt(NamedTuple):
    """What `GameModel` is waiting for, and the serial number that an answer must quote."""

    wanted: WaitingFor
    ticket: int
    """The prompt's serial number. An answer quotes it, so that a late one can be dropped."""


class GameModel(QObject):
    """Wraps a match for the window, taking actions and signalling their events one at a time.

    The match changes at once. The table catches up with it each time that `proceed` is called.
    """

    happened = Signal(object, object)
    """Emitted for each event, with its frame as the viewer sees it and as an onlooker does."""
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
        self.prompt = Prompt(WaitingFor.TABLE, 0)
        self.is_routine: Callable[[View], bool] = lambda view: False
        """A function that says whether the game should make a person's move for them."""
        self.computer = ComputerTurn(self)
        self.computer.chose.connect(self._computer_chose)
        self._save = save
        self._boneyards = boneyards
        # Whoever has handed over a seat may have done so in this very round.
        self._curtain = Curtain(match.setup.human_seats, is_open=match.setup.open_table)
        self._curtain.change_people(match.setup.active_human_seats)
        self._order = sample(TILES, len(TILES))
        self._untold: deque[Step] = deque()
        self._table = match.rounds[-1] if match.rounds else match.opening.round

    @property
    def view(self) -> View:
        """The current viewer's view of the table, up to the last event that was signalled."""
        view = view_in(self.match, self._table, self._curtain.viewer())
        # Others can see where the pointer goes, so the hidden tiles are shown in a random order.
        return rearranged(view, self._order) if self._curtain.hides_tiles else view

    @property
    def watching(self) -> bool:
        return self.prompt.wanted in (WaitingFor.TABLE, WaitingFor.COMPUTER, WaitingFor.ROUTINE)

    @property
    def awaited(self) -> int | None:
        """The seat of the person to whom the machine must be passed, or None."""
        return self._curtain.waits_for(self._table)

    @property
    def can_cover(self) -> bool:
        """Whether tiles are on show that others in the room must not see."""
        return self._curtain.hides_tiles and self.view.shows_hidden_tiles

    @property
    def people_are_done(self) -> bool:
        """Whether no person has a decision left in this round."""
        table = self._table
        to_play = [hand.status is Status.IN_PLAY for hand in table.hands]
        showdown = table.turn is None and not all(to_play)
        return showdown or not any(to_play[seat] for seat in self.match.setup.active_human_seats)

    def recall(self, rounds: int) -> list[Frame]:
        """The frames that the onlooker saw in the last few rounds, to fill the log."""
        recent = self.match.rounds[-rounds:]
        return [frame_of(step, ONLOOKER) for played in recent for step in steps_of(played)]

    def start(self) -> None:
        self._store(self.match)
        if self.match.rounds:
            self._show_current_view()
        else:
            self._tell(self.match.opening)

    def stop(self) -> None:
        """Stop the model for good, so that it saves and signals nothing even if it is called."""
        self._save = None
        self.blockSignals(True)
        self.computer.stop()
        self.prompt = Prompt(WaitingFor.NOTHING, self.prompt.ticket + 1)

    def proceed(self) -> None:
        """Signal the next event, or prompt for what is needed. Call it when an animation ends."""
        if self.prompt.wanted is not WaitingFor.TABLE:
            return
        wanted = self._wanted()
        if wanted is WaitingFor.TABLE:
            self._tell(self._untold.popleft())
            return
        self._ask(wanted)
        if (
            wanted in (WaitingFor.COMPUTER, WaitingFor.ROUTINE)
            and (seat := self._table.turn) is not None
        ):
            self._start_automatic_move(seat, for_a_person=wanted is WaitingFor.ROUTINE)

    def catch_up(self) -> None:
        """Signal at once every event that can come before the next prompt."""
        while self.prompt.wanted is WaitingFor.TABLE and self._wanted() is WaitingFor.TABLE:
            self.proceed()

    def submit(self, action: Action, ticket: int) -> None:
        if self.prompt == Prompt(WaitingFor.DECISION, ticket):
            self._play(*self.match.apply(action))

    def note_aid(self) -> None:
        """Record that the person had a hint, and save at once so that quitting cannot erase it."""
        self._store(self.match.with_hint())

    def take_the_machine(self) -> None:
        """Record that the awaited person now has the machine, and show their tiles."""
        is_asked = self.prompt.wanted in (WaitingFor.HAND_OFF, WaitingFor.TURN_PASSED)
        if is_asked and (seat := self.awaited) is not None:
            self._curtain.hand_to(seat)
            self._show_current_view()

    def cover(self) -> None:
        if self.can_cover and self.prompt.wanted is not WaitingFor.NOTHING:
            self._curtain.cover()
            self._show_current_view()

    def go_on(self, ticket: int) -> None:
        """Continue from a pause: after a bust, before a computer banks, or between rounds."""
        if self.prompt == Prompt(WaitingFor.BUST_SEEN, ticket):
            self._curtain.put_down()
            self._show_current_view()
        elif self.prompt == Prompt(WaitingFor.ROOM, ticket):
            self._curtain.gather_the_room()
            self._show_current_view()
        elif self.prompt == Prompt(WaitingFor.NEXT_ROUND, ticket):
            setup = self.match.setup
            self._curtain = Curtain(setup.active_human_seats, is_open=setup.open_table)
            played = len(self.match.rounds)
            fixed = self._boneyards[played] if played < len(self._boneyards) else None
            self._play(*self.match.next_round(fixed))

    def hand_over(self, seat: int, stand_in: str | None) -> None:
        self._store(self.match.hand_over(seat, stand_in))
        self._curtain.change_people(self.match.setup.active_human_seats)
        self._show_current_view()

    def cut_short(self) -> None:
        self._store(self.match.cut_short())
        self._show_current_view()

    def stop_the_match(self) -> None:
        """End the match now, save it, and stop the model."""
        self._store(self.match.stop())
        self.stop()

    def _wanted(self) -> WaitingFor:
        if self.match.stopped:
            return WaitingFor.NOTHING
        if self.awaited is not None:
            is_private = self._curtain.hides_tiles and self.awaited != self._table.banker
            return WaitingFor.HAND_OFF if is_private else WaitingFor.TURN_PASSED
        if self._curtain.holds_a_bust(self._table):
            return WaitingFor.BUST_SEEN
        if self._curtain.waits_for_the_room(self._table):
            return WaitingFor.ROOM
        if self._untold:
            return WaitingFor.TABLE
        if self._table.turn is None:
            return WaitingFor.NOTHING if self.match.finished else WaitingFor.NEXT_ROUND
        if self._table.turn not in self.match.setup.active_human_seats:
            return WaitingFor.COMPUTER
        return WaitingFor.ROUTINE if self.is_routine(self.view) else WaitingFor.DECISION

    def _start_automatic_move(self, seat: int, *, for_a_person: bool) -> None:
        view = view_in(self.match, self._table, seat)
        if for_a_person and (move := obvious_move(view)):
            self.computer.make(move, self.prompt.ticket)
            return
        if for_a_person:
            strategy = LEVEL_DETAILS[MASTER].strategy
        else:
            strategy = strategy_at(self.match.setup.seats[seat])
        watched = not self.people_are_done
        self.computer.think(strategy, view, self.prompt.ticket, watched=watched)

    def _computer_chose(self, action: Action, ticket: int) -> None:
        if self.prompt.ticket == ticket:
            for_a_person = self._table.turn in self.match.setup.human_seats
            self._play(*(self.match.with_aid() if for_a_person else self.match).apply(action))

    def _play(self, match: Match, steps: Sequence[Step]) -> None:
        self._store(match)
        self._untold.extend(steps)
        self._tell(self._untold.popleft())

    def _store(self, match: Match) -> None:
        self.match = match
        if self._save:
            self._save(match)

    def _tell(self, step: Step) -> None:
        self._table = step.round
        match step.event:
            case Bought(face_up=False):
                self._order = sample(TILES, len(TILES))
            case Stood():
                self._curtain.put_down()
            case Busted(seat) if seat == step.round.banker or self.match.setup.open_table:
                self._curtain.put_down()
        event = frame_of(step, self._curtain.viewer()).event
        self._show(Frame(event, self.view), frame_of(step, ONLOOKER))

    def _show_current_view(self) -> None:
        self._show(Frame(None, self.view), Frame(None, view_of(self._table, ONLOOKER)))

    def _show(self, frame: Frame, public: Frame) -> None:
        self._ask(WaitingFor.TABLE)
        self.happened.emit(frame, public)

    def _ask(self, wanted: WaitingFor) -> None:
        self.prompt = Prompt(wanted, self.prompt.ticket + 1)
        self.prompted.emit()
