"""Install what build.py made, and play it. Run as root, on Debian 12."""

import argparse
import os

from bootstrap import WINDOW_LIBRARIES, install_packages
from checks import access, desktop, linux, macos, start, windows


def main() -> None:
    checks = {
        "start": start.check,
        "deb": linux.check,
        "windows": windows.check,
        "screen-reader": access.check_screen_reader,
        "sound": access.check_sound,
        "held-key": access.check_held_key,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=(*checks, "macos"))
    name = parser.parse_args().check
    if name == "macos":  # It only reads files, so it needs no desktop, and runs on a Mac too.
        macos.check()
        return
    install_packages([*desktop.TOOLS, *WINDOW_LIBRARIES.values()])
    if name == "held-key":
        os.sched_setaffinity(
            0, {min(os.sched_getaffinity(0))}
        )  # The X server shares the game's core.
    with desktop.desktop():
        checks[name]()


if __name__ == "__main__":
    main()
