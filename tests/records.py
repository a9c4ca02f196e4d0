"""Short ways to fill a player's records, and to read them back as plain values."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import count

from PySide6.QtCore import QCoreApplication

from twentyone_qt.engine.match import Match
from twentyone_qt.engine.setup import Seat, Setup
from twentyone_qt.engine.shuffle import new_code
from twentyone_qt.features.people.grades import grades_of, grading_jobs
from twentyone_qt.features.people.records_task import RecordsTask
from twentyone_qt.features.puzzles import daily_records, practice_records
from twentyone_qt.features.statistics.records import career_of
from twentyone_qt.features.tour.records import stars_of
from twentyone_qt.model.background import completed
from twentyone_qt.storage import backup, catalogue
from twentyone_qt.storage.restore import Restore

from helpers import finish_background_work, played_out

_MINUTES = count()


def wait_for_records(data):
    """Until the folder has been read, and all that follows from it has been written."""
    while True:
        for _ in range(2):
            finish_background_work()
            QCoreApplication.processEvents()
        if not (data.scan.is_running or any(task.left for task in data.findChildren(RecordsTask))):
            QCoreApplication.processEvents()
            return data


def read_matches(data):
    data.scan.start()
    return wait_for_records(data)


def summaries(data):
    return catalogue.summaries(data.db, "1")


def person(data, name):
    [found] = [one for one in data.people if one.name == name]
    return found


def grades(data, who):
    for job in grading_jobs(data.db, who, data.history.folder):
        data.database.write(completed(job))
    return grades_of(data.db, who)


@cache
def _finished(players, price, aim, code):
    seats = tuple(Seat(f"Seat {place}", player) for place, player in enumerate(players))
    setup = Setup(seats, tile_price=price, rotations=1, aim=aim)
    return played_out(Match(setup, 0, deal=code), "regular")


def finished_match(*seats, price=5, aim="match", code="a", **fields):
    """A match of one rotation, which began later than any made before it."""
    match = _finished(tuple(seat.player for seat in seats), price, aim, code)
    started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=next(_MINUTES))
    fields = {"id": new_code(), "started": started} | fields
    return replace(match, setup=replace(match.setup, seats=seats), **fields)


def answer_puzzles(data, who, day, *rights):
    """Answer some of the puzzles of a day in December 2026."""
    tried = daily_records.DailyTry()
    for right in rights:
        tried = tried.answered(is_right=right)
        data.write(daily_records.save_try, who, date(2026, 12, day), tried)


def record_of(data, who):
    return {
        "career": career_of(data.db, who),
        "stars": stars_of(data.db, who),
        "days": daily_records.days_of(data.db, who),
        "practice": practice_records.progress_of(data.db, who),
        "best run": practice_records.best_run(data.db, who),
    }


def everybodys_records(data):
    return {one.name: record_of(data, one) | {"seat": one.seat} for one in data.people}


def matches_played(data):
    """How many finished matches each person has on their record."""
    careers = {one.name: career_of(data.db, one) for one in data.people}
    return {name: career.won + career.lost for name, career in careers.items()}


def back_up(data, path):
    return completed(backup.back_up(path, data.database, data.open_match, data.settings))


def restore(data, path):
    """Restore a backup as the window does, and give its preview."""
    restoring = Restore(path, data.database, data.history, data.settings)
    restoring.prepare()
    completed(restoring.check())
    preview = restoring.preview()
    completed(restoring.write_matches())
    restoring.commit()
    data.open_match.close()
    wait_for_records(data)
    return preview


def close(data):
    """Let go of the database, as the end of the game does."""
    wait_for_records(data).blockSignals(True)
    data.db.close()
