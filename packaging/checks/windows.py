"""The Windows installer under Wine. Everything here that helps Wine is for this check alone."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

from bootstrap import ROOT, install_packages
from installers import bundle
from tools import SETUP, VERSION, conda_environment, copy, files_in, fresh, remove, run

from checks.desktop import (
    PENDING_MATCH,
    WORK,
    Command,
    expect,
    play_a_round,
    play_masters,
    press,
    quit_game,
    running,
    wait_for_window,
)
from checks.inspection import contents, expect_players_files, expect_self_contained
from checks.upgrade import (
    expect_the_records_whole,
    give_records,
    old_installer,
    play_across_an_upgrade,
)

USER = "Zoë Иванова 李"
PREFIX = WORK / "wine"
PROFILE = PREFIX / "drive_c/users" / USER
GAME = PROFILE / "AppData/Local/Programs/Twenty-One"
SHORTCUT = PROFILE / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Twenty-One.lnk"
APP_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\TwentyOne"
OPEN_KEY = r"HKCU\Software\Classes\TwentyOne.Match\shell\open\command"
GAME_IS_RUNNING = 3
# Without these the launcher, Python, the game and its import of Qt fail, each in its own way.
NEEDED_TO_START = (
    "python311.dll",
    "Lib/encodings",
    "Lib/site-packages/twentyone_qt",
    "Lib/site-packages/PySide6/Qt6Widgets.dll",
)
SILENT: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
OVERRIDES = "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"
# A clean Windows has none of these, so the game may not use Wine's own.
RUNTIMES = "concrt140,msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1"
# Qt would ask for the desktop's colours through an interface that Wine lacks, and crash.
SITE_CUSTOMIZE = """
from PySide6.QtGui import QGuiApplication
QGuiApplication.setDesktopSettingsAware(False)
"""


def check() -> None:
    install_packages(("wine", "wine64"))
    expect(SETUP.stat().st_size <= 40e6, f"the installer is {SETUP.stat().st_size / 1e6:.1f} MB")
    old_setup = old_installer("windows", "*-setup.exe")
    os.environ |= {
        "WINEPREFIX": str(fresh(PREFIX)),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": OVERRIDES,
        "HOME": str(fresh(WORK / "wine-home")),
        "USER": USER,
        "LC_ALL": "C.UTF-8",
    }
    try:
        _wine("winecfg", "-v", "win10")
        _upgrade_the_last_release(old_setup)
        os.environ["WINEDLLOVERRIDES"] += f";{RUNTIMES}=n"
        _install_play_and_remove()
    finally:
        subprocess.run(("wineserver", "--kill"), check=False)


def _upgrade_the_last_release(old_setup: Path) -> None:
    expect(_wine(old_setup, "/S") == 0, "the last release installs")
    helpers = _help_wine()
    start: Command = ["wine", GAME / "twentyone.exe"]
    give_records(PROFILE / "AppData/Roaming/twentyone")
    play_across_an_upgrade(start, lambda: _wine(SETUP, "/S"), _players_files, **SILENT)
    expect(VERSION in run("wine", GAME / "twentyone-cli.exe", "--version"), f"it is now {VERSION}")
    expect_the_records_whole(["wine", GAME / "twentyone-cli.exe"])
    expect(_uninstall() == 0 and files_in(GAME) == sorted(helpers), "nothing of either is left")
    remove(GAME)


def _install_play_and_remove() -> None:
    expect(_wine(SETUP, "/S") == 0 and SHORTCUT.exists(), "it installs, with a Start menu entry")
    expect(_registered() == [True, True], "it is among the installed apps, and opens .t21 files")
    expect_self_contained(GAME, GAME / "licenses")
    expect("(Windows GUI)" in run("objdump", "-p", GAME / "twentyone.exe"), "it has no console")
    helpers = _help_wine()
    expect(VERSION in run("wine", GAME / "twentyone-cli.exe", "--version"), "the commands run")
    _check_redirected_money()
    copy(PENDING_MATCH, PREFIX / "drive_c/pending.t21")
    advice = run("wine", GAME / "twentyone-cli.exe", "advise", r"C:\pending.t21")
    expect("Worth on average" in advice, "the coach advises, with only the installed runtime")
    # Not through the shortcut, which Wine stores without the non-Latin letters of its path.
    start: Command = ["wine", GAME / "twentyone.exe"]
    play_a_round(start, "windows", **SILENT)
    # These go through the association, as a double click on the file does.
    play_masters(lambda file: ["wine", "start", "/wait", "/unix", file], PROFILE, **SILENT)

    with running(start, **SILENT) as game:
        wait_for_window("Twenty-One")
        before = files_in(GAME)
        refused = [_wine(SETUP, "/S"), _uninstall()] == [GAME_IS_RUNNING] * 2
        expect(refused and files_in(GAME) == before, "a running game is not replaced or removed")
        quit_game(game)

    for part in NEEDED_TO_START:
        _expect_a_message_without(GAME / part, start)

    kept = _players_files()
    expect_players_files(kept)
    expect(_uninstall() == 0 and _players_files() == kept, "a silent uninstall keeps them")
    expect(files_in(GAME) == sorted(helpers), "it removes all that it installed, and no more")
    expect(not SHORTCUT.exists() and not any(_registered()), "the menu and registry are clean")


def _expect_a_message_without(part: Path, start: Command) -> None:
    hidden = part.rename(part.with_name("hidden"))
    with running(start, **SILENT) as game:
        wait_for_window("Twenty-One cannot run")
        run("import", "-window", "root", WORK / f"without-{part.stem}.png")
        press("Return")
        expect(game.wait(timeout=60) != 0, f"without {part.name}, a message box says so")
    hidden.rename(part)


def _check_redirected_money() -> None:
    match = json.loads(
        (ROOT / "tests/matches/v1/eight-tiles-put-the-banker-in-debt.t21").read_text()
    )
    (file := PREFIX / "drive_c/dollars.t21").write_text(json.dumps(match | {"currency": "$"}))
    told = "".join(
        run("wine", GAME / "twentyone-cli.exe", command, rf"C:\{file.name}")
        for command in ("replay", "review")
    )
    expect(
        "$" in told and not re.search(r"\.00\b", told), "whole amounts of money have no decimals"
    )
    expect("−" in told, "redirected output keeps its minus signs")


def _wine(*command: str | Path) -> int:
    return subprocess.call(("wine", *command), timeout=300, **SILENT)


def _uninstall() -> int:
    # Run from a copy, as the uninstaller does itself, but so that its exit status comes back.
    copy(GAME / "uninstall.exe", PREFIX / "drive_c/uninstall.exe")
    folder = "C:\\" + str(GAME.relative_to(PREFIX / "drive_c")).replace("/", "\\")
    # The folder must come unquoted, so it is passed as separate words.
    return _wine(r"C:\uninstall.exe", "/S", *f"_?={folder}".split(" "))


def _registered() -> list[bool]:
    return [_wine("reg", "query", key) == 0 for key in (APP_KEY, OPEN_KEY)]


def _players_files() -> dict[Path, bytes]:
    everything = contents(PROFILE / "AppData")
    return {path: data for path, data in everything.items() if "twentyone" in path.parts}


def _help_wine() -> list[Path]:
    """Supply what Windows has and Wine lacks. Returns the files put among the game's."""
    # Windows looks up file types in the user's classes too; Wine only in the machine's.
    for key in (r"Software\Classes\.t21", r"Software\Classes\TwentyOne.Match"):
        _wine("reg", "copy", f"HKCU\\{key}", f"HKLM\\{key}", "/s", "/f")
    icu = conda_environment(WORK / "icu", "win-64", ["icu"])
    for library in (*icu.glob("Library/bin/icuuc.dll"), *icu.glob("Library/bin/icudt*.dll")):
        copy(library, PREFIX / "drive_c/windows/system32" / library.name)
    runtime, customize = GAME / "ucrtbase.dll", GAME / "Lib/site-packages/sitecustomize.py"
    copy(bundle.conda_python(bundle.WINDOWS) / runtime.name, runtime)
    customize.write_text(SITE_CUSTOMIZE)
    return [runtime, customize]
