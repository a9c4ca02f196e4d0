"""Collects the licences and notices of everything that an installer bundles."""

import json
import shutil
from email import message_from_string
from pathlib import Path

from tools import BUILD, copy, files_in, run

# Qt's wheels carry no licence files. Debian's list the authors and the third-party code
# within each of Qt's parts, with the full texts.
QT_NOTICES = {
    "qtbase": "libqt6core6",
    "qtmultimedia": "libqt6multimedia6",
    "qtsvg": "libqt6svg6",
    "qtwayland": "libqt6waylandclient6",
    "icu": "libicu72",
    "pyside": "libpyside2-py3-5.15",
}
COMMON_LICENCES = ("LGPL-3", "GPL-3", "LGPL-2.1", "GPL-2", "Apache-2.0", "MPL-2.0", "CC0-1.0")


def write(folder: Path, conda: Path, conda_pins: list[str], site: Path) -> None:
    index = [Path(__file__).with_name("NOTICE.txt").read_text()]
    for pin in conda_pins:
        name, version = pin.split("=")
        [record] = conda.glob(f"conda-meta/{name}-{version}-*.json")
        package = json.loads(record.read_text())
        shutil.copytree(Path(package["extracted_package_dir"], "info/licenses"), folder / name)
        index.append(f"{name} {version}: {package['license']}")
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
    for name in COMMON_LICENCES:
        copy(Path("/usr/share/common-licenses", name), folder / f"{name}.txt")
    for part, debian_package in QT_NOTICES.items():
        copy(_debians_notice(debian_package), folder / "Qt" / f"{part}.txt")
    (folder / "README.txt").write_text("\n".join(index) + "\n")


def _debians_notice(package: str) -> Path:
    folder = BUILD / "notices" / package
    notice = folder / "usr/share/doc" / package / "copyright"
    if not notice.exists():
        folder.mkdir(parents=True, exist_ok=True)
        run("apt-get", "download", package, cwd=folder)
        run("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)
    return notice
