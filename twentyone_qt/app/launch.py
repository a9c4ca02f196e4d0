"""Opens the game's window and runs it, unless the game is running already."""

import gc
from pathlib import Path

from PySide6.QtGui import QIcon

from twentyone_qt.app.session import GameSession
from twentyone_qt.app.startup.application import Application
from twentyone_qt.app.startup.crash_log import CrashLog
from twentyone_qt.app.startup.qt import user_folders
from twentyone_qt.app.startup.single_instance import SingleInstance
from twentyone_qt.assets import resource
from twentyone_qt.dialogs.languages import install_language
from twentyone_qt.features.people.user_data import UserData
from twentyone_qt.storage.save_queue import SaveQueue
from twentyone_qt.storage.settings import Settings


def launch(app: Application, file: Path | None) -> int:
    config, data, cache = user_folders()
    instance = SingleInstance(data, app)
    if not instance.claim(file):
        return 0
    app.aboutToQuit.connect(instance.close)
    app.setWindowIcon(QIcon(str(resource("icon.svg"))))
    settings = Settings(config / "settings.ini", SaveQueue())
    install_language(settings.preferences.language)
    session = GameSession(UserData(settings, data, cache))
    session.report_crashes(CrashLog(data / "errors.log", session))
    instance.started_again.connect(session.answer_second_start)
    app.file_opened.connect(session.answer_second_start)
    app.termination_requested.connect(session.shut_down)
    session.start(file)
    gc.enable()
    return app.exec()
