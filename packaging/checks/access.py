"""The checkout's game as a screen reader meets it, and as a sound card hears it."""

import re
import subprocess
from array import array
from pathlib import Path

from bootstrap import ENVIRONMENT, install_packages
from tools import run

from checks.desktop import WORK, expect, new_user, play_a_round, running, wait_until

GAME = ENVIRONMENT / "bin/twentyone"
BLIND_PLAYER = Path(__file__).with_name("blind_player.py")


def check_screen_reader() -> None:
    install_packages(("at-spi2-core", "dbus", "python3-pyatspi"))
    user = new_user("screen-reader") | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    player = ("/usr/bin/python3", BLIND_PLAYER, GAME)
    heard = run("dbus-run-session", *player, env=user, timeout=400)
    (WORK / "screen-reader.txt").write_text(heard)
    expect(heard.count("took the bank") == 9, "each of a match's nine rounds is announced")
    expect(re.search(r"wins? the match|share the win", heard), "so are the standings")
    expect("Luck " in heard, "and who played best")
    expect(
        re.search(r"tree: Player 1, \d+ chips", heard), "seats are in the tree, with their names"
    )
    expect(re.search(r"tree: \d-\d, hidden from the others", heard), "so are the viewer's tiles")
    expect("tree: face-down tile" in heard, "the others' hidden tiles have no pips there")
    expect(re.search(r"heard: Round \d of 9", heard), "T reads out the table")


def check_sound() -> None:
    install_packages(("pulseaudio", "pulseaudio-utils"))
    user = new_user("sound")
    socket = Path(user["HOME"], "socket")
    user["PULSE_SERVER"] = f"unix:{socket}"
    modules = ("-L", f"module-native-protocol-unix socket={socket}", "-L", "module-null-sink")
    server = ("pulseaudio", "-n", "--exit-idle-time=-1", *modules)
    recording = WORK / "sound.raw"
    recorder = ("parec", "--device=null.monitor", "--format=s16le", "--latency-msec=20")
    with running(server, env=user, stderr=subprocess.DEVNULL), recording.open("wb") as tape:
        wait_until(socket.exists, "the sound server listens")
        with running(recorder, env=user, stdout=tape):
            play_a_round([GAME], "sound", env=user)
    data = recording.read_bytes()
    peak = max(map(abs, array("h", data[: len(data) // 2 * 2]))) / 32768
    expect(
        0.05 < peak < 0.6, f"a round is heard, and quietly: its peak is {peak:.0%} of full scale"
    )
