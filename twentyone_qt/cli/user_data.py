"""Opening the player's own data, for the commands that need it."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from tqdm import tqdm

from twentyone_qt.app.command_error import CommandError
from twentyone_qt.app.startup.qt import user_folders
from twentyone_qt.app.startup.single_instance import SingleInstance
from twentyone_qt.features.people.records_task import Job
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.model.background import completed
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Settings


def open_user_data(*, needs_the_game_closed: bool = False) -> UserData:
    """Load the user's data as the game does at start-up, and scan every saved match into it."""
    app = QCoreApplication.instance() or QCoreApplication([])
    config, folder, cache = user_folders()
    if needs_the_game_closed and SingleInstance(folder, app).is_taken:
        raise CommandError("the game is open: close it first, or use its Game menu")
    data = UserData(Settings(config / "settings.ini", SaveQueue()), folder, cache)
    if not data.database.was_read and data.database.notices:
        raise CommandError(str(data.database.notices[0]))
    for notice in data.database.notices:
        print(f"twentyone: {notice}", file=sys.stderr)
    run_jobs(data, data.scan.jobs(data.history.stamps()))
    return data


def run_jobs(data: UserData, jobs: Sequence[Job]) -> None:
    for job in tqdm(jobs, unit="step", delay=2, leave=False, disable=None):
        data.database.write(completed(job))
