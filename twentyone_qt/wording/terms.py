"""What the levels, the house rules and the other choices are called."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from twentyone_qt.engine.rules import PAGAT, STANDARD, Rules
from twentyone_qt.engine.setup import CURRENCIES, NameFault
from twentyone_qt.language import tr, tr_noop, translated
from twentyone_qt.roster import COLOURS, LEVEL_DETAILS, OFFERED_FACES


class HouseRule(NamedTuple):
    """One way to depart from the Standard rules, as the set-up offers it."""

    field: str
    """The field of `Rules` that the house rule sets. Its default is the Standard value."""
    value: object
    """The field's value when the house rule is in use."""
    sentence: str


HOUSE_RULES = (
    HouseRule("payout", "price", tr_noop("A win multiplies one tile’s price, not the whole wager")),
    HouseRule("half_doubles", True, tr_noop("A double may count half its pips")),
    HouseRule("show_busts", True, tr_noop("A bust hand is turned up at once")),
    HouseRule("printed_special", True, tr_noop("In the double-blank 21, blanks count only 0")),
)


def rules_with(house_rules: Iterable[HouseRule]) -> Rules:
    """The Standard rules, with these house rules in use."""
    changes: dict[str, Any] = {rule.field: rule.value for rule in house_rules}
    return Rules(**changes)


def level_name(level: str) -> str:
    return translated(LEVEL_DETAILS[level].name)


def level_description(level: str) -> str:
    return translated(LEVEL_DETAILS[level].description)


def rules_name(rules: Rules) -> str:
    return {STANDARD: tr("Standard"), PAGAT: tr("Pagat")}.get(rules, tr("House rules"))


def name_complaint(fault: NameFault | None) -> str:
    return {
        None: "",
        NameFault.EMPTY: tr("Type a name."),
        NameFault.TOO_LONG: tr("Use 24 characters or fewer."),
        NameFault.UNPRINTABLE: tr("Use printable characters only."),
        NameFault.TAKEN: tr("Somebody else has this name."),
    }[fault]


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
        tr("Heart"),
        tr("Moon"),
        tr("Bolt"),
        tr("Clover"),
        tr("Diamond"),
        tr("Sun"),
        tr("Drop"),
        tr("Cat"),
        tr("Bear"),
        tr("Frog"),
        tr("Panda"),
    )
    return dict(zip(OFFERED_FACES, names, strict=True))
