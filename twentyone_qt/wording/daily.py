"""The daily deal, in words."""

from datetime import date

from twentyone_qt.language import number, signed, tr
from twentyone_qt.storage.days import Day

_SQUARES = {1: "🟩", 0: "⬜", -1: "🟥"}


def against_par(day: Day) -> str:
    over = sum(day.nets) - sum(day.par)
    sentence = tr("{net}, {gap} better than par") if over > 0 else tr("{net}, {gap} short of par")
    return (sentence if over else tr("{net}, exactly par")).format(
        net=signed(sum(day.nets)), gap=number(abs(over))
    )


def par_text(day: Day) -> str:
    return tr("You made {result}. Master made {par} from your seat.").format(
        result=against_par(day), par=signed(sum(day.par))
    )


def streak_text(days: int) -> str:
    if not days:
        return tr("No streak yet")
    return (
        tr("1 day in a row")
        if days == 1
        else tr("{count} days in a row").format(count=number(days))
    )


def line_to_share(when: date, day: Day) -> str:
    """Each round is better than par, level or worse. That tells nothing of any tile."""
    pairs = zip(day.nets, day.par, strict=True)
    squares = "".join(_SQUARES[(net > par) - (net < par)] for net, par in pairs)
    sentence = tr("Twenty-One {date} {squares} {result}")
    if day.helped:
        sentence = tr("Twenty-One {date} {squares} {result}, with hints")
    return sentence.format(date=when.isoformat(), squares=squares, result=against_par(day))
