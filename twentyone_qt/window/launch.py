"""From a running Qt to the game in its window, by the shortest way."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize

from twentyone_qt.art.theme import THEMES
from twentyone_qt.storage.settings import Settings
from twentyone_qt.window.cards.lobby import News
from twentyone_qt.window.main_window import MainWindow
from twentyone_qt.window.startup.application import Application
from twentyone_qt.window.startup.foyer import Foyer
from twentyone_qt.window.startup.one_game import OneGame
from twentyone_qt.window.startup.qt import user_folders

if TYPE_CHECKING:
    from twentyone_qt.window.wiring import Wiring


def launch(app: Application, file: Path | None) -> int:
    config, data, caches = user_folders()
    one_game = OneGame(data, app)
    if not one_game.claim(file):
        return 0
    app.aboutToQuit.connect(one_game.close)
    settings = Settings(config / "settings.ini")
    window = MainWindow(settings)

    @cache
    def game() -> "Wiring":
        """The game proper, which is set up when it is first wanted."""
        from twentyone_qt.window.startup.crash_log import CrashLog
        from twentyone_qt.window.wiring import Wiring

        crash_log = CrashLog(data / "errors.log", window)
        wiring = Wiring(window, settings, data, caches)
        wiring.listen_to(crash_log)
        wiring.start(file)
        app.told_to_end.connect(wiring.leave)
        return wiring

    for caller in (one_game.called, app.file_opened):
        caller.connect(lambda path: game().come_forward(path))
    if file:
        game()
    else:
        room = window.size() - QSize(0, window.menuBar().sizeHint().height())
        foyer = Foyer(THEMES[settings.preferences.theme], room, News.from_json(settings.news))
        foyer.done.connect(lambda command, in_focus: game().take_over(command, in_focus))
        window.setCentralWidget(foyer)
        foyer.setFocus()
    window.show()
    return app.exec()
