"""Turns an earlier release's records into a database of their own, ready to be combined."""

import json
from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from twentyone_qt.storage import catalogue, registry, sql
from twentyone_qt.storage.earlier_releases.formats import OldDay, OldDrills, OldPerson, OldRecords
from twentyone_qt.storage.people import Person, guest
from twentyone_qt.storage.sql import IDS_OF, Connection
from twentyone_qt.storage.summary import Summary


def as_database(old: OldRecords, matches: Sequence[Summary]) -> Connection:
    db = sql.empty()
    for person in old.people.people:
        _add_person(db, person)
    for match in sorted(matches, key=lambda one: one.started, reverse=True):
        catalogue.take_in(db, match)
    for who in old.ids:  # Records outlive a damaged `people.json` and the matches.
        registry.add(db, replace(guest(registry.everyone(db)), id=who, known_as=()))
    for person in old.people.people:
        _apply_resets(db, person, matches)
    for when, day in old.daily.days.items():
        _add_day(db, _player_of(db, when, day), when, day)
    for who, days in old.daily.people.items():
        for when, day in days.items():
            _add_day(db, who, when, day)
    for who, tries in old.tour.people.items():
        for match_id, one in tries.items():
            stars = {star: star in one.stars for star in ("won", "played_well", "feat")}
            row = {"person": who, "match_id": match_id, "stop": one.stop}
            db.insert("tour_tries", **row, **stars, is_reset=catalogue.was_reset(db, who, match_id))
    for who, drills in old.drills.people.items():
        _add_drills(db, who, drills)
    for match_id, review in old.accuracies.items():
        for name, share in review.by_name.items():
            row = {"match_id": match_id, "name": name}
            db.insert("accuracies", **row, rounds=review.rounds, accuracy=share)
    catalogue.set_bookmarks(db, old.bookmarks)
    return db


def _add_person(db: Connection, old: OldPerson) -> None:
    registry.add(db, Person(old.id, old.name, old.colour, old.emblem, old.known_as))
    db.run("UPDATE people SET removed = ?, revision = 1 WHERE id = ?", old.removed, old.id)
    for other in old.other_ids:
        registry.add(db, Person(other, "", old.colour, old.emblem))
        registry.merge(db, other, old.id)


def _apply_resets(db: Connection, person: OldPerson, matches: Sequence[Summary]) -> None:
    own = db.column(f"SELECT match_id FROM matches_played WHERE person IN {IDS_OF}", person.id)
    earlier = {one.id for one in matches if person.since and one.started.timestamp() < person.since}
    for match_id in person.reset_matches | earlier.intersection(own):
        row = {"person": person.id, "match_id": match_id}
        db.insert("matches_played", "DO UPDATE SET is_reset = 1", **row, is_reset=True)
        db.run(
            f"""UPDATE daily_tries SET is_reset = 1
            WHERE day IN (SELECT daily FROM matches WHERE id = ?) AND person IN {IDS_OF}""",
            *(match_id, person.id),
        )


def _player_of(db: Connection, when: date, day: OldDay) -> str:
    """The id of the person to credit with an old daily result that names nobody.

    It is whoever sat in that day's match, or else in the nearest day's, or else the first person.
    """
    if not registry.everyone(db):
        registry.add(db, guest(()))
    who: str = db.value(
        """SELECT owner FROM matches JOIN seats USING (file)
        WHERE daily IS NOT NULL AND seat = 0 AND owner IS NOT NULL AND NOT (deal_typed OR diverged)
        ORDER BY id != ?, abs(julianday(daily) - julianday(?)), started""",
        *(day.match_id, when.isoformat()),
    ) or db.value("SELECT id FROM people ORDER BY removed, rowid")
    return who


def _add_day(db: Connection, who: str, when: date, day: OldDay) -> None:
    marks = day.marks or ["right" if is_right else "wrong" for is_right in day.answers]
    if marks or day.finished:
        db.insert(
            "daily_tries",
            person=who,
            day=when.isoformat(),
            finished=day.finished,
            marks=json.dumps(marks),
            nets=json.dumps(day.nets),
            par=json.dumps(day.par),
            helped=day.helped,
            is_reset=catalogue.was_reset(db, who, day.match_id),
        )


def _add_drills(db: Connection, who: str, drills: OldDrills) -> None:
    db.insert("practice_runs", person=who, right_in_a_row=drills.best_run, drill_score=drills.score)
    for position in dict.fromkeys((*drills.missed, *drills.schedule, *sorted(drills.mended))):
        asking = drills.schedule.get(position)
        db.insert(
            "practice",
            person=who,
            position=position,
            is_puzzle=position in drills.missed,
            is_learned=position in drills.mended,
            answered=date.min.isoformat(),
            due=(asking.due if asking else date.min).isoformat(),
            passed=asking.passed if asking else 0,
        )
