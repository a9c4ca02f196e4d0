"""What the tour's screens say of a stop and its stars."""

from twentyone_qt.engine.match import GUIDED
from twentyone_qt.features.tour.records import stars_of
from twentyone_qt.features.tour.stops import STOPS, Star, stars_out_of
from twentyone_qt.language import number, tr, translated
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.sql import Connection


def stop_name(key: str) -> str:
    place = number(list(STOPS).index(key) + 1)
    return tr("Stop {number}: {title}").format(number=place, title=translated(STOPS[key].title))


def lesson_text(key: str) -> str:
    """The text of a stop's lesson, preceded by its head start if it has one."""
    stop = STOPS[key]
    if not stop.head_start:
        return translated(stop.lesson)
    lead = stop.head_start[0] - stop.head_start[1]
    start = tr("You start {chips} ahead.") if lead > 0 else tr("You start {chips} behind.")
    return f"{start.format(chips=number(abs(lead)))} {translated(stop.lesson)}"


def goal_text(key: str, star: Star) -> str:
    if (key, star) == (GUIDED, Star.PLAYED_WELL):
        return tr("Follow the guide")
    return {
        Star.WON: tr("Win the match"),
        Star.PLAYED_WELL: tr("Make no clear mistake, and take no hint"),
        Star.FEAT: STOPS[key].feat.text,
    }[star]


def spoken_goal(key: str, star: Star, *, earned: bool) -> str:
    sentence = tr("{goal}: earned") if earned else tr("{goal}: not earned")
    return sentence.format(goal=goal_text(key, star))


def stars_text(stars: dict[str, frozenset[Star]]) -> str:
    earned, most = map(number, stars_out_of(stars))
    return tr("Stars: {earned} of {most}").format(earned=earned, most=most)


def line_in_the_lobby(db: Connection, person: Person) -> str:
    return stars_text(stars) if (stars := stars_of(db, person)) else ""


def personal_best(db: Connection, person: Person) -> tuple[str, str]:
    earned, most = map(number, stars_out_of(stars_of(db, person)))
    return tr("Stars on the tour:"), tr("{number} of {count}").format(number=earned, count=most)
