"""How a round unfolds. Playing, loading, replaying and simulating all come through here."""

from collections.abc import Iterator, Sequence
from typing import Any

from twentyone_qt.engine import events
from twentyone_qt.engine.actions import Action, Draw, IllegalAction, Show, Stand
from twentyone_qt.engine.errors import InputError, Message
from twentyone_qt.engine.round import Hand, Round, Step
from twentyone_qt.engine.rules import HIDDEN_TILES, Rules
from twentyone_qt.engine.scoring import total
from twentyone_qt.engine.settlement import settle
from twentyone_qt.engine.tiles import TILES, Tile
from twentyone_qt.engine.view import Status

Progress = tuple[Round, tuple[Step, ...]]
"""A pair: the round at its next decision or its end, and the steps that led there."""

_SET = frozenset(TILES)


def deal(
    boneyard: Sequence[Tile],
    rules: Rules,
    price: int,
    chips: Sequence[int],
    banker: int,
    number: int = 1,
) -> Progress:
    """Start a round, and play it up to the first decision."""
    _check_whole_set(boneyard)
    hands = (Hand(),) * len(chips)
    dealer = _Dealer(Round(rules, price, number, banker, tuple(boneyard), hands, tuple(chips)))
    dealer.deal()
    return dealer.round, tuple(dealer.steps)


def apply(before: Round, action: Action) -> Progress:
    """Play an action for the seat whose turn it is, and go on to the next decision or the end."""
    if reason := before.refusal(action):
        raise IllegalAction(reason)
    assert before.turn is not None
    dealer = _Dealer(before._replace(actions=(*before.actions, action)))
    match action:
        case Draw() if before.turn == before.banker:
            dealer.draw_for_banker()
        case Draw():
            dealer.sell(before.turn)
        case Show(tile):
            dealer.show(before.turn, tile)
        case Stand():
            dealer.stand(before.turn)
    return dealer.round, tuple(dealer.steps)


def retrace(played: Round) -> Iterator[Progress]:
    """Replay a round, yielding its state and steps after the deal and after each action."""
    chips = _opening_chips(played)
    now, steps = deal(
        played.boneyard, played.rules, played.price, chips, played.banker, played.number
    )
    yield now, steps
    for action in played.actions:
        now, steps = apply(now, action)
        yield now, steps


def steps_of(played: Round) -> list[Step]:
    return [step for _, steps in retrace(played) for step in steps]


def _opening_chips(played: Round) -> list[int]:
    if played.outcome:
        return [chips - net for chips, net in zip(played.chips, played.outcome.net, strict=True)]
    chips = list(played.chips)
    for seat in played.players:
        hand = played.hands[seat]
        paid = len(hand.tiles) * played.price
        chips[seat] += paid
        chips[played.banker] -= paid - hand.wager
    return chips


def _check_whole_set(boneyard: Sequence[Tile]) -> None:
    if len(boneyard) != len(TILES):
        raise InputError(
            Message("the boneyard has {count} tiles instead of 28", count=len(boneyard))
        )
    if missing := _SET.difference(boneyard):
        repeated = next(tile for tile in boneyard if boneyard.count(tile) > 1)
        raise InputError(
            Message(
                "the boneyard repeats {tile} and lacks {other}", tile=repeated, other=min(missing)
            )
        )


class _Dealer:
    """Carries a round forward, noting each event together with the state that it leaves."""

    def __init__(self, start: Round) -> None:
        self.round = start
        self.steps: list[Step] = []

    def deal(self) -> None:
        self._note(events.RoundBegan(self.round.number, self.round.banker))
        for seat in self.round.players * HIDDEN_TILES:
            self._note(events.Dealt(seat, self._take(seat, face_up=False)))
        self._pass_turn(self.round.banker)

    def sell(self, seat: int) -> None:
        coming = self.round.boneyard[self.round.drawn]
        busts = total((*self.round.hands[seat].tiles, coming), self.round.rules) is None
        self._note(events.Bought(seat, self._take(seat, face_up=busts), face_up=busts))
        if busts:
            self._bust(seat)

    def show(self, seat: int, tile: Tile) -> None:
        shown, hidden, status, wager = self.round.hands[seat]
        kept = tuple(other for other in hidden if other != tile)
        self._set_hand(seat, Hand((*shown, tile), kept, status, wager))
        self._note(events.Showed(seat, tile))

    def stand(self, seat: int) -> None:
        self._set_hand(seat, self.round.hands[seat]._replace(status=Status.STOOD))
        self._note(events.Stood(seat))
        self._end_turn(seat)

    def draw_for_banker(self) -> None:
        banker = self.round.banker
        self._note(events.BankerDrew(banker, self._take(banker, face_up=True)))
        if self._is_over(banker):
            self._bust(banker)

    def _bust(self, seat: int) -> None:
        shown, hidden, _, wager = self.round.hands[seat]
        chips = _credited(self.round.chips, self.round.banker, wager)
        self._set_hand(seat, Hand(shown, hidden, Status.BUST), chips=chips)
        self._note(events.Busted(seat, wager))
        if self.round.rules.show_busts:
            self._turn_up(seat)
        self._end_turn(seat)

    def _end_turn(self, seat: int) -> None:
        if seat == self.round.banker:
            self._showdown()
        else:
            self._pass_turn(seat)

    def _pass_turn(self, after: int) -> None:
        hands = self.round.hands
        banker = self.round.banker
        seat = (after + 1) % len(hands)
        if seat == banker and not any(hand.status is Status.STOOD for hand in hands):
            self._showdown()
            return
        self.round = self.round._replace(turn=seat)
        self._note(events.TurnBegan(seat))
        if seat == banker:
            self.draw_for_banker()
        elif self._is_over(seat):
            self._bust(seat)

    def _showdown(self) -> None:
        now = self.round = self.round._replace(turn=None)
        outcome = settle([hand.tiles for hand in now.hands], now.banker, now.price, now.rules)
        for seat in now.players:
            verdict = outcome.verdicts[seat]
            assert verdict is not None
            self._turn_up(seat)
            self._pay(events.Judged(seat, verdict, outcome.net[seat]))
        self.round = self.round._replace(outcome=outcome)
        self._note(events.Settled(outcome))

    def _pay(self, judged: events.Judged) -> None:
        now = self.round
        shown, hidden, status, wager = now.hands[judged.seat]
        chips = now.chips
        if wager:  # A bust has been paid for already.
            chips = _credited(chips, judged.seat, wager + judged.net)
            chips = _credited(chips, now.banker, -judged.net)
        hand = Hand(shown, hidden, status)
        self._set_hand(judged.seat, hand, chips=chips, judged=(*now.judged, judged))
        self._note(judged)

    def _turn_up(self, seat: int) -> None:
        shown, hidden, status, wager = self.round.hands[seat]
        if hidden:
            self._set_hand(seat, Hand(shown + hidden, (), status, wager))
            self._note(events.TurnedUp(seat, hidden))

    def _take(self, seat: int, *, face_up: bool) -> Tile:
        """Move the next tile into a hand. Players pay for it; the banker does not."""
        now = self.round
        tile = now.boneyard[now.drawn]
        price = 0 if seat == now.banker else now.price
        shown, hidden, status, wager = now.hands[seat]
        if face_up:
            shown += (tile,)
        else:
            hidden += (tile,)
        hand = Hand(shown, hidden, status, wager + price)
        self._set_hand(seat, hand, chips=_credited(now.chips, seat, -price), drawn=now.drawn + 1)
        return tile

    def _is_over(self, seat: int) -> bool:
        return total(self.round.hands[seat].tiles, self.round.rules) is None

    def _set_hand(self, seat: int, hand: Hand, **changes: Any) -> None:
        hands = self.round.hands
        self.round = self.round._replace(hands=(*hands[:seat], hand, *hands[seat + 1 :]), **changes)

    def _note(self, event: events.Event) -> None:
        self.steps.append(Step(event, self.round))


def _credited(chips: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (*chips[:seat], chips[seat] + amount, *chips[seat + 1 :])
