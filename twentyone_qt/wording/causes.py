"""Why a match file was refused, in the chosen language.

The engine and the file's reader speak English, and know nothing of Qt. Their causes are matched
here, and whatever fills a gap is looked up in its turn.
"""

import re
from functools import cache

from twentyone_qt.language import later, translated

_CAUSES = (
    later("it is not a regular file"),
    later("it cannot be read: {cause}"),
    later("it is larger than 5 MB, which no match is"),
    later("it is not text in UTF-8 or UTF-16"),
    later("it is empty"),
    later("it is not a Twenty-One match"),
    later("it is not a Twenty-One match: its {field} is not {value}"),
    later("it is nested more deeply than any match"),
    later("it has format version {number}, which needs a newer Twenty-One"),
    later("there is no format version {number}"),
    later("it is truncated: it breaks off at {place}"),
    later("it is damaged at {place}"),
    later("the name of seat {number} is empty"),
    later("the name of seat {number} is longer than {count} characters"),
    later("the name of seat {number} has a line break or another control character"),
    later("the name of seat {number} is already taken by another seat"),
    later("seat {number} is a computer's, so it has no stand_in"),
    later("{field} must be from {low} to {high}, not {value}"),
    later("{field} must be from {low} to {high}"),
    later("{field} must be one of {choices}, not {value}"),
    later("{place}: {cause}"),
    later("the number of seats"),
    later("the {field} of seat {number}"),
    later("payout is 'wager' or 'price', not {value}"),
    later("{field} is true or false, not {value}"),
    later("{value} is not a house rule"),
    later("{value} is not an action; use draw, stand or show 2-5"),
    later("{value} is not a tile; tiles run from 0-0 to 6-6"),
    later("the boneyard has {count} tiles instead of 28"),
    later("the boneyard repeats {tile} and lacks {other}"),
    later("the round before it is not finished"),
    later("the match is over after {count} rounds"),
    later("the round is over"),
    later("a tile is turned up only after a purchase"),
    later("{tile} is not one of the three face-down tiles"),
    later("one of the three face-down tiles must be turned up first"),
    later("a hand holds nine tiles at most"),
    later("expected {kind}, got {other}"),
    later("object missing required field {field}"),
    later("{place}, {detail}"),
    later("line {number}"),
    later("round {number}"),
    later("action {number}"),
    later("seat {number}"),
    later("tile {number}"),
)
_NUMBERS = ("number", "count")


def in_words(cause: str) -> str:
    """What matches nothing, such as a field's name or the system's own message, stays as it is."""
    for english in _CAUSES:
        if found := _pattern(english).fullmatch(cause):
            gaps = found.groupdict()
            facts = {gap: text if gap == "value" else in_words(text) for gap, text in gaps.items()}
            return translated(english).format(**facts)
    return cause


@cache
def _pattern(english: str) -> re.Pattern[str]:
    def group(gap: re.Match[str]) -> str:
        name = gap[1]
        holds = r"\d+" if name in _NUMBERS else "[^:]+?" if name == "field" else ".+?"
        return f"(?P<{name}>{holds})"

    return re.compile(re.sub(r"\\\{(\w+)\\\}", group, re.escape(english)), re.DOTALL)
