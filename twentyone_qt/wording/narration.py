"""A match in words, for the log, the screen reader and the `replay` command."""

from collections.abc import Iterable, Sequence

from twentyone_qt.engine import events
from twentyone_qt.engine.scoring import multiplier, shown_total, stake
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.standings import Debt
from twentyone_qt.engine.view import Frame, View
from twentyone_qt.language import Money, listed, number, tr
from twentyone_qt.wording.showdown import comparison

_Sentences = tuple[str, str]
"""Two forms of a sentence: about somebody else, and to the person themselves."""


def standing(place: int, name: str, chips: str) -> str:
    """One line of a match's standings, such as "1. Ana: 520 chips"."""
    return tr("{place}. {name}: {chips}").format(place=number(place), name=name, chips=chips)


def payments_text(debts: Iterable[Debt], names: Sequence[str], money: Money) -> list[str]:
    return [
        tr("{debtor} owes {creditor} {amount}.").format(
            debtor=names[debtor], creditor=names[creditor], amount=money.balance(amount)
        )
        for debtor, creditor, amount in debts
    ] or [tr("Nobody owes anything.")]


class Narrator:
    """Puts the events of one match into sentences. The seat `you`, if any, is called "you"."""

    def __init__(self, setup: Setup, you: int | None = None) -> None:
        self._names = setup.names
        self._money = Money(setup.currency)
        self._you = you

    def tell(self, frame: Frame) -> list[str]:
        """The sentences for an event. They name only the tiles that the frame holds."""
        event, view = frame
        match event:
            case None:
                return []
            case events.DrewForBank(tiles, banker):
                drew = tr("{name} drew {tile}."), tr("You drew {tile}.")
                draws = [self._say(seat, drew, tile=tile) for seat, tile in enumerate(tiles)]
                return [
                    *draws,
                    self._say(banker, (tr("{name} banks first."), tr("You bank first."))),
                ]
            case events.RoundBegan(count, banker):
                took = (
                    tr("Round {round}: {name} took the bank."),
                    tr("Round {round}: you took the bank."),
                )
                return [self._say(banker, took, round=number(count))]
            case events.Judged():
                return [self._judged(event, view)]
            case events.Settled(outcome):
                return [self._banked(view.banker, outcome.net[view.banker])]
        return self._move(event, view)

    def winners(self, first: Sequence[int]) -> str:
        if not first:
            return tr("Nobody wins this match")
        if len(first) == 1:
            return self._say(first[0], (tr("{name} wins the match"), tr("You win the match!")))
        return tr("{names} share the win").format(names=listed(self._names[s] for s in first))

    def standings(self, chips: Sequence[int], ranking: Iterable[tuple[int, int]]) -> list[str]:
        return [
            standing(place, self._names[seat], self._money.balance(chips[seat]))
            for place, seat in ranking
        ]

    def _say(self, seat: int, sentences: _Sentences, **facts: object) -> str:
        return sentences[seat == self._you].format(name=self._names[seat], **facts)

    def _judged(self, judged: events.Judged, view: View) -> str:
        """The sentences for a verdict, such as "20 beats 18. Bo won 15 × 9 = 135"."""
        tiles = view.hands[judged.seat].size
        sentences = tr("{verdict}. {name} lost {net}."), tr("{verdict}. You lost {net}.")
        if judged.net > 0:
            sentences = (
                tr("{verdict}. {name} won {stake} × {times} = {net}."),
                tr("{verdict}. You won {stake} × {times} = {net}."),
            )
        return self._say(
            judged.seat,
            sentences,
            verdict=comparison(view, judged),
            stake=self._money(stake(tiles, view.price, view.rules)),
            times=number(multiplier(tiles)),
            net=self._money.balance(abs(judged.net)),
        )

    def _banked(self, banker: int, net: int) -> str:
        if net > 0:
            sentences = tr("{name} made {net} at the bank."), tr("You made {net} at the bank.")
        elif net < 0:
            sentences = (
                tr("{name} paid out {net} at the bank."),
                tr("You paid out {net} at the bank."),
            )
        else:
            sentences = tr("{name} broke even at the bank."), tr("You broke even at the bank.")
        return self._say(banker, sentences, net=self._money.balance(abs(net)))

    def _move(self, event: events.SeatEvent, view: View) -> list[str]:
        hand = view.hands[event.seat]
        banking = event.seat == view.banker
        facts: dict[str, object] = {}
        if hand.seen_whole:
            facts["total"] = number(shown_total(hand.seen, view.rules))
        bought = tr("{name} bought {tiles}."), tr("You bought {tiles}.")
        match event:
            case events.Dealt() if hand.size == 2 and hand.seen_whole:
                sentences = bought
                facts["tiles"] = listed(hand.seen)
            case events.Dealt() if hand.size == 2:
                sentences = tr("{name} bought two tiles."), tr("You bought two tiles.")
            case events.Bought(tile=None):
                sentences = tr("{name} bought a tile."), tr("You bought a tile.")
            case events.Bought(tile=new):
                sentences = bought
                facts["tiles"] = new
            case events.Showed(tile=tile):
                sentences = tr("{name} turned up {tile}."), tr("You turned up {tile}.")
                facts["tile"] = tile
            case events.BankerDrew(tile=tile):
                sentences = (
                    tr("{name} drew {tile}, making {total}."),
                    tr("You drew {tile}, making {total}."),
                )
                facts["tile"] = tile
            case events.Stood() if banking:
                sentences = tr("{name} stood on {total}."), tr("You stood on {total}.")
            case events.Stood():
                sentences = tr("{name} stood."), tr("You stood.")
            case events.Busted() if banking:
                sentences = tr("{name} went bust."), tr("You went bust.")
            case events.Busted(wager=wager):
                sentences = (
                    tr("{name} went bust and lost {wager}."),
                    tr("You went bust and lost {wager}."),
                )
                facts["wager"] = self._money.balance(wager)
            case events.TurnedUp(tiles=tiles):
                sentences = (
                    tr("{name} showed {tiles}: {total}."),
                    tr("You showed {tiles}: {total}."),
                )
                facts["tiles"] = listed(tiles)
            case _:
                return []
        return [self._say(event.seat, sentences, **facts)]
