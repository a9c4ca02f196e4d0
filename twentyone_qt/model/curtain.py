"""Who may look at which tiles, when several people share one screen."""

from collections.abc import Iterable

from twentyone_qt.engine.round import Round
from twentyone_qt.engine.view import ONLOOKER, Status, Viewer


class Curtain:
    """The secrets of one round."""

    def __init__(self, people: Iterable[int]) -> None:
        self._people = set(people)
        # Someone who has just handed over a seat may still be looking, so they count
        # until the round ends.
        self._in_the_room = set(self._people)
        self._lifted_by: int | None = None

    def change_people(self, people: Iterable[int]) -> None:
        self._people = set(people)
        self._in_the_room |= self._people
        if self._lifted_by not in self._people:
            self.drop()

    def lift(self, seat: int) -> None:
        self._lifted_by = seat

    def drop(self) -> None:
        self._lifted_by = None

    def viewer(self, table: Round) -> Viewer:
        if not self._in_use:
            return next(iter(self._people), ONLOOKER)
        if table.turn == table.banker and table.banker in self._people:
            return table.banker  # The banker has nothing to hide.
        return self._lifted_by

    def must_be_lifted(self, table: Round) -> bool:
        """Whether it is the turn of a person who cannot see their tiles yet."""
        return (
            self._in_use
            and table.turn is not None
            and table.turn in self._people
            and table.turn != self.viewer(table)
            and table.hands[table.turn].status is Status.IN_PLAY
        )

    def holds_a_bust(self, table: Round) -> bool:
        """Whether the person who is looking has gone bust, and has not yet gone on."""
        if self._lifted_by is None:
            return False
        hand = table.hands[self._lifted_by]
        still_to_turn_up = table.rules.show_busts and hand.hidden
        return hand.status is Status.BUST and not still_to_turn_up

    @property
    def _in_use(self) -> bool:
        return len(self._in_the_room) > 1
