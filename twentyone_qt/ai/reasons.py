"""Which fact decides between taking a tile and standing. Each reason supports only one choice."""

from enum import Enum, auto

from twentyone_qt.ai import odds
from twentyone_qt.ai.advice import Advice
from twentyone_qt.ai.certainty import LOST, WON
from twentyone_qt.engine.actions import DRAW, STAND
from twentyone_qt.engine.scoring import is_double_blank_21, payout
from twentyone_qt.engine.view import Status


class Reason(Enum):
    """Why the coach advises what it does."""

    TOO_CLOSE = auto()
    # For taking a tile.
    STANDING_CANNOT_WIN = auto()
    SCORE_NEEDS_MORE = auto()
    NO_RISK = auto()
    STANDING_LOSES = auto()
    BIGGER_WIN = auto()
    MANY_HELP = auto()
    # For standing.
    STANDING_CANNOT_LOSE = auto()
    SCORE_IS_ENOUGH = auto()
    UNBEATABLE = auto()
    MOST_LOWER = auto()
    STANDING_WINS = auto()
    MOST_BUST = auto()
    FEW_HELP = auto()


def reason_for(advice: Advice) -> Reason:
    """The reason for the best of drawing and standing."""
    view, best = advice.view, advice.best
    if advice.chances and advice.chances[STAND] == WON != advice.chances[DRAW]:
        return Reason.STANDING_CANNOT_LOSE
    if advice.chances and advice.chances[STAND] == LOST != advice.chances[DRAW]:
        return Reason.STANDING_CANNOT_WIN
    if len(advice.recommended) > 1:
        return Reason.TOO_CLOSE
    if score_changes_the_move(advice):
        return Reason.SCORE_NEEDS_MORE if best == DRAW else Reason.SCORE_IS_ENOUGH
    busting, lowering, half = (
        len(odds.busting(view)),
        len(odds.lowering(view)),
        len(view.unseen) / 2,
    )
    usually_wins = standing_wins(advice) >= 0.5
    if best == DRAW:
        if not usually_wins:
            return Reason.STANDING_LOSES if busting else Reason.NO_RISK
        return (
            Reason.MANY_HELP if view.banking else Reason.BIGGER_WIN if busting else Reason.NO_RISK
        )
    if not view.banking and is_double_blank_21(view.own.seen, view.rules):
        return Reason.UNBEATABLE
    if lowering > half:
        return Reason.MOST_LOWER
    if usually_wins:
        return Reason.STANDING_WINS
    return Reason.MOST_BUST if busting > half else Reason.FEW_HELP


def score_changes_the_move(advice: Advice) -> bool:
    """Whether the best move would be a mistake if the aim were chips."""
    return advice.chips_cost(advice.best) > 0


def standing_wins(advice: Advice) -> float:
    """How often standing wins. For a banker, each hand counts by what is at stake on it."""
    view = advice.view
    winning = payout(view.own.size, view.price, view.rules)
    if view.banking:
        played = (hand for hand in view.hands if hand.status is not Status.IN_PLAY)
        winning = sum(hand.size for hand in played) * view.price
    return min(max(1 - (winning - advice.values[STAND]) / odds.at_stake(view), 0), 1)
