"""A person's record, in words."""

from twentyone_qt.analysis.skill import RECENT_DECISIONS, SETTLED_DECISIONS, points_for
from twentyone_qt.features.statistics.records import Career
from twentyone_qt.language import listed, number, percent, tr
from twentyone_qt.wording.terms import level_name


def record(career: Career) -> dict[str, str]:
    """A person's match statistics as texts, keyed by their headings."""
    figures = {
        tr("Matches won:"): number(career.won),
        tr("Matches lost:"): number(career.lost),
        tr("Unfinished:"): number(career.unfinished),
    }
    for level, (won, played) in career.against.items():
        sentence = tr("won {won} of {count} match(es)", "", played)
        heading = tr("Against {level}:").format(level=level_name(level))
        figures[heading] = sentence.format(won=number(won), count=number(played))
    if career.accuracies:
        figures[tr("Accuracy, by the old coach:")] = listed(map(percent, career.accuracies))
    return figures


def longest_win(career: Career) -> tuple[str, str]:
    tiles = tr("{count} tile(s)", "", career.longest_win).format(count=number(career.longest_win))
    return tr("Longest winning hand:"), tiles if career.longest_win else "–"


def rating_text(points: int | None, decisions: int) -> tuple[str, str]:
    """The heading and explanation of a rating or, for None, of why there is no rating yet."""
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
