"""Upgrading a real installation of the last release."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bootstrap import ROOT
from tools import BUILD, run

from checks.desktop import (
    Command,
    expect,
    play_a_round,
    play_to,
    press_until,
    quit_game,
    running,
    wait_for_window,
)

LAST_RELEASE = "611e826"
_SOURCE = BUILD / f"release-{LAST_RELEASE}"


def old_installer(target: str, pattern: str) -> Path:
    """The last release's installer, which that release's own scripts build."""
    if not any(_SOURCE.glob(f"dist/{pattern}")):
        _SOURCE.mkdir(parents=True, exist_ok=True)
        run("git", "archive", "--output", _SOURCE / "source.tar", LAST_RELEASE, cwd=ROOT)
        run("tar", "-xf", "source.tar", cwd=_SOURCE)
        run(sys.executable, "packaging/build.py", target, cwd=_SOURCE)
    return next(_SOURCE.glob(f"dist/{pattern}"))


def play_across_an_upgrade(
    start: Command, upgrade: Callable[[], object], files: Callable[[], object], **options: Any
) -> None:
    """Play a round with the release that is installed, upgrade it, and carry on with that match."""
    play_a_round(start, "before-the-upgrade", **options)
    kept = files()
    upgrade()
    expect(files() == kept, "an upgrade leaves the player's files alone")
    with running(start, **options) as game:
        wait_for_window("Twenty-One")
        press_until("Return", "Round 2")
        play_to("Round 3", "after-the-upgrade")
        print(f"ok: the match that {LAST_RELEASE} began goes on after the upgrade")
        quit_game(game)
