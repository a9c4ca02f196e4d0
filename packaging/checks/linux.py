"""The Debian package in a minimal system, as a player would meet it."""

import os
import shutil
import subprocess
from pathlib import Path

from bootstrap import install_packages
from installers import bundle
from tools import DEB, TARBALL, VERSION, files_in, fresh, remove, run

from checks import portal
from checks.desktop import WORK, expect, new_user, play_a_round, play_masters, running, wait_until
from checks.inspection import (
    contents,
    expect_players_files,
    expect_self_contained,
    expect_ubuntu_can_install,
)
from checks.upgrade import (
    expect_the_records_whole,
    give_records,
    old_installer,
    play_across_an_upgrade,
)

TOOLS = ("appstream", "debootstrap", "desktop-file-utils", "lintian", "patchelf", "weston")
SYSTEM = WORK / "debian"
GAME = SYSTEM / "usr/lib/twentyone"
HOME = SYSTEM / "home/player"


def check() -> None:
    install_packages((*TOOLS, *portal.TOOLS))
    expect(DEB.stat().st_size <= 55e6, f"the package is {DEB.stat().st_size / 1e6:.1f} MB")
    run("lintian", "--fail-on", "error", DEB)
    print("ok: lintian reports no error")
    expect_ubuntu_can_install()
    _make_system()
    _install(old_installer("deb", "*.deb"))
    give_records(HOME / ".local/share/twentyone")
    _as_root("chown", "--recursive", "player:", "/home/player")
    play_across_an_upgrade(_as_player("twentyone"), lambda: _install(DEB), lambda: contents(HOME))
    expect(VERSION in run(*_as_player("twentyone", "--version")), f"it is now version {VERSION}")
    expect_the_records_whole(_as_player("twentyone"))
    _inspect()
    play_a_round(_as_player("twentyone"), "deb")
    play_masters(lambda file: _as_player("twentyone", f"/tmp/{file.name}"), SYSTEM / "tmp")
    kept = contents(HOME)
    expect_players_files(kept)
    _as_root("apt-get", "purge", "-y", "twentyone")
    expect(not list((SYSTEM / "usr").rglob("*twentyone*")), "a purge leaves nothing of the game")
    expect(contents(HOME) == kept, "a purge leaves the player's files alone")
    unpacked = fresh(WORK / "tarball")
    run("tar", "-xf", TARBALL, "-C", unpacked)
    game = unpacked / f"twentyone-{VERSION}" / "twentyone"
    _check_wayland(game, "GNOME", "libadwaita.so")
    _check_wayland(game, "weston", "libbradient.so")
    portal.check(game)


def _make_system() -> None:
    minimal = WORK / "minimal-root"
    if not (minimal / "etc/debian_version").exists() or (minimal / "debootstrap").exists():
        run("debootstrap", "--variant=minbase", "bookworm", fresh(minimal))
    remove(SYSTEM)
    run("cp", "--archive", minimal, SYSTEM)
    for name in ("hosts", "resolv.conf"):
        shutil.copy(Path("/etc", name), SYSTEM / "etc")
    _as_root("useradd", "--create-home", "player")
    _as_root("apt-get", "update")


def _as_root(*command: str) -> str:
    return run("chroot", SYSTEM, *command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def _as_player(*command: str) -> list[str | Path]:
    settings = ("HOME=/home/player", "LANG=C.UTF-8", f"DISPLAY={os.environ['DISPLAY']}")
    user = ("chroot", "--userspec=player:player", SYSTEM)
    return [*user, "env", "-i", "PATH=/usr/bin:/bin", *settings, *command]


def _install(package: Path) -> None:
    shutil.copy(package, SYSTEM / "tmp/game.deb")
    _as_root("apt-get", "install", "-y", "--no-install-recommends", "/tmp/game.deb")


def _inspect() -> None:
    packages = _as_root("dpkg-query", "--show", "--showformat=${Package}\n").split()
    others = [name for name in packages if "python" in name or "qt" in name]
    expect(not others, "it is installed in a system with no Python and no Qt")
    run("desktop-file-validate", SYSTEM / "usr/share/applications/twentyone.desktop")
    run("appstreamcli", "validate", "--no-net", *files_in(SYSTEM / "usr/share/metainfo"))
    print("ok: desktop-file-validate and appstreamcli pass")
    expect_self_contained(GAME, GAME / "licenses")
    programs = bundle.binaries(GAME)
    paths = ":".join(run("patchelf", "--print-rpath", program).strip() for program in programs)
    relative = all(path.startswith("$ORIGIN") for path in paths.split(":") if path)
    expect(relative, "every library search path is relative to the game")
    inside = [f"/{program.relative_to(SYSTEM)}" for program in programs]
    expect("not found" not in _as_root("ldd", *inside), "Depends brings every library needed")


def _check_wayland(game: Path, desktop: str, decoration: str) -> None:
    settings = new_user("wayland") | {"XDG_CURRENT_DESKTOP": desktop}
    del settings["DISPLAY"]
    home = Path(settings["HOME"])
    weston = ("weston", "--backend=headless-backend.so", "--socket=check", "--idle-time=0")
    with running(weston, env=settings, stderr=subprocess.DEVNULL):
        wait_until((home / "check").exists, "weston listens")
        talk = home / "protocol.log"
        settings |= {"WAYLAND_DISPLAY": "check", "WAYLAND_DEBUG": "client"}
        with talk.open("w") as log, running([game], env=settings, stderr=log) as process:
            signs = ('set_title("Twenty-One")', ".attach(wl_buffer")
            wait_until(lambda: all(s in talk.read_text() for s in signs), "a frame reaches weston")
            loaded = Path(f"/proc/{process.pid}/maps").read_text()
    expect(decoration in loaded, f"on Wayland, {desktop} gets a window framed by {decoration}")
