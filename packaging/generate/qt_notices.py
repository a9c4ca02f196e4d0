"""Qt's and PySide6's notices, which their wheels lack. Debian unstable has the newest source."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from installers.notices import QT_NOTICES
from tools import BUILD, copy, fresh, run

# The parts of qtbase that the installers hold. Qt files its Wayland protocols under the last.
MODULES = {"qtcore", "qtdbus", "qtgui", "qtnetwork", "qtwidgets", "qtwaylandcompositor"}
OTHER_PARTS = {
    "qtmultimedia": "libqt6multimedia6",
    "qtsvg": "libqt6svg6",
    "qttranslations": "qt6-translations-l10n",
    "pyside": "libpyside6-py3-6*",
}
COMMON_LICENCES = ("LGPL-3", "GPL-3", "LGPL-2.1", "GPL-2", "Apache-2.0", "MPL-2.0", "CC0-1.0")


def main() -> None:
    work = fresh(BUILD / "qt-notices")
    apt = _unstable(work)
    run(*apt, "source", "--tar-only", "qt6-base", cwd=work)
    run("tar", "-xf", *work.glob("qt6-base_*.orig.tar.xz"), "--exclude=tests", cwd=work)
    [source] = work.glob("qtbase-*")
    folder = fresh(QT_NOTICES) / source.name.rpartition("-")[2]
    folder.mkdir()
    (folder / "qtbase.txt").write_text(f"\n{'=' * 79}\n".join(_qtbase(source)), "utf-8")
    for part, package in OTHER_PARTS.items():
        place = fresh(work / part)
        run(*apt, "download", package, cwd=place)
        run("dpkg-deb", "--extract", *place.glob("*.deb"), place)
        [notice] = place.glob("usr/share/doc/*/copyright")
        copy(notice, folder / f"{part}.txt")
    for name in COMMON_LICENCES:
        copy(Path("/usr/share/common-licenses", name), folder / f"{name}.txt")


def _unstable(work: Path) -> list[str]:
    """An apt-get that reads unstable from this machine's mirror, and changes nothing of its own."""
    mirror = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[0]
    key = "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
    lines = (f"{kind} {key} {mirror} unstable main\n" for kind in ("deb", "deb-src"))
    (work / "sources.list").write_text("".join(lines))
    places = {
        "Etc::sourcelist": work / "sources.list",
        "Etc::sourceparts": fresh(work / "parts"),
        "State::lists": fresh(work / "lists"),
        "Cache": fresh(work / "cache"),
    }
    apt = ["apt-get", *(f"-oDir::{name}={place}" for name, place in places.items())]
    run(*apt, "update")
    return apt


def _qtbase(source: Path) -> Iterator[str]:
    yield "Code by others within qtbase, from its own attribution files. Each system uses a part.\n"
    for file in sorted(source.glob("src/**/qt_attribution.json")):
        for entry in _listed(json.loads(file.read_text("utf-8"), strict=False)):
            if entry["QDocModule"] in MODULES and "libs" in entry.get("QtParts", ["libs"]):
                yield _notice(entry, file.parent, source / "LICENSES")
    # Debian removes this header from the source, and its attribution with it.
    wintab = (source / "LICENSES/LicenseRef-Lcs-Telegraphics.txt").read_text("utf-8")
    yield f"Wintab API, by LCS/Telegraphics\n\n{wintab}"


def _notice(entry: dict[str, Any], folder: Path, standard_texts: Path) -> str:
    named = [
        folder / name
        for key in ("LicenseFile", "LicenseFiles")
        for name in _listed(entry.get(key, []))
    ]
    files = named or [
        standard_texts / f"{name}.txt" for name in re.split(" AND | OR ", entry["LicenseId"])
    ]
    if "CopyrightFile" in entry:
        files.insert(0, folder / entry["CopyrightFile"])
    heading = [entry["Name"], *_listed(entry.get("Copyright", [])), entry["License"], ""]
    return "\n".join([*heading, *(file.read_text("utf-8") for file in files)])


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
