"""What must be true of the installed files, on every system."""

from collections.abc import Iterable
from pathlib import Path

from bootstrap import ROOT
from installers import bundle
from tools import DEB, files_in, run

from checks import ubuntu
from checks.desktop import expect

NOTICES = (
    "Qt/LGPL-3.txt",
    "Qt/pyside.txt",
    "Qt/qtbase.txt",
    "msgspec",
    "numpy/numpy/_core/include/numpy/libdivide/LICENSE.txt",
    "PySide6_Essentials/LGPL-3.txt",
    "python/incorporated-software.txt",
    "tqdm",
)


def contents(folder: Path) -> dict[Path, bytes]:
    return {
        path.relative_to(folder): path.read_bytes()
        for path in files_in(folder)
        if "__pycache__" not in path.parts
    }


def expect_resources(installed: Path) -> None:
    found = next(installed.rglob("twentyone_qt/resources"))
    expect(contents(found) == contents(ROOT / "resources"), "every file of resources/ is installed")


def expect_self_contained(game: Path, licences: Path) -> None:
    expect_resources(game)
    here = str(ROOT).encode()
    leaks = [path.name for path in files_in(game) if here in path.read_bytes()]
    expect(not leaks, f"no file names the build folder {leaks or ''}")
    expect(all((licences / name).exists() for name in NOTICES), "the licences are there")
    index = (licences / "README.txt").read_text()
    named = (pin.replace("-", "_").replace("==", " ") in index for pin in bundle.PINS["wheels"])
    expect(all(named), "their index names the version of each wheel")
    qt = {path.name.partition(".")[0] for path in files_in(next(game.rglob("PySide6")))}
    wanted = {"QtNetwork", *(f"qtbase_{code}" for code in bundle.QT_LANGUAGES)}
    expect(wanted <= qt, "QtNetwork and Qt's translations are there")


def expect_ubuntu_can_install() -> None:
    unmet = ubuntu.unmet(run("dpkg-deb", "--field", DEB, "Depends"))
    expect(not unmet, f"Ubuntu 22.04's versions meet the Depends {unmet or ''}")


def expect_players_files(files: Iterable[Path]) -> None:
    kinds = {path.suffix for path in files}
    expect({".ini", ".t21"} <= kinds, "the player has settings and matches of their own")
    expect(".log" not in kinds, "the game logged no error")
