"""Passes the right to come to the front from a second start of the game to the running one.

A desktop lets only the program that was just started take the focus. On Linux it gives that
program a token, which the running game can use in its place.
"""

import ctypes
import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QWindow

_WAYLAND_TOKEN = "XDG_ACTIVATION_TOKEN"
_X11_TOKEN = "DESKTOP_STARTUP_ID"
_ANY_PROCESS = -1
_REPLACE = 0


def give_up() -> str:
    """Let another program come to the front, and return the token that it needs, if any."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    return os.environ.get(_X11_TOKEN if _is_x11() else _WAYLAND_TOKEN, "")


def take(token: str) -> None:
    """Use the token of a second start, so that the desktop lets this game come to the front."""
    if not _is_x11():
        os.environ[_WAYLAND_TOKEN] = token  # Qt uses it when the window is next activated.
        return
    for window in QGuiApplication.topLevelWindows():
        if window.isVisible():
            _set_startup_id(window.winId(), os.fsencode(token))


def end_busy_pointer() -> None:
    """Tell an X11 desktop that this start is over. Qt does that only when it shows a window."""
    if _is_x11():
        window = QWindow()
        window.setFlags(Qt.WindowType.BypassWindowManagerHint)
        window.setGeometry(-1, -1, 1, 1)
        window.show()
        window.destroy()


def _is_x11() -> bool:
    return QGuiApplication.platformName() == "xcb"


def _set_startup_id(window: int, token: bytes) -> None:
    """Give a window a new startup id through Xlib, since Qt reads the id only as it starts."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return
    name, kind = (
        ctypes.c_ulong(xlib.XInternAtom(display, atom, False))
        for atom in (b"_NET_STARTUP_ID", b"UTF8_STRING")
    )
    xlib.XChangeProperty(
        display, ctypes.c_ulong(window), name, kind, 8, _REPLACE, token, len(token)
    )
    xlib.XCloseDisplay(display)
