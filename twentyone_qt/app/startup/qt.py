"""Starts Qt, or says what is missing. Left to itself, Qt would abort."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from twentyone_qt.app.command_error import CommandError

if TYPE_CHECKING:
    from twentyone_qt.app.startup.application import Application

_NO_DISPLAY = (
    "there is no display to open the window on. Start the game from a desktop, or check "
    "DISPLAY or WAYLAND_DISPLAY. The commands in `twentyone --help` need no display."
)


exit_at_once: Callable[[int], object] = os._exit
"""Ends the program when Qt cannot start. The macOS app replaces it, to show an alert first."""


def start_qt() -> "Application":
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise CommandError(_NO_DISPLAY)
    if sys.platform == "linux" and os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")  # The desktop's dialogs.
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        # PySide6 has no plugin for Fcitx, which answers as IBus too.
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")
    try:
        from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

        from twentyone_qt.app.startup.application import Application
    except ImportError as error:
        raise CommandError(_missing(error)) from error

    def intercept(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(f"twentyone: {_diagnosis(message)}", file=sys.stderr, flush=True)
            # Returning would abort, and no exception gets through Qt.
            exit_at_once(CommandError.STATUS)

    qInstallMessageHandler(intercept)
    app = Application()
    qInstallMessageHandler(None)
    return app


def user_folders() -> tuple[Path, Path, Path]:
    """The system's standard places for settings, for records, and for the first release's cache."""
    from PySide6.QtCore import QCoreApplication, QStandardPaths

    QCoreApplication.setApplicationName("twentyone")

    place = QStandardPaths.StandardLocation
    kinds = (place.AppConfigLocation, place.AppDataLocation, place.CacheLocation)
    config, data, cache = (Path(QStandardPaths.writableLocation(kind)) for kind in kinds)
    return config, data, cache


def _diagnosis(message: str) -> str:
    """Say why Qt could not start, given its own message: a missing library, or else no display."""
    if sys.platform != "linux":
        return _missing(message)
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    for plugin in plugins.glob("libqxcb.so" if os.environ.get("DISPLAY") else "libqwayland*.so"):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return _missing(error)
    return _NO_DISPLAY


def _missing(error: Exception | str) -> str:
    if sys.platform != "linux":
        return f"a part of the game is missing ({error}). Install the game again."
    return (
        f"Qt needs a library that is missing ({error}). Install it with your package manager; "
        "in a checkout, `python3 packaging/bootstrap.py play` finds all that is missing."
    )
