"""Stores each person's stars on the tour. Deleting a match does not remove its stars."""

import json
import os
from pathlib import Path

from PySide6.QtCore import QObject

from twentyone_qt.analysis.review import review
from twentyone_qt.engine.errors import InputError
from twentyone_qt.engine.match import Match
from twentyone_qt.features.people.records_task import Job, RecordsTask
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.features.tour.stops import STOPS, Star, stars_for
from twentyone_qt.storage import catalogue, match_file
from twentyone_qt.storage.people import Person
from twentyone_qt.storage.sql import IDS_OF, Connection, Row


def stars_of(db: Connection, person: Person) -> dict[str, frozenset[Star]]:
    """For each stop that the person has finished, every star from any of their tries."""
    rows = db.rows(
        f"""SELECT stop, max(won) AS won, max(played_well) AS played_well, max(feat) AS feat
        FROM tour_tries WHERE person IN {IDS_OF} AND NOT is_reset GROUP BY stop""",
        person.id,
    )
    stars = {row["stop"]: frozenset(star for star in Star if row[star]) for row in rows}
    return {stop: stars[stop] for stop in STOPS if stop in stars}


def scoring_jobs(data: UserData) -> list[Job]:
    """The jobs that award stars for each finished tour match that has not been scored yet."""
    tries = data.db.rows(
        """SELECT file, id, owner, tour FROM matches JOIN seats USING (file)
        WHERE tour IN (SELECT value FROM json_each(?)) AND rounds_played = rounds
            AND NOT (stopped OR deal_typed OR diverged) AND seat = 0 AND owner IS NOT NULL
            AND (SELECT count(owner) FROM seats AS others WHERE others.file = matches.file) = 1
            AND id NOT IN (SELECT match_id FROM tour_tries)""",
        json.dumps(list(STOPS)),
    )
    folder, in_memory = data.history.folder, data.open_match.in_memory
    return [_score(row, folder / os.fsdecode(row["file"]), in_memory) for row in tries]


class StarKeeper(QObject):
    """Awards stars in the background for each finished tour match, whether played or imported."""

    def __init__(self, data: UserData) -> None:
        super().__init__(data)
        self._data = data
        self._task = RecordsTask(data.database, self)
        data.changed.connect(self._score_what_is_new)

    def _score_what_is_new(self) -> None:
        if not self._task.left:
            self._task.start(scoring_jobs(self._data))


def _score(row: Row, path: Path, in_memory: dict[Path, Match]) -> Job:
    try:
        match = in_memory.get(path) or match_file.read(path)
    except InputError:
        match = None
    if not (match and match.finished and match.tour == row["tour"]):
        # Its file has just been changed. The next scan takes it in again, if it is still a match.
        return lambda db: catalogue.forget(db, path.name)
    stars = stars_for(match, (yield from review(match, only=0))[0])
    return lambda db: db.insert(
        "tour_tries",
        person=row["owner"],
        match_id=row["id"],
        stop=row["tour"],
        **{star.value: star in stars for star in Star},
        is_reset=catalogue.was_reset(db, row["owner"], row["id"]),
    )
