import gc
import os
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Some tests start the game many times.
os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)  # Or the real desktop's portal would be used.
# Every core already has a worker, so threads for sums and for painting would only get in the way.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["QT_NO_GUI_THREADPOOL"] = "1"
os.environ["LC_ALL"] = "C.UTF-8"
if sys.platform == "win32":
    # There the offscreen platform has no fonts but those in this folder.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would go through all that has been imported.


@pytest.fixture(scope="session")
def qapp(qapp):
    """The application, which on Windows is given the fonts that a real window would have."""
    if sys.platform == "win32":
        from PySide6.QtGui import QFont, QFontDatabase

        # Qt passes over the collections, which hold Chinese and Japanese.
        for collection in Path(os.environ["QT_QPA_FONTDIR"]).glob("*.ttc"):
            QFontDatabase.addApplicationFont(str(collection))
        QFont.insertSubstitution(qapp.font().family(), "Segoe UI")
    return qapp


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """Keep this process out of the real user's folders, and on Linux its children too.

    Elsewhere Qt ignores the variables, so no child may open the game or its records.
    """
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"):
        folder = tmp_path / "user" / name.lower()
        folder.mkdir(mode=0o700, parents=True)
        monkeypatch.setenv(name, str(folder))
    if sys.platform != "linux":
        monkeypatch.setattr(
            "PySide6.QtCore.QStandardPaths.writableLocation",
            lambda place: str(tmp_path / "user" / place.name),
        )


@pytest.fixture(autouse=True)
def full_motion(monkeypatch):
    """Windows and macOS keep their setting for reduced motion outside the private folders."""
    if sys.platform != "linux":
        monkeypatch.setattr("twentyone_qt.model.motion.is_reduced", lambda: False)


@pytest.fixture(autouse=True)
def english():
    from PySide6.QtCore import QCoreApplication, QLocale

    from twentyone_qt import language
    from twentyone_qt.dialogs import languages

    QLocale.setDefault(QLocale("en_US"))
    yield
    if language.chosen() != "en":
        (languages.install_language if QCoreApplication.instance() else language.choose)("en")


@pytest.fixture(autouse=True)
def no_work_is_left_running(monkeypatch):
    """It asks for `monkeypatch` so as to end before the patches are undone."""
    from helpers import finish_background_work

    yield
    finish_background_work()


@pytest.fixture(scope="session")
def cached_search():
    """Master's search with a memory, as many tests of the window grade the very same matches."""
    from twentyone_qt.ai.search import evaluation

    return cache(evaluation.evaluate)


@pytest.fixture
def open_window(qtbot, tmp_path, monkeypatch, cached_search):
    """Opens windows that share one user's folders, with no animation unless asked."""
    from driver import Driver

    monkeypatch.setattr("twentyone_qt.ai.search.evaluation.evaluate", cached_search)

    return lambda *arguments, **preferences: Driver(qtbot, tmp_path, *arguments, **preferences)


@pytest.fixture(scope="session")
def duel():
    from generate.solver.duel import Duel

    return Duel()


@pytest.fixture
def open_data(qtbot, tmp_path):
    """Opens a user's folders as a start of the game does, but with no window."""
    from PySide6.QtCore import QObject

    from twentyone_qt.features.people.user_data import UserData
    from twentyone_qt.features.tour.records import StarKeeper
    from twentyone_qt.storage.save_queue import SaveQueue
    from twentyone_qt.storage.settings import Settings

    from records import read_matches

    owner = QObject()

    def open_data(home=tmp_path):
        data = UserData(Settings(home / "settings.ini", SaveQueue()), home / "data", home / "cache")
        StarKeeper(data)
        data.messages = list(map(str, data.database.notices))
        for owned in (data, data.saves):
            owned.setParent(owner)
        return read_matches(data)

    yield open_data
    owner.deleteLater()


@pytest.fixture(autouse=True)
def no_guard_against_a_second_enter(request, monkeypatch):
    """Tests press keys faster than anybody could mean to."""
    if "open_window" in request.fixturenames:
        monkeypatch.setattr("twentyone_qt.screens.screen._MOMENT", 0)
        # And a busy machine must not pass a turn on before a test has pressed that seat's key.
        monkeypatch.setattr("twentyone_qt.features.match.hand_off._STILL", 600_000)


@pytest.fixture
def people_db():
    """A database in memory that knows Ana, Bo, Cy, Di and Ed, for tests that need no files."""
    from scripted import PEOPLE

    from twentyone_qt.storage import registry, sql

    db = sql.empty()
    registry.save(db, PEOPLE)
    yield db
    db.close()


@pytest.fixture
def set_date(monkeypatch):
    from twentyone_qt.model import clock

    return lambda day: monkeypatch.setattr(clock, "today", lambda: day)


@pytest.fixture
def loose_widgets(qapp):
    """Deletes a test's parentless widgets, which the collector might do in another thread."""
    from PySide6.QtCore import QEvent

    before = qapp.topLevelWidgets()
    yield
    for widget in qapp.topLevelWidgets():
        if widget not in before and widget.parent() is None:
            widget.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def look(loose_widgets):
    """The appearance for a card that is built with no window."""
    from twentyone_qt.art.theme import GREEN
    from twentyone_qt.widgets.appearance import Appearance

    return Appearance(GREEN)
