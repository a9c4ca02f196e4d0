"""Open a new match in the installed game, on a real desktop of any system, and see it arrive.

This uses the account's own folders and may leave the game open: it is for a throwaway machine.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

from checks.desktop import expect, running, wait_until, write_match


def data_folder() -> Path:
    if sys.platform == "win32":
        return Path(os.environ["APPDATA"], "twentyone")
    place = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    return Path.home() / place / "twentyone"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs=argparse.REMAINDER, help="is given the file to open")
    command = parser.parse_args().command
    deal, data = uuid.uuid4().hex, data_folder()

    def is_saved() -> bool:
        return any(deal in match.read_text("utf-8") for match in data.rglob("*.t21"))

    with tempfile.TemporaryDirectory() as folder:
        file = write_match(Path(folder, "launch.t21"), 2, deal)
        with running([*command, file], stdin=subprocess.DEVNULL) as game:
            wait_until(is_saved, "the game saves the match")
            time.sleep(10)  # Long enough to deal, draw, and load the sound and Master.
            expect(game.poll() is None, "the game opened the match, and is still running")
            expect(not (data / "errors.log").exists(), "it logged no error")


if __name__ == "__main__":
    main()
