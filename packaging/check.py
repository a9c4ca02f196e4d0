"""Install what build.py made, and play it. Run as root, on Debian 12."""

import argparse
import sys
from pathlib import Path

import check_access
import check_linux
import check_windows
import desktop
from bootstrap import HEADLESS_LIBRARIES, ROOT, WINDOW_LIBRARIES, install_packages
from desktop import WORK, expect, new_user, play_a_round
from inspection import expect_resources
from tools import DEB, WHEEL, fresh, run

PENDING_MATCH = ROOT / "tests/matches/v1/waiting-for-a-tile-to-be-shown.t21"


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
        play_a_round([folder / "bin/twentyone"], name, env=new_user(f"home-{name}"), cwd=Path("/"))
        # At this table the advice comes from NumPy and the shipped solution.
        advice = run(folder / "bin/twentyone", "advise", PENDING_MATCH, cwd=Path("/"))
        expect("Worth on average" in advice, "the coach advises")


def main() -> None:
    checks = {
        "start": check_start,
        "deb": check_linux.check,
        "windows": check_windows.check,
        "screen-reader": check_access.check_screen_reader,
        "sound": check_access.check_sound,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    check = checks[parser.parse_args().check]
    install_packages(desktop.TOOLS)
    with desktop.desktop():
        check()


if __name__ == "__main__":
    main()
