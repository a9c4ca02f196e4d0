"""Install what build.py made, and play it. Run as root, on Debian 12."""

import argparse
import os
import sys
from pathlib import Path

import check_linux
import check_windows
import desktop
from bootstrap import HEADLESS_LIBRARIES, WINDOW_LIBRARIES, install_packages
from desktop import WORK, play_a_round
from inspection import expect_resources
from tools import DEB, WHEEL, fresh, run


def check_start() -> None:
    """The quick check: the wheel and the Debian package each play a round on this machine."""
    install_packages([*HEADLESS_LIBRARIES.values(), *WINDOW_LIBRARIES.values()])
    environment = fresh(WORK / "wheel")
    run(sys.executable, "-m", "venv", environment)
    run(environment / "bin/pip", "install", "--no-compile", WHEEL)
    unpacked = fresh(WORK / "unpacked")
    run("dpkg-deb", "--extract", DEB, unpacked)
    for name, folder in (("wheel", environment), ("deb-unpacked", unpacked / "usr")):
        expect_resources(folder)
        play_a_round([folder / "bin/twentyone"], name, env=_new_user(name), cwd=Path("/"))


def _new_user(name: str) -> dict[str, str]:
    kept = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
    return kept | {"HOME": str(fresh(WORK / f"home-{name}")), "LANG": "C.UTF-8"}


def main() -> None:
    checks = {"start": check_start, "deb": check_linux.check, "windows": check_windows.check}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    check = checks[parser.parse_args().check]
    install_packages(desktop.TOOLS)
    with desktop.desktop():
        check()


if __name__ == "__main__":
    main()
