"""A day's puzzles and the streak, in words."""

from datetime import date

from twentyone_qt.features.puzzles.daily_records import DailyTry, Days, days_of
from twentyone_qt.features.puzzles.streaks import best_streak, current_streak
from twentyone_qt.language import number, signed, tr
from twentyone_qt.model import clock
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.sql import Connection


def result_text(day: DailyTry) -> str:
    """A finished day in a few words. An earlier release may have scored it by chips."""
    if day.results:
        return right_out_of(day.results)
    if day.nets:
        sentence = tr("You made {net}, where Master would have made {par}")
        return sentence.format(net=signed(sum(day.nets)), par=signed(sum(day.par)))
    return tr("Played")


def right_out_of(results: tuple[bool, ...]) -> str:
    sentence = tr("{right} of {count} right")
    return sentence.format(right=number(sum(results)), count=number(len(results)))


def streak_text(days: Days, today: date) -> str:
    """A line with the current streak of days, and the best streak if that was longer."""
    current, best = current_streak(days, today), best_streak(days)
    if not best:
        return tr("No streak yet")
    streak = days_in_a_row(current) if current else tr("The streak has ended")
    if current == best:
        return streak
    return tr("{streak} (best: {best})").format(streak=streak, best=number(best))


def days_in_a_row(count: int) -> str:
    return tr("{count} day(s) in a row", "", count).format(count=number(count))


def line_to_share(when: date, day: DailyTry, streak: int) -> str:
    """The line to paste to a friend, with a sign for each puzzle. It gives away no answer."""
    signs = "".join("✅" if right else "❌" for right in day.results)
    sentence = tr("Twenty-One {date} {squares} {result}")
    line = sentence.format(date=when.isoformat(), squares=signs, result=result_text(day))
    return f"{line} 🔥 {days_in_a_row(streak)}" if streak > 1 else line


def line_in_the_lobby(db: Connection, person: Person) -> str:
    """The lobby's line about the puzzles: today's result, or else the streak, or ""."""
    days, today = days_of(db, person), clock.today()
    if today in days and days[today].finished:
        return result_text(days[today])
    return days_in_a_row(streak) if (streak := current_streak(days, today)) else ""


def personal_best(db: Connection, person: Person) -> tuple[str, str]:
    streak = best_streak(days_of(db, person))
    return tr("Daily puzzles:"), days_in_a_row(streak) if streak else "–"
