"""A person's record, in words."""

from collections.abc import Mapping

from twentyone_qt.analysis.skill import RECENT_DECISIONS, SETTLED_DECISIONS, points_for
from twentyone_qt.engine.setup import LEVELS
from twentyone_qt.features.people.statistics import Career
from twentyone_qt.features.puzzles.words import days_in_a_row
from twentyone_qt.language import listed, number, percent, tr
from twentyone_qt.storage.accuracies import MatchAccuracy
from twentyone_qt.wording.terms import level_name


def record(career: Career, reviewed: Mapping[str, MatchAccuracy]) -> dict[str, str]:
    """Each figure of the record, by its heading."""
    figures = {
        tr("Matches won:"): number(career.won),
        tr("Matches lost:"): number(career.lost),
        tr("Unfinished:"): number(career.unfinished),
    }
    for level in LEVELS:
        won, played = career.record_against(level)
        if played:
            sentence = tr("won {won} of {count} match(es)", "", played)
            heading = tr("Against {level}:").format(level=level_name(level))
            figures[heading] = sentence.format(won=number(won), count=number(played))
    if accuracies := career.accuracies(reviewed):
        figures[tr("Accuracy, by the old coach:")] = listed(map(percent, accuracies))
    return figures


def personal_bests(career: Career, stars: tuple[int, int], streak: int) -> dict[str, str]:
    """`stars` has those earned and those that the tour has. `streak` is the best, in days."""
    tiles = tr("{count} tile(s)", "", career.longest_win).format(count=number(career.longest_win))
    earned, most = map(number, stars)
    return {
        tr("Longest winning hand:"): tiles if career.longest_win else "–",
        tr("Stars on the tour:"): tr("{number} of {count}").format(number=earned, count=most),
        tr("Daily puzzles:"): days_in_a_row(streak) if streak else "–",
    }


def rating_text(points: int | None, decisions: int) -> tuple[str, str]:
    """A rating and what it means or, with None, how far off the first one is."""
    if points is None:
        sentence = tr(
            "A rating measures your decisions, not your luck. It needs {needed} that were "
            "not easy, and so far you have made {count}."
        )
        return tr("No rating yet"), sentence.format(
            needed=number(SETTLED_DECISIONS), count=number(decisions)
        )
    meaning = tr(
        "It measures your last {count} or so decisions in matches, not your luck. "
        "The highest is {most}."
    )
    return (
        tr("Rating {points}").format(points=number(points)),
        meaning.format(count=number(min(decisions, RECENT_DECISIONS)), most=number(points_for(0))),
    )


def stars_text(earned: int, most: int) -> str:
    return tr("Stars: {earned} of {most}").format(earned=number(earned), most=number(most))
