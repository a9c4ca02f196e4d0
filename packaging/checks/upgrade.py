"""Upgrading a real installation of the last release."""

import json
import shutil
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
_FAMILY = ROOT / "tests/released/611e826-family/data"
"""A data folder that the last release made, with a merge, a reset, a removal and a new name."""
_FAMILYS_RECORDS = {
    "Ana": (4, 3, 4, 3, 2),
    "Bo": (2, 1, 3, 1, 0),
    "Cyril": (0, 3, 0, 0, 1),
}
"""Each person's wins, losses, stars, days of puzzles and mistakes to practise in that folder."""
_SOURCE = BUILD / f"release-{LAST_RELEASE}"


def old_installer(target: str, pattern: str) -> Path:
    """The last release's installer, which that release's own scripts build."""
    if not any(_SOURCE.glob(f"dist/{pattern}")):
        _SOURCE.mkdir(parents=True, exist_ok=True)
        run("git", "archive", "--output", _SOURCE / "source.tar", LAST_RELEASE, cwd=ROOT)
        run("tar", "-xf", "source.tar", cwd=_SOURCE)
        run(sys.executable, "packaging/build.py", target, cwd=_SOURCE)
    return next(_SOURCE.glob(f"dist/{pattern}"))


def give_records(data: Path) -> None:
    """Fill the player's data folder with records that the last release made."""
    shutil.copytree(_FAMILY, data)


def expect_the_records_whole(game: Command) -> None:
    """Check, through the upgraded game's `records` command, all that `give_records` gave."""
    people = json.loads(run(*game, "records", "--json"))["people"]
    found = {
        one["name"]: (
            one["won"],
            one["lost"],
            sum(map(len, one["stars"].values())),
            len(one["daily"]),
            len(one["practice"]),
        )
        for one in people
    }
    expect(found == _FAMILYS_RECORDS, f"the records are whole after the upgrade: {found}")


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
