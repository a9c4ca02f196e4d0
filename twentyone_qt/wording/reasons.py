"""The one reason for the coach's move, in words."""

from twentyone_qt.ai.coach import odds
from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.reasons import ABOUT_THE_SCORE, Reason, reason_for, standing_wins
from twentyone_qt.ai.players import habits
from twentyone_qt.engine.actions import DRAW, Show
from twentyone_qt.engine.scoring import payout, shown_total
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import View
from twentyone_qt.language import Money, number, percent, tr

_NEXT_TO_NOTHING = 0.03


def reason(advice: Advice, setup: Setup) -> str:
    view, money = advice.view, Money(setup.currency)
    if isinstance(best := advice.best, Show):
        if len(advice.as_good_as_best) == len(view.legal):
            return tr("Whichever tile the banker sees, your prospects are about the same.")
        hardest = tr("{tile} leaves the banker the hardest guess about your total.")
        return hardest.format(tile=best.tile)
    if DRAW not in view.legal:
        return tr("A hand holds nine tiles at most.")
    why = reason_for(advice)
    facts = {
        "busting": number(len(odds.busting(view))),
        "hurting": number(len(odds.busting(view)) + len(odds.lowering(view))),
        "helping": number(len(odds.helping(view))),
        "unseen": number(len(view.unseen)),
        "total": number(shown_total(view.own.seen, view.rules)),
        "now": money(payout(view.own.size, view.price, view.rules)),
        "then": money(payout(view.own.size + 1, view.price, view.rules)),
        "share": percent(min(max(standing_wins(advice), 0.01), 0.99)),
    }
    finish = odds.finish_after(view, view.own.size, wins=why is not Reason.LOSS_IS_SAFE)
    if finish and why in ABOUT_THE_SCORE:
        facts |= {"own": money(finish.chips), "other": money(finish.rivals_chips)}
        facts["name"] = setup.names[finish.rival]
    elif (seat := habits.at_work(view)) is not None:
        facts["name"] = setup.names[seat]
    return " ".join(sentence.format(**facts) for sentence in _sentences_for(why, advice))


def _sentences_for(why: Reason, advice: Advice) -> list[str]:
    view, wins = advice.view, standing_wins(advice)
    hurts = tr("Of {unseen} unseen tiles, {busting} would bust you.")
    if not odds.busting(view):
        hurts = tr("Of {unseen} unseen tiles, {hurting} would lower your total.")
    elif odds.lowering(view):
        hurts = tr("Of {unseen} unseen tiles, {hurting} would bust you or lower your total.")
    match why:
        case Reason.MOST_HURT:
            return [hurts]
        case Reason.WIN_IS_ENOUGH:
            enough = tr(
                "A win with these tiles is enough: you would end on {own}, and {name} on {other}."
            )
            return [enough, hurts]
        case Reason.WIN_IS_TOO_SMALL:
            short = tr(
                "Even a win with these tiles would leave you on {own}, and {name} on {other}."
            )
            return [_one_sentence(Reason.STANDING_CANNOT_WIN), short]
        case Reason.LOSS_IS_SAFE:
            safe = tr("Even if this hand loses, you end on {own}, and {name} on {other}.")
            return [_one_sentence(Reason.STANDING_CANNOT_LOSE), safe]
        case Reason.HABIT:
            return [_about_a_habit(view), hurts]
        case Reason.SCORE_NEEDS_MORE | Reason.SCORE_IS_ENOUGH:
            return [_about_coming_first(advice)]
        case Reason.TOTAL_IS_LOW if view.banking:
            return [tr("{total} is too low to stand on: a player who has stood usually has more.")]
        case Reason.STANDING_LOSES if wins < _NEXT_TO_NOTHING:
            return [tr("Standing on {total} would almost surely lose.")]
        case Reason.STANDING_WINS if wins > 1 - _NEXT_TO_NOTHING:
            return [tr("Standing on {total} would almost surely win the hand.")]
    return [_one_sentence(why)]


def _one_sentence(why: Reason) -> str:
    return {
        Reason.TOO_CLOSE: tr("The risk and the reward just about cancel out."),
        Reason.NO_RISK: tr("No tile can bust you, and one more lifts a win from {now} to {then}."),
        Reason.FEW_BUST: tr(
            "Of {unseen} unseen tiles, only {busting} would bust you, and one more tile lifts a "
            "win from {now} to {then}."
        ),
        Reason.TOTAL_IS_LOW: tr(
            "{total} is too low to stand on: the banker usually draws past it."
        ),
        Reason.UNBEATABLE: tr("Nothing beats your double-blank 21, and a fourth tile gives it up."),
        Reason.STANDING_CANNOT_WIN: tr("Standing cannot win the match."),
        Reason.STANDING_LOSES: tr(
            "Standing on {total} wins the hand only about {share} of the time."
        ),
        Reason.BIGGER_WIN: tr("One more tile lifts a win from {now} to {then}."),
        Reason.MANY_HELP: tr("Of {unseen} unseen tiles, {helping} would raise your total."),
        Reason.STANDING_CANNOT_LOSE: tr("Standing cannot lose the match."),
        Reason.STANDING_WINS: tr(
            "Standing on {total} already wins the hand about {share} of the time."
        ),
        Reason.FEW_HELP: tr("Of {unseen} unseen tiles, only {helping} would help you."),
    }[why]


def _about_a_habit(view: View) -> str:
    if view.banking:
        return tr("{name} kept the first two tiles, so {total} wins about {share} of the time.")
    habit = habits.habit_at(view, view.banker)
    assert habit
    return {
        True: tr(
            "{name}’s habit often leaves the bank low, so {total} wins about {share} of the time."
        ),
        False: tr(
            "{name}’s habit often busts the bank, so {total} wins about {share} of the time."
        ),
        None: tr(
            "{name}’s habit often leaves the bank low or bust, "
            "so {total} wins about {share} of the time."
        ),
    }[habit.stops_low]


def _about_coming_first(advice: Advice) -> str:
    """A sentence on why the best move for coming first differs from the best move for chips."""
    if advice.view.banking:
        return tr("To come first, it matters more whom you beat than how much you collect.")
    if advice.best == DRAW:
        return tr("To come first, a bigger win than {now} is worth the risk.")
    if standing_wins(advice) < 0.5:
        return tr("To come first, it is better to keep a loss small.")
    return tr("To come first, a safe win matters more than a big one.")
