"""Install what build.py made, and play it. Run as root, on Debian 12."""

import argparse

from bootstrap import install_packages
from checks import access, desktop, linux, start, windows


def main() -> None:
    checks = {
        "start": start.check,
        "deb": linux.check,
        "windows": windows.check,
        "screen-reader": access.check_screen_reader,
        "sound": access.check_sound,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    check = checks[parser.parse_args().check]
    install_packages(desktop.TOOLS)
    with desktop.desktop():
        check()


if __name__ == "__main__":
    main()
