"""How well a seat played a match, and how its tiles fell, in words."""

from math import sqrt

from twentyone_qt.analysis.review import Decision, Review
from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.rules import HIDDEN_TILES
from twentyone_qt.engine.scoring import payout, shown_total
from twentyone_qt.engine.setup import Setup
from twentyone_qt.language import number, percent, tr


def mistakes_text(review: Review) -> str:
    if count := len(review.clear_mistakes):
        return tr("{count} clear mistake(s)", "", count).format(count=number(count))
    return tr("No clear mistakes")


def clear_mistake_explained() -> str:
    return tr("A clear mistake is a much worse move, for a reason that you could see on the table.")


def close_calls_text(review: Review) -> str:
    """A sentence that counts the mistakes that were only close calls, or "" if there were none."""
    count = len(review.mistakes) - len(review.clear_mistakes)
    sentence = tr(
        "The coach would have chosen otherwise in {count} closer call(s). "
        "That only moves the rating in Statistics.",
        "",
        count,
    )
    return sentence.format(count=number(count)) if count else ""


def luck_text(setup: Setup, review: Review) -> str:
    """A sentence on the seat's luck. A figure would seem to add up to the result, but does not."""
    usual = 2 * payout(HIDDEN_TILES, setup.tile_price, setup.rules) * sqrt(setup.rounds)
    if abs(review.luck) < usual:
        return tr("The tiles were neither lucky nor unlucky.")
    return tr("The tiles were lucky.") if review.luck > 0 else tr("The tiles were unlucky.")


def grading_progress(done: int, total: int) -> str:
    return tr("The coach is going over the match… {share}").format(share=percent(done / total))


def praise_text(setup: Setup, play: Decision) -> str:
    view = play.advice.view
    sentence = tr("Best play: {name} stood on {total} in round {round}.")
    if play.action == DRAW:
        sentence = tr("Best play: {name} took a tile on {total} in round {round}.")
    return sentence.format(
        name=setup.names[view.turn or 0],
        total=number(shown_total(view.own.seen, view.rules)),
        round=number(play.turn.round),
    )
