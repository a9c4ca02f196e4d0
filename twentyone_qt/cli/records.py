"""Prints what is recorded about everybody."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from twentyone_qt.analysis.skill import ratings
from twentyone_qt.cli.user_data import open_user_data, run_jobs
from twentyone_qt.features.people.grades import grades_of, grading_jobs
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.puzzles.daily_records import days_of
from twentyone_qt.features.puzzles.practice_records import best_run, drill_score, progress_of
from twentyone_qt.features.puzzles.streaks import best_streak, current_streak
from twentyone_qt.features.statistics.records import career_of
from twentyone_qt.features.tour.records import scoring_jobs, stars_of
from twentyone_qt.features.tour.stops import Star
from twentyone_qt.model import clock
from twentyone_qt.storage.people import Person

_LINES = """{name}
  Matches: {won} won, {lost} lost, {unfinished} unfinished
  Rating: {rating}
  Stars on the tour: {stars}
  Days of puzzles: {days}; in a row now: {streak}; at best: {best_streak}"""


def add_arguments(parser: ArgumentParser) -> None:
    """Add no arguments: the `records` command has none of its own."""


def run(arguments: Namespace) -> None:
    data = open_user_data()
    run_jobs(data, scoring_jobs(data))
    people = [_record_of(data, person) for person in data.people]
    if arguments.json:
        print(json.dumps({"people": people}, default=str))
    else:
        print("\n".join(map(_as_text, people)) or "Nobody has played yet.")


def _record_of(data: UserData, person: Person) -> dict[str, Any]:
    run_jobs(data, grading_jobs(data.db, person, data.history.folder))
    db = data.db
    line = ratings([grade.totals for grade in grades_of(db, person)])
    days, career = days_of(db, person), career_of(db, person)
    return {
        "id": person.id,
        "name": person.name,
        "colour": person.colour,
        "emblem": person.emblem,
        "known_as": person.known_as,
        "other_ids": person.other_ids,
        "won": career.won,
        "lost": career.lost,
        "unfinished": career.unfinished,
        "rating": line[-1] if line else None,
        "stars": {
            stop: [star for star in Star if star in stars]
            for stop, stars in stars_of(db, person).items()
        },
        "daily": {
            str(when): {
                name: getattr(day, name) for name in ("finished", "marks", "nets", "par", "helped")
            }
            for when, day in sorted(days.items())
        },
        "streak": current_streak(days, clock.today()),
        "best_streak": best_streak(days),
        "best_run": best_run(db, person),
        "drill_score": drill_score(db, person),
        "practice": [
            {"position": position, "due": one.due, "passed": one.passed}
            for position, one in progress_of(db, person).items()
            if not one.is_learned
        ],
    }


def _as_text(record: dict[str, Any]) -> str:
    figures = {
        "rating": record["rating"] or "none yet",
        "stars": sum(map(len, record["stars"].values())),
        "days": sum(day["finished"] for day in record["daily"].values()),
    }
    return _LINES.format(**record | figures)
