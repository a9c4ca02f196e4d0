"""Collects the licences and notices of everything that an installer bundles."""

import shutil
import sys
from email import message_from_string
from pathlib import Path

from tools import BUILD, conda_environment, conda_record, copy, files_in, fresh

QT_NOTICES = Path(__file__).with_name("qt-notices")
"""Holds one folder, named for the release of Qt that its notices come from."""
PYTHON_NOTICES = Path(__file__).with_name("python-notices.txt")
"""The notices of the code by others within Python 3.11, such as libmpdec, from Python's manual."""


def write(folder: Path, conda: Path, conda_pins: list[str], site: Path) -> None:
    """Call this before the wheels are pruned: NumPy keeps a licence in a folder named include."""
    index = [_from_conda(folder, conda, pin) for pin in conda_pins]
    copy(PYTHON_NOTICES, folder / "python/incorporated-software.txt")
    # Only on Linux does Qt's wheel bring ICU.
    for library in site.glob("PySide6/Qt/lib/libicuuc.so.*"):
        pin = f"icu={library.suffix[1:]}"
        icu = conda_environment(BUILD / "icu-notice", "linux-64", [pin], "--no-deps")
        index.append(_from_conda(folder, icu, pin))
    versions = {}
    for info in sorted(site.glob("*.dist-info")):
        metadata = message_from_string((info / "METADATA").read_text("utf-8"))
        if metadata["Name"] == "twentyone-qt":
            continue
        for path in files_in(info):
            if "licen" in str(path.relative_to(info)).lower():
                inner = path.relative_to(info / "licenses") if path.parent != info else path.name
                copy(path, folder / metadata["Name"] / inner)
        licence = metadata["License-Expression"] or metadata["License"] or "see its folder"
        index.append(f"{metadata['Name']} {metadata['Version']}: {licence}")
        versions[metadata["Name"]] = metadata["Version"]
    qt = versions["PySide6_Essentials"]
    notices = qt_notices(qt)
    shutil.copytree(notices, folder / "Qt")
    # These wheels hold only the text of Qt's commercial licence, which is not the one we use.
    for name in ("PySide6_Essentials", "PySide6_Addons", "shiboken6"):
        licences = fresh(folder / name)
        for text in ("LGPL-3.txt", "GPL-3.txt"):
            copy(notices / text, licences / text)
    template = Path(__file__).with_name("NOTICE.txt").read_text()
    preface = template.format(qt=qt, numpy=versions["numpy"], notices=notices.name)
    (folder / "README.txt").write_text("\n".join([preface, *index, ""]))


def qt_notices(version: str) -> Path:
    series = version.rpartition(".")[0]
    for folder in QT_NOTICES.glob(f"{series}.*"):
        return folder
    sys.exit(f"There are no notices for Qt {series}: run packaging/regenerate.py qt_notices.")


def _from_conda(folder: Path, conda: Path, pin: str) -> str:
    name = pin.partition("=")[0]
    package = conda_record(conda, name)
    if name == "libsqlite":
        return f"{name} {package['version']}: public domain, so it has no folder"
    shutil.copytree(Path(package["extracted_package_dir"], "info/licenses"), folder / name)
    return f"{name} {package['version']}: {package['license']}"
