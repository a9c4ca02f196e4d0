"""The coach's advice, in words."""

from twentyone_qt.ai import odds
from twentyone_qt.ai.advice import Advice
from twentyone_qt.ai.certainty import LOST, WON
from twentyone_qt.ai.reasons import Reason, reason_for, standing_wins
from twentyone_qt.engine.actions import DRAW, STAND, Action, Show
from twentyone_qt.engine.scoring import payout, shown_total
from twentyone_qt.engine.view import View
from twentyone_qt.language import Money, Sentence, isolated, number, percent, tr

_NEXT_TO_NOTHING = 0.03
_LEAST_SHOWN = 0.01


def _about(action: Action, view: View, buy: str, draw: str, stand: str, show: str) -> str:
    """The one of four sentences that fits an action."""
    if isinstance(action, Show):
        return Sentence(show.replace("{tile}", isolated(str(action.tile))))
    return stand if action == STAND else draw if view.banking else buy


def action_name(action: Action, view: View) -> str:
    return _about(action, view, tr("Buy"), tr("Draw"), tr("Stand"), tr("Turn up {tile}"))


def hint(advice: Advice, money: Money) -> str:
    """The whole hint: the best action, why, and what each is worth."""
    return f"{best_move(advice)} {reason(advice, money)}\n{worth(advice, money)}"


def best_move(advice: Advice) -> str:
    if len(advice.values) == 1:
        return tr("You have to stand.")
    if len(advice.recommended) == len(advice.values):
        return tr("Too close to call: take your pick.")
    return _about(
        advice.best,
        advice.view,
        tr("I’d buy."),
        tr("I’d draw."),
        tr("I’d stand."),
        tr("I’d turn up {tile}."),
    )


def worth_of(advice: Advice, action: Action, money: Money) -> str:
    """The line on a move's button, once the coach has spoken."""
    sentence = tr("{figure} to win the match") if advice.chances else tr("{figure} on average")
    return sentence.format(figure=figure(advice, action, money))


def figure(advice: Advice, action: Action, money: Money) -> str:
    """What an action is worth: the chance of winning the match, or chips if they are the aim."""
    if advice.chances is None:
        return money.signed(advice.values[action], decimals(advice.view))
    spread = max(advice.chances.values()) - min(advice.chances.values())
    places = 0 if spread >= 0.02 or not spread else 1 if spread >= 0.002 else 2
    return chance_text(advice.chances[action], places)


def chance_text(chance: float, places: int = 0) -> str:
    """A chance as a percentage. Only what is certain is 0% or 100%."""
    if chance in (LOST, WON):
        return percent(chance)
    if chance < _LEAST_SHOWN:
        return tr("under {share}").format(share=percent(_LEAST_SHOWN))
    if chance > 1 - _LEAST_SHOWN:
        return tr("over {share}").format(share=percent(1 - _LEAST_SHOWN))
    return percent(chance, places)


def worth(advice: Advice, money: Money) -> str:
    options = "; ".join(
        tr("{title}: {figure}").format(
            title=action_name(action, advice.view), figure=figure(advice, action, money)
        )
        for action in advice.values
    )
    if advice.chances:
        return tr("Chance of winning the match — {options}.").format(options=options)
    if advice.estimated:
        return tr("Estimated worth — {options}.").format(options=options)
    return tr("Worth on average — {options}.").format(options=options)


def decimals(view: View) -> int:
    return 1 if view.price < 10 else 0


def reason(advice: Advice, money: Money) -> str:
    view = advice.view
    if view.shows:
        if len(advice.as_good_as_best) == len(view.legal):
            return tr("Whichever tile the banker sees, your prospects are about the same.")
        hardest = tr("{tile} leaves the banker the hardest guess about your total.")
        return _about(advice.best, view, "", "", "", hardest)
    if DRAW not in view.legal:
        return tr("A hand holds nine tiles at most.")
    return _sentence_for(reason_for(advice), advice).format(
        busting=number(len(odds.busting(view))),
        lowering=number(len(odds.lowering(view))),
        helping=number(len(odds.helping(view))),
        unseen=number(len(view.unseen)),
        total=number(shown_total(view.own.seen, view.rules)),
        now=money(payout(view.own.size, view.price, view.rules)),
        then=money(payout(view.own.size + 1, view.price, view.rules)),
        share=percent(standing_wins(advice)),
    )


def _sentence_for(why: Reason, advice: Advice) -> str:
    hopeless = standing_wins(advice) < _NEXT_TO_NOTHING
    match why:
        case Reason.SCORE_NEEDS_MORE | Reason.SCORE_IS_ENOUGH:
            return _about_the_score(advice)
        case Reason.NO_RISK if not advice.view.banking:
            return tr("No tile can bust you, and one more lifts a win from {now} to {then}.")
        case Reason.NO_RISK if hopeless:
            return tr("No tile can bust you, and {total} would almost surely lose.")
        case Reason.NO_RISK:
            return tr("No tile can bust you, and {total} wins only about {share} of the time.")
        case Reason.STANDING_LOSES if hopeless:
            return tr("Standing on {total} would almost surely lose.")
        case Reason.STANDING_WINS if standing_wins(advice) > 1 - _NEXT_TO_NOTHING:
            return tr("Standing on {total} would almost surely win the hand.")
    return {
        Reason.STANDING_CANNOT_LOSE: tr("Standing cannot lose the match."),
        Reason.STANDING_CANNOT_WIN: tr("Standing cannot win the match."),
        Reason.TOO_CLOSE: tr("The risk and the reward just about cancel out."),
        Reason.STANDING_LOSES: tr(
            "Standing on {total} wins the hand only about {share} of the time."
        ),
        Reason.BIGGER_WIN: tr("One more tile lifts a win from {now} to {then}."),
        Reason.MANY_HELP: tr("Of {unseen} unseen tiles, {helping} would raise your total."),
        Reason.UNBEATABLE: tr("Nothing beats your double-blank 21, and a fourth tile gives it up."),
        Reason.MOST_LOWER: tr("Of {unseen} unseen tiles, {lowering} would lower your total."),
        Reason.STANDING_WINS: tr(
            "Standing on {total} already wins the hand about {share} of the time."
        ),
        Reason.MOST_BUST: tr("Of {unseen} unseen tiles, {busting} would bust you."),
        Reason.FEW_HELP: tr("Of {unseen} unseen tiles, only {helping} would help you."),
    }[why]


def _about_the_score(advice: Advice) -> str:
    """Why the best move for coming first is not the best for chips, even at a level score."""
    if advice.view.banking:
        return tr("To come first, it matters more whom you beat than how much you collect.")
    if advice.best == DRAW:
        return tr("To come first, a bigger win than {now} is worth the risk.")
    if standing_wins(advice) < 0.5:
        return tr("To come first, it is better to keep a loss small.")
    return tr("To come first, a safe win matters more than a big one.")


def judgement(advice: Advice, action: Action, money: Money) -> str:
    """How a choice compares with the best."""
    view = advice.view
    if advice.cost(action):
        return _mistake(advice, action, money)
    if len(advice.as_good_as_best) == len(advice.values) > 1:
        return tr("Fine: it is too close to call.")
    return _about(
        action,
        view,
        tr("Right! Buying is best."),
        tr("Right! Drawing is best."),
        tr("Right! Standing is best."),
        tr("Right! That is a good tile to turn up."),
    )


def _mistake(advice: Advice, action: Action, money: Money) -> str:
    view, cost = advice.view, advice.cost(action)
    if advice.chance_per_chip:
        best, other = (figure(advice, one, money) for one in (advice.best, action))
        if best == other:
            return tr("That lowers your chance of winning.")
        return _about(
            action,
            view,
            tr("Buying cuts your chance of winning from {best} to {other}."),
            tr("Drawing cuts your chance of winning from {best} to {other}."),
            tr("Standing cuts your chance of winning from {best} to {other}."),
            tr("Turning up {tile} cuts your chance of winning from {best} to {other}."),
        ).format(best=best, other=other)
    return _about(
        action,
        view,
        tr("Buying gives away about {cost}."),
        tr("Drawing gives away about {cost}."),
        tr("Standing gives away about {cost}."),
        tr("Turning up {tile} gives away about {cost}."),
    ).format(cost=money.balance(cost, decimals(view) if cost >= 0.1 else 2))


def anyway(action: Action, view: View) -> str:
    """The label of the button that goes ahead after a warning, such as "Stand anyway"."""
    return _about(action, view, tr("Buy anyway"), tr("Draw anyway"), tr("Stand anyway"), "")
