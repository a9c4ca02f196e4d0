"""The coach's advice, in words."""

from twentyone_qt.ai.coach.advice import Advice
from twentyone_qt.ai.coach.certainty import LOST, WON
from twentyone_qt.engine.actions import STAND, Action, Show
from twentyone_qt.engine.setup import Setup
from twentyone_qt.engine.view import View
from twentyone_qt.language import Money, Sentence, isolated, percent, tr
from twentyone_qt.wording.reasons import reason

_LEAST_SHOWN = 0.01


def _about(action: Action, view: View, buy: str, draw: str, stand: str, show: str) -> str:
    """Pick the sentence that fits an action: `buy`, `draw`, `stand` or `show`."""
    if isinstance(action, Show):
        return Sentence(show.replace("{tile}", isolated(str(action.tile))))
    return stand if action == STAND else draw if view.banking else buy


def action_name(action: Action, view: View) -> str:
    return _about(action, view, tr("Buy"), tr("Draw"), tr("Stand"), tr("Turn up {tile}"))


def hint(advice: Advice, setup: Setup) -> str:
    """The whole hint: the best action, why, and what each is worth."""
    return f"{best_move(advice)} {reason(advice, setup)}\n{worth(advice, Money(setup.currency))}"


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
    """The line on a move's button that says what the move is worth, shown with a hint."""
    sentence = tr("Average result of this round: {figure}")
    if advice.chances:
        sentence = tr("{figure} to win the match")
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


def verdict_on(advice: Advice, action: Action) -> str:
    """A sentence that says whether a puzzle's answer was right, and which move was best."""
    view = advice.view
    if advice.cost(action):
        return tr("Wrong. {judgement}").format(judgement=better_move(advice))
    if len(advice.as_good_as_best) > 1:
        return tr("Fine: it is too close to call.")
    buy, draw = tr("Right! Buying is best."), tr("Right! Drawing is best.")
    return _about(action, view, buy, draw, tr("Right! Standing is best."), "")


def better_move(advice: Advice) -> str:
    buy, draw = tr("Buying was better."), tr("Drawing was better.")
    return _about(advice.best, advice.view, buy, draw, tr("Standing was better."), "")


def move_made(action: Action, view: View) -> str:
    return _about(
        action, view, tr("You bought a tile."), tr("You drew a tile."), tr("You stood."), ""
    )


def anyway(action: Action, view: View) -> str:
    """The label of the button that goes ahead after a warning, such as "Stand anyway"."""
    return _about(action, view, tr("Buy anyway"), tr("Draw anyway"), tr("Stand anyway"), "")
