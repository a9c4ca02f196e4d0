"""Picks the reason that the coach gives for drawing or standing. Each supports only one move."""

from enum import Enum, auto

from twentyone_qt.ai.coach import odds
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.certainty import LOST, WON
from twentyone_qt.ai.players import habits
from twentyone_qt.ai.players.heuristics import BEGINNERS_STOP, USUAL_STOP
from twentyone_qt.engine.actions import DRAW, STAND, Action
from twentyone_qt.engine.scoring import is_double_blank_21, payout, total
from twentyone_qt.engine.view import Status, View

_LOWEST_COUNTER = 14
"""The lowest total worth standing on against any habit (`tests/benchmarks/counters.py`)."""
_FAR = 0.12
"""A clear mistake costs at least this share of the chips at stake: thrice the widest margin."""
_PLAIN_CHANCE, _PLAIN_CHIPS = 0.02, 0.5
"""A clear mistake must also cost this chance of coming first, or this share of the stake.

Both were chosen by judgement.
"""


class Reason(Enum):
    """Why the coach advises what it does."""

    TOO_CLOSE = auto()
    # For taking a tile, and plain to see.
    WIN_IS_TOO_SMALL = auto()
    NO_RISK = auto()
    FEW_BUST = auto()
    TOTAL_IS_LOW = auto()
    # For standing, and plain to see.
    LOSS_IS_SAFE = auto()
    WIN_IS_ENOUGH = auto()
    HABIT = auto()
    UNBEATABLE = auto()
    MOST_HURT = auto()
    # For taking a tile, by the coach's working.
    STANDING_CANNOT_WIN = auto()
    SCORE_NEEDS_MORE = auto()
    STANDING_LOSES = auto()
    BIGGER_WIN = auto()
    MANY_HELP = auto()
    # For standing, by the coach's working.
    STANDING_CANNOT_LOSE = auto()
    SCORE_IS_ENOUGH = auto()
    STANDING_WINS = auto()
    FEW_HELP = auto()


ABOUT_THE_SCORE = (Reason.WIN_IS_TOO_SMALL, Reason.LOSS_IS_SAFE, Reason.WIN_IS_ENOUGH)
_CERTAIN = (Reason.STANDING_CANNOT_WIN, Reason.STANDING_CANNOT_LOSE)


def reason_for(advice: Advice) -> Reason:
    """The reason that the coach gives for its choice between drawing and standing."""
    best = advice.best
    if len(advice.recommended) > 1:
        return Reason.TOO_CLOSE
    plain = plain_reason(advice.view, best)
    if plain in ABOUT_THE_SCORE:
        if advice.chances and advice.chances[DRAW] != advice.chances[STAND]:
            return plain
        plain = None  # The match is decided, whichever move is made.
    if advice.chances and advice.chances[STAND] == WON != advice.chances[DRAW]:
        return Reason.STANDING_CANNOT_LOSE
    if advice.chances and advice.chances[STAND] == LOST != advice.chances[DRAW]:
        return Reason.STANDING_CANNOT_WIN
    if score_changes_the_move(advice):
        return Reason.SCORE_NEEDS_MORE if best == DRAW else Reason.SCORE_IS_ENOUGH
    if plain:
        return plain
    usually_wins = standing_wins(advice) >= 0.5
    if best == STAND:
        return Reason.STANDING_WINS if usually_wins else Reason.FEW_HELP
    if not usually_wins:
        return Reason.STANDING_LOSES
    return Reason.MANY_HELP if advice.view.banking else Reason.BIGGER_WIN


def plain_reason(view: View, move: Action) -> Reason | None:
    """A reason for a move that a person could see on the table, or None if there is none."""
    return _for_drawing(view) if move == DRAW else _for_standing(view)


def is_clear(advice: Advice) -> bool:
    """Whether the worse of drawing and standing is far worse, for a reason that is plain to see."""
    view, best = advice.view, advice.best
    if view.shows or len(view.legal) == 1:
        return False
    other, stake = STAND if best == DRAW else DRAW, odds.at_stake(view)
    is_far = advice.cost(other) >= _FAR * stake
    if advice.chances and advice.chances[best] - advice.chances[other] < _PLAIN_CHANCE:
        is_far &= advice.chips_cost(other) >= _PLAIN_CHIPS * stake
    # The coach prefers a reason that is certain, but the move is still plain to see.
    plain = plain_reason(view, best)
    return is_far and plain is not None and reason_for(advice) in (plain, *_CERTAIN)


def is_clear_mistake(advice: Advice, action: Action) -> bool:
    """Whether an action is far worse than the best, for a reason that the player could see.

    A player may not know a character's habit yet, so overlooking one is never a clear mistake.
    """
    if action == advice.best or not is_clear(advice):
        return False
    why = reason_for(advice)
    if action == STAND and why not in (*ABOUT_THE_SCORE, *_CERTAIN):
        return not _looks_like_a_stand(advice.view)
    return why is not Reason.HABIT


def _looks_like_a_stand(view: View) -> bool:
    """Whether the game's own tips suggest standing: against a habit, or if most tiles hurt."""
    if (total(view.own.seen, view.rules) or 0) < _LOWEST_COUNTER:
        return False
    return habits.at_work(view) is not None or (bool(odds.busting(view)) and _two_thirds_hurt(view))


def _hurting(view: View) -> int:
    """How many of the unseen tiles would bust the viewer, or lower their total."""
    return len(odds.busting(view)) + len(odds.lowering(view))


def _two_thirds_hurt(view: View) -> bool:
    return _hurting(view) >= 2 * len(view.unseen) / 3


def _for_drawing(view: View) -> Reason | None:
    won = odds.finish_after(view, view.own.size, wins=True)
    if won and won.lead < 0:
        return Reason.WIN_IS_TOO_SMALL
    busting = len(odds.busting(view))
    is_low = (total(view.own.seen, view.rules) or 0) < BEGINNERS_STOP
    # A banker gains nothing by a longer hand, and nor does a player for whom any win will do.
    if view.banking or (won and won.lead > 0):
        return Reason.TOTAL_IS_LOW if is_low else None
    if busting <= len(view.unseen) / 2:
        return Reason.FEW_BUST if busting else Reason.NO_RISK
    return Reason.TOTAL_IS_LOW if is_low else None


def _for_standing(view: View) -> Reason | None:
    lost, won = (odds.finish_after(view, view.own.size, wins=wins) for wins in (False, True))
    if lost and lost.lead > 0:
        return Reason.LOSS_IS_SAFE
    if not view.banking and is_double_blank_21(view.own.seen, view.rules):
        return Reason.UNBEATABLE
    if habits.at_work(view) is not None and (total(view.own.seen, view.rules) or 0) < USUAL_STOP:
        return Reason.HABIT
    if won and won.lead > 0 and _hurting(view) > len(view.unseen) / 2:
        return Reason.WIN_IS_ENOUGH
    return Reason.MOST_HURT if _two_thirds_hurt(view) else None


def score_changes_the_move(advice: Advice) -> bool:
    """Whether the best move would be a mistake if the aim were chips."""
    return advice.chips_cost(advice.best) > 0


def standing_wins(advice: Advice) -> float:
    """The chance that standing wins. For a banker, each hand is weighted by its chips at stake."""
    view = advice.view
    winning = payout(view.own.size, view.price, view.rules)
    if view.banking:
        played = (hand for hand in view.hands if hand.status is not Status.IN_PLAY)
        winning = sum(hand.size for hand in played) * view.price
    return min(max(1 - (winning - advice.values[STAND]) / odds.at_stake(view), 0), 1)
