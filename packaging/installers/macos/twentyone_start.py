"""Runs the game inside the macOS app. Started from Finder, it shows a failure in an alert."""

import io
import os
import subprocess
import sys
import traceback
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


def run_game() -> int:
    try:
        from twentyone_qt.cli.main import main

        return main()
    except Exception:
        traceback.print_exc()
        return 1


def run_with_alert() -> int:
    with redirect_stderr(io.StringIO()) as errors:
        status = run_game()
    if status:
        subprocess.call(["osascript", "-e", ALERT, f"{ADVICE}\n\n{errors.getvalue()[-800:]}"])
    return status


if __name__ == "__main__":
    sys.exit(run_with_alert() if os.getppid() == LAUNCHD else run_game())
