"""How the table stands, in words. Everything comes from one viewer's view."""

from twentyone_qt.ai.coach.odds import busting
from twentyone_qt.engine.rules import HIDDEN_TILES, TARGET
from twentyone_qt.engine.scoring import (
    is_double_blank_21,
    longest_win,
    payout,
    shown_total,
    totals,
)
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import Status, View
from twentyone_qt.language import Money, number, tr


def pay_table(setup: Setup) -> list[tuple[str, str, str]]:
    """The rows of the pay table: headings, then tiles, wager and payout for each size of hand."""
    money = Money(setup.currency)
    price = setup.tile_price
    return [(tr("Tiles"), tr("Wager"), tr("A win pays"))] + [
        (number(tiles), money(tiles * price), money(payout(tiles, price, setup.rules)))
        for tiles in range(HIDDEN_TILES, longest_win(setup.rules) + 1)
    ]


def round_text(view: View, setup: Setup) -> tuple[str, str]:
    """The title and detail of the table's heading: which round it is, and who banks next."""
    left = setup.rounds - view.number
    if view.number == 0:
        detail = tr("{count} round(s) to play", "", left).format(count=number(left))
        return tr("Who banks first?"), detail
    title = tr("Round {round} of {count}")
    detail = tr("The last round")
    if left:
        yours = view.next_banker == setup.solo_seat
        detail = tr("You bank next") if yours else tr("{name} banks next")
    return (
        title.format(round=number(view.number), count=number(setup.rounds)),
        detail.format(name=setup.names[view.next_banker]),
    )


def score_text(view: View, setup: Setup) -> str:
    """A line on the acting seat's gap to its best rival, in the last rotation, if aiming to win."""
    seat = view.turn
    if seat is None or view.rounds_left is None or view.rounds_left >= len(view.hands):
        return ""
    if view.hands[seat].status is not Status.IN_PLAY:
        return ""
    chips = view.chips_with_wagers
    rival = max((other for other in range(len(chips)) if other != seat), key=chips.__getitem__)
    lead = chips[seat] - chips[rival]
    sentence = tr("Chips plus wagers: level with {name}")
    if lead > 0:
        sentence = tr("Chips plus wagers: {gap} ahead of {name}")
    elif lead < 0:
        sentence = tr("Chips plus wagers: {gap} behind {name}")
    return sentence.format(gap=Money(setup.currency)(abs(lead)), name=setup.names[rival])


def lead_text(lead: int, money: Money) -> str:
    if not lead:
        return tr("level")
    return (tr("{gap} ahead") if lead > 0 else tr("{gap} behind")).format(gap=money(abs(lead)))


def total_on_show(view: View, seat: int) -> int | None:
    """The total to show beside a hand, or None if the viewer cannot see all of its tiles."""
    hand = view.hands[seat]
    if not hand.seen_whole:
        return None
    # In the draw for the bank, a blank is 0.
    return shown_total(hand.seen, view.rules) if view.number else hand.seen[0].pips


def counts_text(view: View) -> str:
    """The viewer's lowest and best counts, like "14 or 21"."""
    counts = totals(view.own.seen, view.rules)
    usable = [count for count in counts if count <= TARGET] or counts[:1]
    if len(usable) == 1:
        return number(usable[0])
    return tr("{low} or {high}").format(low=number(usable[0]), high=number(usable[-1]))


def drawing_text(view: View, money: Money) -> str:
    """The line on the Buy or Draw button: how many tiles bust, and what a player's win pays."""
    count = len(busting(view))
    risk = tr("{count} of {unseen} tiles bust", "", count) if count else tr("No tile busts")
    risk = risk.format(count=number(count), unseen=number(len(view.unseen)))
    if view.banking or count == len(view.unseen):
        return risk
    return f"{risk} · {_pay_text(view, view.own.size + 1, money)}"


def standing_text(view: View, money: Money) -> str:
    """The line on the Stand button: what a win would pay, and for the banker what a loss costs."""
    if not view.banking:
        if is_double_blank_21(view.own.seen, view.rules):
            unbeatable = tr("Unbeatable")
            return f"{unbeatable} · {_pay_text(view, view.own.size, money)}"
        return _pay_text(view, view.own.size, money)
    standing = [hand for hand in view.hands if hand.wager]
    sentence = tr("Collect up to {wagers} · pay up to {payouts}")
    if len(standing) == 1:
        sentence = tr("A win collects {wagers} · a loss pays {payouts}")
    return sentence.format(
        wagers=money(sum(hand.wager for hand in standing)),
        payouts=money(sum(payout(hand.size, view.price, view.rules) for hand in standing)),
    )


def _pay_text(view: View, tiles: int, money: Money) -> str:
    return tr("A win pays {amount}").format(amount=money(payout(tiles, view.price, view.rules)))


def describe_tiles(view: View, seat: int) -> list[str]:
    """A name for each tile of a hand, from left to right."""
    hand = view.hands[seat]
    names = {view.busting_tile(seat): tr("{tile}, which bust the hand")}
    return [names.get(tile, tr("{tile}, face up")).format(tile=tile) for tile in hand.shown] + [
        tr("{tile}, hidden from the others").format(tile=tile) if tile else tr("face-down tile")
        for tile in hand.hidden
    ]


def describe_seat(view: View, setup: Setup, seat: int) -> str:
    money, hand = Money(setup.currency), view.hands[seat]
    sentence = tr("{name}, the banker, {chips}.") if seat == view.banker else tr("{name}, {chips}.")
    parts = [sentence.format(name=setup.names[seat], chips=money.balance(view.chips[seat]))]
    if hand.wager:
        parts.append(tr("Wager {amount}.").format(amount=money(hand.wager)))
    if hand.seen_whole and view.number:
        parts.append(tr("Total {total}.").format(total=number(shown_total(hand.seen, view.rules))))
    if view.outcome:
        parts.append(tr("Result {amount}.").format(amount=money.signed(view.outcome.net[seat])))
    elif hand.status is not Status.IN_PLAY:
        parts.append(tr("Bust.") if hand.status is Status.BUST else tr("Stood."))
    elif view.turn == seat:
        parts.append(tr("To play."))
    return " ".join(parts)


def describe_own_hand(view: View, setup: Setup) -> list[str]:
    """The lines that tell a screen reader the viewer's total and choices, or the round's result."""
    if view.viewer is None or view.number == 0:
        return []
    line = tr("{title}: {figure}")
    if view.outcome:
        net = Money(setup.currency).signed(view.outcome.net[view.viewer])
        return [line.format(title=tr("Your round"), figure=net)]
    if not view.own.size:
        return []
    lines = [line.format(title=tr("Your total"), figure=counts_text(view))]
    lines += filter(None, [score_text(view, setup)])
    for key, show in enumerate(view.shows, 1):
        lines.append(tr("{key} turns up {tile}").format(key=key, tile=show.tile))
    return lines


def describe_table(view: View, setup: Setup) -> list[str]:
    lines = list(round_text(view, setup))
    for seat in range(len(view.hands)):
        lines += [describe_seat(view, setup, seat), *describe_tiles(view, seat)]
    return lines + describe_own_hand(view, setup)
