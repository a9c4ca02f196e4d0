"""Runs the game inside the macOS app. Started from Finder, it shows a failure in an alert."""

import io
import os
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr

LAUNCHD = 1
"""The id of the process that starts a program for Finder and the Dock."""
ADVICE = "Installing the game again may help, and keeps your matches."
# The reason is an argument, so that nothing in it is read as AppleScript.
ALERT = """
on run reason
    display alert "Twenty-One cannot run" message (item 1 of reason)
end run
"""


def run_game(exit_at_once: Callable[[int], object] = os._exit) -> int:
    try:
        from twentyone_qt.app.startup import qt
        from twentyone_qt.cli.main import main

        qt.exit_at_once = exit_at_once
        return main()
    except Exception:
        traceback.print_exc()
        return 1


def run_with_alert() -> int:
    errors = io.StringIO()

    def alert(status: int) -> int:
        if status:
            reason = f"{ADVICE}\n\n{errors.getvalue()[-800:]}"
            subprocess.call(["osascript", "-e", ALERT, reason])
        return status

    with redirect_stderr(errors):
        return alert(run_game(lambda status: os._exit(alert(status))))


if __name__ == "__main__":
    sys.exit(run_with_alert() if os.getppid() == LAUNCHD else run_game())
