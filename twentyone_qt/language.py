"""Sentences through Qt's translations, and numbers through the locale."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale


def tr(sentence: str) -> str:
    """Translate. `pyside6-lupdate` files bare `tr` calls under the empty context."""
    return QCoreApplication.translate("", sentence)


def later(sentence: str) -> str:
    """Mark a sentence that is stored in English, to be `translated` when it is shown."""
    return sentence


def translated(marked: str) -> str:
    return QCoreApplication.translate("", marked)


def number(value: float, decimals: int = 0) -> str:
    # As a float, because PySide would pick a 32-bit overload for an int.
    return QLocale().toString(round(float(value), decimals) + 0.0, "f", decimals).replace("-", "−")


def signed(value: float, decimals: int = 0) -> str:
    return ("+" if round(value, decimals) > 0 else "") + number(value, decimals)


def percent(share: float) -> str:
    return tr("{number}%").format(number=number(100 * share))


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day))


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)


def listed(items: Iterable[object]) -> str:
    """Join items as the locale does: "a, b and c"."""
    return QLocale().createSeparatedList([str(item) for item in items])


_SMALL_CHANGE = {"¢": "$", "p": "£"}
"""What a hundred of each make."""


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
        sign = "−" if round(amount, decimals) < 0 else ""
        # By name, because Windows's own locale adds its decimals whatever is asked for.
        locale = QLocale(QLocale().name())
        return sign + locale.toCurrencyString(float(abs(amount)), currency, decimals)

    def signed(self, amount: float, decimals: int = 0) -> str:
        return ("+" if round(amount, decimals) > 0 else "") + self(amount, decimals)

    def balance(self, amount: float, decimals: int = 0) -> str:
        """An amount that stands alone, and so needs its unit."""
        if self.currency is not None:
            return self(amount, decimals)
        sentence = tr("{amount} chip") if abs(amount) == 1 else tr("{amount} chips")
        return sentence.format(amount=self(amount, decimals))
