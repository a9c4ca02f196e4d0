"""Translates sentences into the chosen language, and formats numbers and dates for the locale."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache

from PySide6.QtCore import QDate, QDateTime, QLocale, QTranslator

from twentyone_qt.assets import resource

ENGLISH = "en"
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "pt_BR": "Português (Brasil)",
    "fr": "Français",
    "de": "Deutsch",
    "it": "Italiano",
    "tr": "Türkçe",
    "ru": "Русский",
    "zh_CN": "简体中文",
    "ja": "日本語",
    "ar": "العربية",
}
"""The game's languages: each one's code, and its name in that language."""
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_ISOLATE_FIGURE = "\u2066"
"""The Unicode mark that opens a left-to-right run, so that a sign stays before its figure."""
_MAY_REORDER = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF", "RLI", "LRI", "FSI", "PDI"}
_chosen = ENGLISH


def choose(language: str) -> None:
    global _chosen
    _chosen = language


def chosen() -> str:
    return _chosen


def right_to_left() -> bool:
    return _chosen == "ar"


@cache
def _catalogue(language: str) -> QTranslator:
    catalogue = QTranslator()
    catalogue.load(str(resource(f"languages/{language}.qm")))
    return catalogue


class Sentence(str):
    """A translated string whose `format` keeps inserted values from reordering the text."""

    __slots__ = ()

    def format(self, *_: object, **facts: object) -> str:
        return super().format(**{gap: isolated(str(fact)) for gap, fact in facts.items()})


def tr(sentence: str, _comment: str = "", n: int | None = None) -> str:
    """Translate a sentence, in the plural form for `n` if that is given.

    The parameters match Qt's own `tr`, which is what `pyside6-lupdate` looks for.
    """
    # Qt takes 32 bits, and no language's plural looks past the last few digits.
    form = -1 if n is None else abs(n) if abs(n) < 10**9 else 10**8 + abs(n) % 10**8
    if _chosen == ENGLISH and n is None:
        return Sentence(sentence)
    return Sentence(_catalogue(_chosen).translate("", sentence, None, form) or sentence)


def tr_noop(sentence: str) -> str:
    """Mark a sentence for translation without translating it. Pass it to `translated` later."""
    return sentence


translated = tr


def without_mnemonic(label: str) -> str:
    """Remove a label's keyboard mnemonic: an "&", or the "(&X)" of Chinese and Japanese."""
    return re.sub(r"\(&\w\)|&", "", label)


def isolated(text: str) -> str:
    """Wrap a name or figure in Unicode isolates, where text of two directions could be mixed up."""
    kinds = [] if text.isascii() else list(map(unicodedata.bidirectional, text))
    if not right_to_left() and _MAY_REORDER.isdisjoint(kinds):
        return text
    # A name may hold isolate marks of its own, which must not unbalance the ones added here.
    depth = lowest = 0
    for kind in kinds:
        depth += (kind in ("RLI", "LRI", "FSI")) - (kind == "PDI")
        lowest = min(lowest, depth)
    opener = _ISOLATE if any(map(str.isalpha, text)) else _ISOLATE_FIGURE
    return opener * (1 - lowest) + text + _END_ISOLATE * (1 - lowest + depth)


def figures_locale() -> QLocale:
    """The locale for numbers: the system's, but always with the digits 0 to 9."""
    return _with_western_digits(QLocale())


def _with_western_digits(locale: QLocale) -> QLocale:
    if locale.zeroDigit() == "0":
        return locale
    return QLocale("ar_AE" if locale.language() == QLocale.Language.Arabic else "en_001")


def number(value: float, decimals: int = 0) -> str:
    # As a float, because PySide would pick a 32-bit overload for an int.
    text = figures_locale().toString(round(float(value), decimals) + 0.0, "f", decimals)
    return text.replace("-", "−")


def signed(value: float, decimals: int = 0) -> str:
    return ("+" if round(value, decimals) > 0 else "") + number(value, decimals)


def percent(share: float, decimals: int = 0) -> str:
    return tr("{number}%").format(number=number(100 * share, decimals))


def words_locale() -> QLocale:
    """The locale for dates and lists: the chosen language, as the system's region writes it."""
    return _with_western_digits(_regional_locale())


def _regional_locale() -> QLocale:
    system, chosen = QLocale(), QLocale(_chosen)
    # Never the system's own: it may name one language, and spell out dates and lists in another.
    regional = QLocale(chosen.language(), chosen.script(), system.territory())
    if regional.territory() == system.territory():
        return regional
    return QLocale("en_001") if _chosen == ENGLISH else chosen  # International English.


def long_date(day: date) -> str:
    return words_locale().toString(QDate(day.year, day.month, day.day))


def short_date(day: date) -> str:
    pattern = figures_locale().dateFormat(QLocale.FormatType.ShortFormat)
    return _in_reading_order(words_locale().toString(QDate(day.year, day.month, day.day), pattern))


def short_date_and_time(timestamp: float) -> str:
    pattern = figures_locale().dateTimeFormat(QLocale.FormatType.ShortFormat)
    moment = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return _in_reading_order(words_locale().toString(moment, pattern))


def _in_reading_order(text: str) -> str:
    """Remove the right-to-left marks from an Arabic date, which `isolated` would scramble."""
    return text.replace("\u200f", "")


def listed(items: Iterable[object]) -> str:
    """Join items as the language does: "a, b and c"."""
    return words_locale().createSeparatedList([isolated(str(item)) for item in items])


_SMALL_CHANGE = {"¢": "$", "p": "£"}
"""The currency that a hundred of each small coin make: cents a dollar, and pence a pound."""


@dataclass(frozen=True, slots=True)
class Money:
    """Writes amounts as bare chips, or with the sign of a play currency."""

    currency: str | None = None

    def __call__(self, amount: float, decimals: int = 0) -> str:
        if self.currency is None:
            return number(amount, decimals)
        currency = self.currency
        if currency in _SMALL_CHANGE:
            if abs(round(amount, decimals)) < 100:
                return number(amount, decimals) + currency
            amount, currency, decimals = amount / 100, _SMALL_CHANGE[currency], 2
        decimals = 2 if decimals else 0  # Nobody writes $9.8.
        sign = "−" if round(amount, decimals) < 0 else ""
        # By name, because Windows's own locale adds its decimals whatever is asked for.
        # The C locale, which a bare system has, would put the sign after the amount.
        name = figures_locale().name()
        locale = QLocale("en_US" if name == "C" else name)
        return sign + locale.toCurrencyString(float(abs(amount)), currency, decimals)

    def signed(self, amount: float, decimals: int = 0) -> str:
        return ("+" if round(amount, decimals) > 0 else "") + self(amount, decimals)

    def balance(self, amount: float, decimals: int = 0) -> str:
        """Format an amount with its unit: the currency's sign, or the word "chips"."""
        if self.currency is not None:
            return self(amount, decimals)
        sentence = tr("{amount} chip(s)", "", round(amount))
        if decimals:
            sentence = tr("{decimal} chips")
        return sentence.format(amount=self(amount), decimal=self(amount, decimals))
