"""The table as one viewer sees it: all that computers, the coach and the screen ever get."""

from enum import Enum, auto
from typing import NamedTuple

from twentyone_qt.engine.actions import Action, Show
from twentyone_qt.engine.events import Event, Judged
from twentyone_qt.engine.rules import HIDDEN_TILES, Rules
from twentyone_qt.engine.settlement import Outcome
from twentyone_qt.engine.tiles import TILES, Tile

Viewer = int | None
ONLOOKER: Viewer = None
"""The viewer who has no seat, and sees only what is public."""


class Status(Enum):
    """Whether a hand has finished its turn, and how."""

    IN_PLAY = auto()
    STOOD = auto()
    BUST = auto()


class HandView(NamedTuple):
    """One seat's tiles and wager, as far as the viewer may see them."""

    shown: tuple[Tile, ...]
    hidden: tuple[Tile | None, ...]
    """The face-down tiles, each None unless the viewer may read it."""
    status: Status
    wager: int

    @property
    def size(self) -> int:
        return len(self.shown) + len(self.hidden)

    @property
    def seen(self) -> tuple[Tile, ...]:
        return self.shown + tuple(filter(None, self.hidden))

    @property
    def seen_whole(self) -> bool:
        return self.size > 0 and None not in self.hidden


class View(NamedTuple):
    """A round at one moment, without what the viewer may not know."""

    viewer: Viewer
    rules: Rules
    price: int
    number: int
    """The round, from 1; 0 during the draw for the first bank."""
    banker: int
    turn: int | None
    boneyard: int
    """How many tiles are left in the boneyard."""
    hands: tuple[HandView, ...]
    chips: tuple[int, ...]
    legal: tuple[Action, ...]
    """What the viewer may do now."""
    judged: tuple[Judged, ...]
    """The verdicts that the showdown has given so far."""
    outcome: Outcome | None
    rounds_left: int | None = None
    """The rounds after this one, if the aim is to come first. With None, the aim is chips."""
    characters: tuple[str | None, ...] = ()
    """The name of each seat's computer character, or None. It is empty if no seat has one."""
    levels: tuple[str, ...] = ()
    """Each seat's computer level, or "human". It is empty unless the aim is to come first."""

    @property
    def own(self) -> HandView:
        if self.viewer is None:
            raise ValueError("the onlooker has no hand")
        return self.hands[self.viewer]

    @property
    def banking(self) -> bool:
        return self.viewer == self.banker

    @property
    def shows_hidden_tiles(self) -> bool:
        """Whether the view reveals a face-down tile, which the other seats may not see."""
        return any(any(hand.hidden) for hand in self.hands)

    @property
    def open_hands(self) -> list[int]:
        """The other players who have stood, and whose whole hands the viewer can read."""
        stood = (seat for seat in self.players if self.hands[seat].status is Status.STOOD)
        return [seat for seat in stood if seat != self.viewer and self.hands[seat].seen_whole]

    @property
    def shows(self) -> list[Show]:
        """The legal actions that turn up a tile, from left to right. Often there are none."""
        return [action for action in self.legal if isinstance(action, Show)]

    @property
    def players(self) -> list[int]:
        """Every seat but the banker's, in playing order."""
        seats = len(self.hands)
        return [(self.banker + offset) % seats for offset in range(1, seats)]

    @property
    def opening_chips(self) -> list[int]:
        """The balances before this round was dealt."""
        chips = list(self.chips)
        for seat in self.players:
            hand, judged = self.hands[seat], self.verdict_on(seat)
            lost = hand.size * self.price if hand.status is Status.BUST else 0
            net = judged.net if judged else -lost
            chips[seat] += hand.wager - net
            chips[self.banker] += net
        return chips

    @property
    def chips_with_wagers(self) -> list[int]:
        """The balances, with each wager that is still on the table counted as its owner's."""
        return [own + hand.wager for own, hand in zip(self.chips, self.hands, strict=True)]

    @property
    def next_banker(self) -> int:
        return (self.banker + 1) % len(self.hands)

    def verdict_on(self, seat: int) -> Judged | None:
        return next((judged for judged in self.judged if judged.seat == seat), None)

    def busting_tile(self, seat: int) -> Tile | None:
        """The tile that bust a hand. There is none if it was dealt bust."""
        hand = self.hands[seat]
        drawn = hand.size if seat == self.banker else hand.size - HIDDEN_TILES
        return hand.shown[drawn - 1] if drawn and hand.status is Status.BUST else None

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles that could be in the boneyard, for all that the viewer knows."""
        seen = {tile for hand in self.hands for tile in hand.seen}
        return tuple(tile for tile in TILES if tile not in seen)


class Frame(NamedTuple):
    """An event and the table just after it, both as one viewer may see them."""

    event: Event | None
    """The event, or None when only the viewer has changed."""
    view: View
