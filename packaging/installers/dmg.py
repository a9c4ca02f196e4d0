"""The macOS app, for Apple silicon. Linux can stage it; only a Mac can seal it in a disk image."""

import plistlib
import struct
import sys
from pathlib import Path
from typing import Any

from bootstrap import install_packages
from tools import (
    APP,
    APP_ID,
    DMG,
    OLDEST_MACOS,
    VERSION,
    conda_record,
    copy,
    fresh,
    render_icon,
    run,
)

from installers import bundle, macho

MATCH_TYPE = f"{APP_ID}.match"
ICON_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def build() -> list[Path]:
    if sys.platform == "linux":
        install_packages(["librsvg2-bin"])
    work = fresh(APP.parent.parent)
    _stage(APP / "Contents", work)
    if sys.platform != "darwin":
        print(f"Staged {APP}. Signing it and making the disk image need a Mac.")
        return []
    # Not --deep: the libraries keep the signatures that their makers gave them.
    run("codesign", "--force", "--sign", "-", APP)
    (APP.parent / "Applications").symlink_to("/Applications")
    image = ("-volname", "Twenty-One", "-srcfolder", APP.parent, "-format", "ULMO")
    run("hdiutil", "create", "-ov", *image, DMG)
    return [DMG]


def _stage(contents: Path, work: Path) -> None:
    bundle.gather(bundle.MACOS, contents)
    for binary in bundle.binaries(contents):
        binary.write_bytes(macho.arm64(binary))
    (contents / "bin").rename(contents / "MacOS")
    # As it was downloaded: installing writes a path into it, which breaks its signature.
    python = conda_record(bundle.conda_python(bundle.MACOS), "python")["extracted_package_dir"]
    copy(Path(python, "bin/python3.11"), contents / "MacOS/python3.11")
    copy(Path(__file__).with_name("macos") / "launcher.sh", contents / "MacOS/twentyone")
    bundle.compile_python(contents, contents / "lib")
    resources = fresh(contents / "Resources")
    (contents / "licenses").rename(resources / "licenses")
    (resources / "twentyone.icns").write_bytes(_icon(work))
    (contents / "Info.plist").write_bytes(plistlib.dumps(_info()))


def _icon(work: Path) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    pictures = {kind: render_icon(size, work / f"{size}.png") for kind, size in ICON_SIZES.items()}
    return chunk(b"icns", b"".join(chunk(kind, png.read_bytes()) for kind, png in pictures.items()))


def _info() -> dict[str, Any]:
    return {
        "CFBundleExecutable": "twentyone",
        "CFBundleIconFile": "twentyone.icns",
        "CFBundleIdentifier": APP_ID,
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleName": "Twenty-One",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.board-games",
        # A script has no architecture, so macOS would otherwise ask for Rosetta.
        "LSArchitecturePriority": ["arm64"],
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeIconFile": "twentyone.icns",
                "CFBundleTypeName": "Twenty-One match",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [MATCH_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeConformsTo": ["public.json"],
                "UTTypeDescription": "Twenty-One match",
                "UTTypeIdentifier": MATCH_TYPE,
                "UTTypeTagSpecification": {"public.filename-extension": ["t21"]},
            }
        ],
    }
