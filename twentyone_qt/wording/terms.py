"""What the levels, the house rules and the other choices are called."""

from typing import NamedTuple

from twentyone_qt.cast import COLOURS, EMBLEMS
from twentyone_qt.engine.rules import PAGAT, STANDARD, Rules
from twentyone_qt.engine.setup import BEGINNER, CURRENCIES, MASTER, REGULAR
from twentyone_qt.language import tr


class Level(NamedTuple):
    """A computer level, in words."""

    name: str
    style: str


def level_words(level: str) -> Level:
    return {
        BEGINNER: Level(tr("Beginner"), tr("Plays it like blackjack: always stops at 17 or more.")),
        REGULAR: Level(
            tr("Regular"), tr("Knows that more tiles pay more, and buys while it is fairly safe.")
        ),
        MASTER: Level(tr("Master"), tr("Counts the tiles, reads your play and bluffs.")),
    }[level]


def level_name(level: str) -> str:
    return level_words(level).name


def rules_name(rules: Rules) -> str:
    return {STANDARD: tr("Standard"), PAGAT: tr("Pagat")}.get(rules, tr("House rules"))


def house_rules() -> dict[str, str]:
    """For each field of `Rules`, what it means to depart from Standard."""
    return {
        "payout": tr("A win multiplies one tile’s price, not the whole wager"),
        "half_doubles": tr("A double may count half its pips"),
        "show_busts": tr("A bust hand is turned up at once"),
        "printed_special": tr("In the double-blank 21, blanks count only 0"),
    }


def currency_names() -> dict[str | None, str]:
    small_change = {"¢": tr("Cents"), "p": tr("Pence")}
    return {None: tr("Chips")} | {sign: small_change.get(sign, sign) for sign in CURRENCIES}


def colour_names() -> dict[str, str]:
    names = (
        tr("Sky"),
        tr("Coral"),
        tr("Mint"),
        tr("Violet"),
        tr("Orange"),
        tr("Pink"),
        tr("Teal"),
        tr("Lime"),
    )
    return dict(zip(COLOURS, names, strict=True))


def emblem_names() -> dict[str, str]:
    names = (
        tr("Star"),
        tr("Heart"),
        tr("Moon"),
        tr("Bolt"),
        tr("Clover"),
        tr("Diamond"),
        tr("Sun"),
        tr("Drop"),
    )
    return dict(zip(EMBLEMS, names, strict=True))
