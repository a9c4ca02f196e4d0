"""What must be true of the installed files, on either system."""

from collections.abc import Iterable
from pathlib import Path

from bootstrap import ROOT
from installers.phrases import translations
from tools import files_in

from checks.desktop import expect


def contents(folder: Path) -> dict[Path, bytes]:
    return {
        path.relative_to(folder): path.read_bytes()
        for path in files_in(folder)
        if "__pycache__" not in path.parts
    }


def expect_resources(installed: Path) -> None:
    found = next(installed.rglob("twentyone_qt/resources"))
    expect(contents(found) == contents(ROOT / "resources"), "every file of resources/ is installed")


def expect_self_contained(game: Path) -> None:
    expect_resources(game)
    qts_own = {path.stem.removeprefix("qtbase_") for path in game.rglob("qtbase_*.qm")}
    expect(set(translations("comment")) <= qts_own, "Qt's own words are there in every language")
    here = str(ROOT).encode()
    leaks = [path.name for path in files_in(game) if here in path.read_bytes()]
    expect(not leaks, f"no file names the build folder {leaks or ''}")
    notices = ("README.txt", "LGPL-3.txt", "Qt/qtbase.txt", "python", "msgspec", "numpy", "tqdm")
    expect(all((game / "licenses" / name).exists() for name in notices), "the licences are there")


def expect_players_files(files: Iterable[Path]) -> None:
    kinds = {path.suffix for path in files}
    expect({".ini", ".t21"} <= kinds, "the player has settings and matches of their own")
    expect(".log" not in kinds, "the game logged no error")
