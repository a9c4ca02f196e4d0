"""The coach's advice, in words."""

from twentyone_qt.ai import odds
from twentyone_qt.ai.advice import Advice
from twentyone_qt.engine.actions import DRAW, STAND, Action, Show
from twentyone_qt.engine.scoring import is_double_blank_21, payout, shown_total
from twentyone_qt.engine.view import Status, View
from twentyone_qt.language import Money, listed, number, percent, tr

_NEXT_TO_NOTHING = 0.03


def action_name(action: Action, view: View) -> str:
    if isinstance(action, Show):
        return tr("turn up {tile}").format(tile=action.tile)
    if action == STAND:
        return tr("stand")
    return tr("draw") if view.banking else tr("buy")


def hint(advice: Advice, money: Money) -> str:
    """The best action, what each is worth, and why."""
    return f"{verdict(advice)} {worth(advice, money)}\n{reason(advice, money)}"


def verdict(advice: Advice) -> str:
    good = [action_name(action, advice.view) for action in advice.as_good_as_best]
    if len(good) == len(advice.values) > 1:
        return tr("The choices are equally good.")
    sentence = tr("Best: {actions}.") if len(good) == 1 else tr("Equally good: {actions}.")
    return sentence.format(actions=listed(good))


def worth(advice: Advice, money: Money) -> str:
    options = "; ".join(
        f"{action_name(action, advice.view)}: {money.signed(value, decimals(advice.view))}"
        for action, value in advice.values.items()
    )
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
        return tr("That leaves the banker the hardest guess about your total.")
    if DRAW not in view.legal:
        return tr("A hand holds nine tiles at most.")
    busting, size = len(odds.busting(view)), view.own.size
    sentence = (
        _bankers_reason(advice, busting) if view.banking else _players_reason(advice, busting)
    )
    return sentence.format(
        busting=number(busting),
        unseen=number(len(view.unseen)),
        total=number(shown_total(view.own.seen, view.rules)),
        now=money(payout(size, view.price, view.rules)),
        then=money(payout(size + 1, view.price, view.rules)),
        share=percent(_share_won_by_standing(advice)) if view.banking else "",
    )


def _players_reason(advice: Advice, busting: int) -> str:
    if advice.best == DRAW:
        if not busting:
            return tr("No tile can bust you, and one more lifts a win from {now} to {then}.")
        return tr(
            "{busting} of the {unseen} tiles you can’t see would bust you, "
            "but one more tile lifts a win from {now} to {then}."
        )
    if is_double_blank_21(advice.view.own.seen, advice.view.rules):
        return tr("Nothing beats your double-blank 21, and a fourth tile gives it up.")
    if not busting:
        return tr("No tile can bust you, but most would spoil your {total}.")
    return tr(
        "{busting} of the {unseen} tiles you can’t see would bust you: "
        "too many to risk a win of {now} for one of {then}."
    )


def _bankers_reason(advice: Advice, busting: int) -> str:
    hopeless = _share_won_by_standing(advice) < _NEXT_TO_NOTHING
    if not busting:
        if hopeless:
            return tr("No tile can bust you, and {total} would almost surely lose.")
        return tr("No tile can bust you, and {total} beats about {share} of what they may hold.")
    if advice.best != DRAW:
        return tr(
            "{total} beats about {share} of what they may hold, "
            "and {busting} of the {unseen} tiles you can’t see would bust you."
        )
    if hopeless:
        return tr(
            "{busting} of the {unseen} tiles you can’t see would bust you, "
            "but {total} would almost surely lose."
        )
    return tr(
        "{busting} of the {unseen} tiles you can’t see would bust you, "
        "but {total} beats only about {share} of what they may hold."
    )


def _share_won_by_standing(advice: Advice) -> float:
    view = advice.view
    players = (hand for hand in view.hands if hand.status is not Status.IN_PLAY)
    winning_all = sum(hand.size for hand in players) * view.price
    return 1 - (winning_all - advice.values[STAND]) / odds.at_stake(view)


def judgement(advice: Advice, action: Action, money: Money) -> str:
    """How a choice compares with the best."""
    view, cost = advice.view, advice.cost(action)
    sentence = tr("To {action} gives away about {cost}; it is better to {best}.")
    return (sentence if cost else tr("To {action} is as good as anything.")).format(
        action=action_name(action, view),
        best=action_name(advice.best, view),
        cost=money.balance(cost, decimals(view)),
    )
