"""A match in words, for the log, the screen reader and the `replay` command.

Events are told in the past tense, which reads as well for a seat named "You" as for any other.
"""

from twentyone_qt.engine import events
from twentyone_qt.engine.scoring import multiplier, shown_total, stake
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.standings import debts, places, ranking
from twentyone_qt.engine.view import Frame, View
from twentyone_qt.language import Money, listed, number, tr


class Narrator:
    """Tells what happens at one table."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._names = setup.names
        self._money = Money(setup.currency)

    def tell(self, frame: Frame) -> list[str]:
        """The sentences for an event. They name only the tiles that the frame holds."""
        event, view = frame
        match event:
            case None:
                return []
            case events.DrewForBank():
                return self._bank_draw(event)
            case events.RoundBegan(round_number, banker):
                sentence = tr("Round {round}: {name} took the bank.")
                return [sentence.format(round=number(round_number), name=self._names[banker])]
            case events.Settled():
                return [
                    tr("{name} — {result}").format(
                        name=self._names[seat], result=self.result(view, seat)
                    )
                    for seat in sorted(range(len(view.hands)), key=lambda s: s == view.banker)
                ]
        sentence = self._move(event, view)
        return [sentence] if sentence else []

    def result(self, view: View, seat: int) -> str:
        """One line of a settlement, like "20 beats 18: 15 × 9 = +135"."""
        assert view.outcome is not None
        outcome, tiles = view.outcome, view.hands[seat].size
        net = outcome.net[seat]
        sentence = {
            None: tr("At the bank: {net}"),
            Verdict.BUST: tr("Bust: {net}"),
            Verdict.LOWER: tr("{total} loses to {bank}: {net}"),
            Verdict.TIE: tr("{total} ties, the bank wins: {net}"),
            Verdict.HIGHER: tr("{total} beats {bank}: {stake} × {times} = {net}"),
            Verdict.BANKER_BUST: tr("{total} beats a bust: {stake} × {times} = {net}"),
            Verdict.DOUBLE_BLANK: tr("Double-blank 21: {stake} × {times} = {net}"),
        }[outcome.verdicts[seat]]
        if seat == view.banker and outcome.totals[seat] is None:
            sentence = tr("Bust at the bank: {net}")
        return sentence.format(
            total=number(outcome.totals[seat] or 0),
            bank=number(outcome.totals[view.banker] or 0),
            stake=self._money(stake(tiles, view.price, view.rules)),
            times=number(multiplier(tiles)),
            net=self._money.signed(net),
        )

    def winners(self, chips: tuple[int, ...]) -> str:
        first = [name for name, place in zip(self._names, places(chips), strict=True) if place == 1]
        sentence = tr("{names} won the match") if len(first) == 1 else tr("{names} shared the win")
        return sentence.format(names=listed(first))

    def standings(self, chips: tuple[int, ...]) -> list[str]:
        return [
            tr("{place}. {name}: {chips}").format(
                place=number(place), name=self._names[seat], chips=self._money.balance(chips[seat])
            )
            for place, seat in ranking(chips)
        ]

    def owed(self, chips: tuple[int, ...]) -> list[str]:
        return [
            tr("{amount} from {debtor} to {creditor}").format(
                debtor=self._names[debtor],
                creditor=self._names[creditor],
                amount=self._money.balance(amount),
            )
            for debtor, creditor, amount in debts(chips, self._setup.starting_chips)
        ] or [tr("Nobody owes anything.")]

    def _bank_draw(self, event: events.DrewForBank) -> list[str]:
        draws = [
            tr("{name} drew {tile}.").format(name=self._names[seat], tile=tile)
            for seat, tile in enumerate(event.tiles)
        ]
        result = tr("The first bank went to {name}.").format(name=self._names[event.banker])
        return [*draws, result]

    def _move(self, event: events.SeatEvent, view: View) -> str:
        hand, banking = view.hands[event.seat], event.seat == view.banker
        facts: dict[str, object] = {"name": self._names[event.seat]}
        if hand.seen_whole:
            facts["total"] = number(shown_total(hand.seen, view.rules))
        match event:
            case events.Dealt() if hand.size == 2 and hand.seen_whole:
                sentence, facts["tiles"] = tr("{name} bought {tiles}."), listed(hand.seen)
            case events.Dealt() if hand.size == 2:
                sentence = tr("{name} bought two tiles.")
            case events.Bought(tile=None):
                sentence = tr("{name} bought a tile.")
            case events.Bought(tile=tile):
                sentence, facts["tiles"] = tr("{name} bought {tiles}."), tile
            case events.Showed(tile=tile):
                sentence, facts["tile"] = tr("{name} turned up {tile}."), tile
            case events.BankerDrew(tile=tile):
                sentence, facts["tile"] = tr("{name} drew {tile}, making {total}."), tile
            case events.Stood() if banking:
                sentence = tr("{name} stood on {total}.")
            case events.Stood():
                sentence = tr("{name} stood.")
            case events.Busted() if banking:
                sentence = tr("{name} went bust.")
            case events.Busted(wager=wager):
                sentence = tr("{name} went bust and lost {wager}.")
                facts["wager"] = self._money.balance(wager)
            case events.TurnedUp(tiles=tiles):
                sentence, facts["tiles"] = tr("{name} showed {tiles}: {total}."), listed(tiles)
            case _:
                return ""
        return sentence.format(**facts)
