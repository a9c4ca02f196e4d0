"""Whose turn it is at the machine, and who may look at which tiles, when people share a screen."""

from collections.abc import Iterable

from twentyone_qt.engine.round import Round
from twentyone_qt.engine.view import ONLOOKER, Status, Viewer


class Curtain:
    """Tracks who has the machine in a pass-and-play round, and so whose tiles may be shown."""

    def __init__(self, people: Iterable[int], *, is_open: bool = False) -> None:
        """`people` is the seats that people play. With `is_open`, no tiles are ever covered."""
        self._people = set(people)
        self._is_open = is_open
        # Someone who has just handed over a seat may still be looking, so they count
        # until the round ends.
        self._in_the_room = set(self._people)
        self._holder: int | None = None
        self._covered = False
        self._room_is_watching = False

    @property
    def in_use(self) -> bool:
        return len(self._in_the_room) > 1

    @property
    def hides_tiles(self) -> bool:
        return self.in_use and not self._is_open

    def change_people(self, people: Iterable[int]) -> None:
        """Change which seats people play, and cover the tiles, as anybody may be at the screen."""
        self._people = set(people)
        self._in_the_room |= self._people
        self._covered = True
        if self._holder not in self._people:
            self.put_down()

    def hand_to(self, seat: int) -> None:
        self._holder = seat
        self._covered = False

    def cover(self) -> None:
        """Hide the current person's tiles until they ask to see them. It is still their turn."""
        self._covered = True

    def put_down(self) -> None:
        self._holder = None

    def viewer(self) -> Viewer:
        if not self.in_use:
            return next(iter(self._people), ONLOOKER)
        return ONLOOKER if self._covered else self._holder

    def waits_for(self, table: Round) -> int | None:
        """The seat of the person who must take the machine before play goes on, or None."""
        if self._holder is not None:
            return self._holder if self._covered else None
        turn = table.turn
        if self.in_use and turn is not None and turn in self._people:
            return turn if table.hands[turn].status is Status.IN_PLAY else None
        return None

    def gather_the_room(self) -> None:
        self._room_is_watching = True

    def waits_for_the_room(self, table: Round) -> bool:
        """Whether a computer is about to play the bank, while people may still be looking away."""
        computer_banks = table.turn == table.banker and table.banker not in self._people
        is_shared = self.hides_tiles and bool(self._people)
        return computer_banks and is_shared and not self._room_is_watching

    def holds_a_bust(self, table: Round) -> bool:
        """Whether the person at the screen has gone bust, and has yet to acknowledge it."""
        if self._holder is None or self._is_open:
            return False
        hand = table.hands[self._holder]
        still_to_turn_up = table.rules.show_busts and hand.hidden
        return hand.status is Status.BUST and not still_to_turn_up
