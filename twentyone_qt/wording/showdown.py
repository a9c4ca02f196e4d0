"""What is said in the middle of the table, and of each result."""

from twentyone_qt.engine.events import Judged
from twentyone_qt.engine.settlement import Verdict
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import Status, View
from twentyone_qt.language import number, tr
from twentyone_qt.wording.description import total_on_show

_LONG_HAND = 4


def headline(view: View, setup: Setup, seat: int) -> str:
    hand = view.hands[seat]
    if view.number == 0:
        theirs, yours = tr("{name} banks first"), tr("You bank first")
    elif seat == view.banker and view.outcome and not hand.size and len(view.hands) == 2:
        theirs = tr("{player} is bust, so {name} collects")
        yours = tr("{player} is bust, so you collect")
        if view.players[0] == setup.solo_seat:
            theirs = tr("You’re bust, so {name} collects")
    elif seat == view.banker and view.outcome and not hand.size:
        theirs = tr("Everyone’s bust, so {name} collects")
        yours = tr("Everyone’s bust, so you collect")
    elif seat == view.banker and view.outcome:
        theirs, yours = tr("{name} collects every wager"), tr("You collect every wager")
    elif hand.status is Status.BUST:
        theirs, yours = tr("{name} is bust"), tr("You’re bust")
    elif judged := view.verdict_on(seat):
        theirs, yours = _verdict(judged, hand.size, setup.solo_seat == view.banker)
    elif view.turn is None and seat != view.banker:
        theirs, yours = tr("{name} shows…"), tr("You show…")
    elif hand.status is Status.STOOD:
        theirs, yours = tr("{name} stands"), tr("You stand")
    elif seat == view.banker:
        theirs, yours = tr("{name} plays the bank"), tr("You play the bank")
    else:
        theirs, yours = tr("{name}’s turn"), tr("Your turn, {name}")
    sentence = yours if seat == setup.solo_seat else theirs
    player = setup.names[view.players[0]]
    return sentence.format(name=setup.names[seat], player=player, tiles=number(hand.size))


def _verdict(judged: Judged, tiles: int, you_bank: bool) -> tuple[str, str]:
    """Two forms of a verdict's sentence: about somebody else's hand, and about your own."""
    if judged.verdict is Verdict.DOUBLE_BLANK:
        return tr("Double-blank 21 for {name}!"), tr("Double-blank 21!")
    if judged.verdict.wins and tiles >= _LONG_HAND:
        return tr("{name} wins on {tiles} tile(s)!", "", tiles), tr(
            "You win on {tiles} tile(s)!", "", tiles
        )
    if judged.verdict.wins:
        theirs = tr("{name} beats you") if you_bank else tr("{name} beats the bank")
        return theirs, tr("You beat the bank")
    if judged.verdict is Verdict.TIE:
        tie = tr("A tie goes to the bank")
        return tr("A tie goes to you") if you_bank else tie, tie
    theirs = tr("You beat {name}") if you_bank else tr("The bank beats {name}")
    return theirs, tr("The bank beats you")


def comparison(view: View, judged: Judged) -> str:
    sentence = {
        Verdict.BUST: tr("Bust"),
        Verdict.LOWER: tr("{total} loses to {bank}"),
        Verdict.TIE: tr("Tie at {total}"),
        Verdict.HIGHER: tr("{total} beats {bank}"),
        Verdict.BANKER_BUST: tr("{total} beats a bust"),
        Verdict.DOUBLE_BLANK: tr("Double-blank 21"),
    }[judged.verdict]
    total, bank = (number(total_on_show(view, seat) or 0) for seat in (judged.seat, view.banker))
    return sentence.format(total=total, bank=bank)
