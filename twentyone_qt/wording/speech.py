"""Written text, as a screen reader should say it."""

import re

from twentyone_qt.language import tr

# Not within a longer run of figures and hyphens, such as a date.
_TILE = re.compile(r"(?<![\w-])([0-6])-([0-6])(?![\w-])")


def spoken(text: str) -> str:
    """Spell out the tiles in a text for a screen reader: "blank five", not "zero dash five"."""
    return _TILE.sub(_tile_in_words, text)


def _tile_in_words(tile: re.Match[str]) -> str:
    halves = tr("blank"), tr("one"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six")
    return tr("{low} {high}").format(low=halves[int(tile[1])], high=halves[int(tile[2])])
