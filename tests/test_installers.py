import hashlib
import os
import struct
import subprocess
import sys
from importlib import import_module

import pytest

from twentyone_qt import __version__

from helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installers are built on Linux")

ARM64, INTEL = 0x0100000C, 0x01000007
SHA256_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
LOAD, RPATH = 0xC, 0x8000001C


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module


def mach_o(*commands, cpu=ARM64):
    return struct.pack("<8I", 0xFEEDFACF, cpu, 0, 0, len(commands), 0, 0, 0) + b"".join(commands)


def naming(kind, name):
    return struct.pack("<3I116s", kind, 128, 12, name.encode())


@pytest.mark.parametrize(
    ("need", "is_met"),
    [
        ("libzstd1 (>= 1.5.2)", False),
        ("libx11-xcb1 (>= 2:1.8.4)", False),
        ("libunheard-of1", False),
        ("libzstd1 (>= 1.3.0)", True),
        ("libx11-xcb1", True),
        ("libunheard-of1 | libc6 (>= 2.35)", True),
    ],
)
def test_depends_are_held_against_ubuntu_22_04(script, need, is_met):
    assert script("checks.ubuntu").unmet(f"libc6 (>= 2.34), {need}\n") == ([] if is_met else [need])


def test_the_notices_are_for_the_pinned_series_of_qt(script):
    pins = dict(pin.split("==") for pin in script("installers.bundle").PINS["wheels"])
    qt_notices = script("installers.notices").qt_notices
    assert "LibPNG" in (qt_notices(pins["PySide6-Essentials"]) / "qtbase.txt").read_text("utf-8")
    with pytest.raises(SystemExit, match="no notices"):
        qt_notices("6.1.0")


def test_a_library_that_the_mac_app_lacks_is_named(script, tmp_path):
    contents = tmp_path / "Contents"
    (contents / "lib").mkdir(parents=True)
    (contents / "lib/here.dylib").touch()
    (tmp_path / "outside.dylib").touch()
    found = ["/usr/lib/libSystem.B.dylib", "@rpath/here.dylib", "@loader_path/lib/here.dylib"]
    lost = ["@rpath/gone.dylib", "@loader_path/../outside.dylib", "/opt/homebrew/lib/libz.dylib"]
    loads = (naming(LOAD, name) for name in found + lost)
    (contents / "game").write_bytes(mach_o(naming(RPATH, "@loader_path/lib"), *loads))
    assert script("checks.macos").missing(contents / "game", contents) == lost


def test_only_the_part_for_apple_silicon_is_kept(script, tmp_path):
    arm64, binary = script("installers.macho").arm64, tmp_path / "binary"
    index = struct.pack(">12I", 0xCAFEBABE, 2, INTEL, 0, 48, 32, 0, ARM64, 0, 80, 32, 0)
    binary.write_bytes(index + mach_o(cpu=INTEL) + mach_o())
    assert arm64(binary) == mach_o()
    binary.write_bytes(mach_o(cpu=INTEL))
    with pytest.raises(ValueError, match="no code for Apple silicon"):
        arm64(binary)


def test_a_changed_binary_no_longer_matches_its_signature(script, tmp_path):
    is_signed, binary = script("installers.macho").is_signed, tmp_path / "binary"
    code = mach_o(struct.pack("<4I", 0x1D, 16, 52, 92)) + b"code"
    directory = struct.pack(">9I4B", 0xFADE0C02, 72, 0, 0, 40, 0, 0, 1, len(code), 32, 2, 0, 12)
    signature = struct.pack(">5I", 0xFADE0CC0, 92, 1, 0, 20) + directory
    signed = code + signature + hashlib.sha256(code).digest()
    for data, holds in (
        (signed, True),
        (signed.replace(b"code", b"edit"), False),
        (mach_o(), False),
    ):
        binary.write_bytes(data)
        assert is_signed(binary) == holds


@pytest.fixture
def release(script, tmp_path, monkeypatch):
    """The release script, with two built files, and a `gh` that only notes its arguments."""
    release = script("release")
    monkeypatch.setattr(release, "DIST", tmp_path)
    monkeypatch.setattr(release, "PRODUCTS", (tmp_path / "a.deb", tmp_path / "b.exe"))
    for product in release.PRODUCTS:
        product.write_text("abc")
        (tmp_path / f"{product.name}.sha256").write_text(f"{SHA256_OF_ABC}  {product.name}\n")
    (tmp_path / "gh").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/published')
    (tmp_path / "gh").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "argv", ["release.py", "publish", f"v{__version__}"])
    return release


def test_a_release_has_every_file_and_their_checksums(release, tmp_path):
    release.main()
    words = (tmp_path / "published").read_text().split()
    assert words[:3] == ["release", "create", f"v{__version__}"]
    assert words[-3:] == [str(tmp_path / name) for name in ("a.deb", "b.exe", "SHA256SUMS")]
    sums = f"{SHA256_OF_ABC}  a.deb\n{SHA256_OF_ABC}  b.exe\n"
    assert (tmp_path / "SHA256SUMS").read_text() == sums


def test_a_system_that_failed_does_not_hold_back_the_others(release, tmp_path):
    (tmp_path / "b.exe").unlink()
    release.main()
    published = (tmp_path / "published").read_text()
    assert published.endswith(f"b.exe is not ready yet. {tmp_path}/a.deb {tmp_path}/SHA256SUMS\n")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: sys.argv.__setitem__(2, "v0.9.0"), "The tag is v0.9.0"),
        (lambda folder: (folder / "b.exe.sha256").unlink(), "or has no checksum"),
        (lambda folder: [file.unlink() for file in folder.glob("?.???")], "no installer"),
        (lambda folder: (folder / "b.exe").write_text("abd"), "b.exe has changed"),
    ],
)
def test_nothing_is_published_with_a_wrong_tag_or_a_wrong_file(release, tmp_path, spoil, cause):
    spoil(tmp_path)
    with pytest.raises(SystemExit, match=cause):
        release.main()
    assert not (tmp_path / "published").exists()


def test_the_mac_app_shows_why_it_could_not_start(script, monkeypatch):
    start, alerts = script("installers.macos.twentyone_start"), []
    monkeypatch.setattr(start.subprocess, "call", alerts.append)
    monkeypatch.setitem(sys.modules, "twentyone_qt.cli.main", None)
    assert start.run_with_alert() == 1
    assert "ModuleNotFoundError" in alerts[0][-1]


def test_the_mac_app_shows_why_qt_could_not_start():
    program = """
import subprocess, sys
from PySide6 import QtWidgets
from installers.macos import twentyone_start
import twentyone_qt.cli.main
sys.platform = "darwin"
subprocess.call = lambda alert: print(alert[-1], flush=True)
twentyone_start.run_with_alert()
"""
    settings = os.environ | {"QT_QPA_PLATFORM": "absent", "PYTHONPATH": str(ROOT / "packaging")}
    result = subprocess.run([sys.executable, "-c", program], env=settings, capture_output=True)
    assert result.returncode == 2
    assert b"no Qt platform plugin" in result.stdout
    assert b"DISPLAY" not in result.stdout
