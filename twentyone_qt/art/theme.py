"""Colours, and the one type scale and one spacing scale that everything on the table uses."""

from dataclasses import dataclass, replace
from enum import IntEnum

from PySide6.QtGui import QColor


class FontSize(IntEnum):
    """The font sizes, in table units. One unit is a pixel in the smallest window."""

    SMALLEST = 11
    CAPTION = 12
    BODY = 14
    LEAD = 17
    TITLE = 24
    DISPLAY = 44


class Spacing(IntEnum):
    """Gaps, margins and corner radii, in table units."""

    XS = 4
    S = 8
    M = 12
    L = 20
    XL = 32


RAIL = 11
"""The width of the table's wooden edge."""


@dataclass(frozen=True)
class Theme:
    """The colours of one theme, named for what they are used on."""

    felt: str
    felt_edge: str
    rail: str
    rail_shine: str
    bar: str
    """The background of the menu bar, the log and the fields."""
    panel: str
    """The background of name plates and the other panels on the felt."""
    line: str
    text: str = "#fbf7ec"
    muted: str = "#cfdcd2"
    greyed: str = "#a4a8a6"
    accent: str = "#f2cb6c"
    on_accent: str = "#271c05"
    highlight: str = "#f2cb6c"
    """The accent colour as used for text, such as titles, gains and stars."""
    buy: str = "#ffc0a1"
    stand: str = "#a9d6f5"
    """The Stand button's colour, unlike both Buy's and the accent, which means "press me"."""
    loss: str = "#ffb9ad"
    bust: str = "#9c2b24"
    on_bust: str = "#fbf7ec"
    ivory: str = "#fffcf1"
    ivory_shade: str = "#e7dcc0"
    tile_edge: str | None = None
    """The colour of a tile's outline, for themes where ivory would not stand out from the felt."""
    pip: str = "#1d1a17"
    pip_colours: tuple[str, ...] = ()
    """The colour of the pips for each number from 1 to 6. If it is empty, all use `pip`."""
    back: str = "#26232a"
    mark: str = "#8a4b00"
    """The colour of the mark on a blank that counts 7, or on a double that counts half."""
    secret: str = "#2f62b5"
    """The colour of the frame round a tile that its owner can read and the others cannot."""
    textured: bool = True
    is_light: bool = False

    def for_sum(self, net: float) -> str:
        """The colour of text for a gain, a loss or neither."""
        return self.highlight if net > 0 else self.loss if net < 0 else self.text

    def ink_for(self, colour: str) -> str:
        """A seat's own colour, made dark enough to write with if the theme is light."""
        return QColor(colour).darker(250).name() if self.is_light else colour


GREEN = Theme(
    felt="#156044",
    felt_edge="#0b3d2b",
    rail="#3b2214",
    rail_shine="#6e4526",
    bar="#17110d",
    panel="#0a2f22",
    line="#4a8a70",
)
MIDNIGHT = replace(
    GREEN,
    felt="#28497a",
    felt_edge="#12223f",
    rail="#1b1c22",
    rail_shine="#454855",
    bar="#0d0f15",
    panel="#0e1b33",
    line="#5675a6",
    muted="#cdd7ea",
    secret="#007a3d",
)
HIGH_CONTRAST = Theme(
    felt="#000000",
    felt_edge="#000000",
    rail="#000000",
    rail_shine="#000000",
    bar="#000000",
    panel="#000000",
    line="#808080",
    text="#ffffff",
    muted="#ffffff",
    accent="#ffe600",
    highlight="#ffe600",
    on_accent="#000000",
    loss="#ffb0a6",
    bust="#a80000",
    ivory="#ffffff",
    ivory_shade="#ffffff",
    pip="#000000",
    back="#003fb3",
    mark="#8f0000",
    secret="#0050d6",
    textured=False,
)
LIGHT = Theme(
    felt="#e3ead9",
    felt_edge="#c6d3bd",
    rail="#a97c4c",
    rail_shine="#d6b083",
    bar="#f6f1e6",
    panel="#fbf8f0",
    line="#7f8a76",
    text="#22261d",
    muted="#434b3c",
    greyed="#666c60",
    accent="#f4c24f",
    highlight="#6e4300",
    loss="#93200f",
    tile_edge="#6b6450",
    pip_colours=("#0b7fab", "#1c8a3c", "#cf2a2a", "#7b3fa6", "#22398f", "#c2610a"),
    is_light=True,
)
THEMES = {"green": GREEN, "midnight": MIDNIGHT, "light": LIGHT, "contrast": HIGH_CONTRAST}
