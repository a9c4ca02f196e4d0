"""The checkout's game with a screen reader, with a sound card, and under a held key."""

import json
import re
import subprocess
import sys
import time
from array import array
from pathlib import Path

from bootstrap import ENVIRONMENT, ROOT, install_packages, prepare_checkout
from tools import run

from checks.desktop import (
    WORK,
    expect,
    new_user,
    play_a_round,
    quit_game,
    running,
    wait_for_window,
    wait_until,
)

ORCA = ("at-spi2-core", "dbus", "orca", "python3-pyatspi", "speech-dispatcher-espeak-ng")
HALVES = ("blank", "one", "two", "three", "four", "five", "six")
TILE = r"\b([0-6])-([0-6])\b"


def _game() -> Path:
    """The checkout's own command, which is set up if need be."""
    prepare_checkout()
    return ENVIRONMENT / "bin/twentyone"


def check_screen_reader() -> None:
    install_packages(ORCA)
    user = new_user("screen-reader") | {"PYTHONPATH": str(Path(__file__).parent.parent)}
    folder = Path(user["HOME"])
    player = ("/usr/bin/python3", "-m", "checks.blind_player", _game(), folder)
    run("dbus-run-session", "--", *player, env=user, timeout=1200)
    print("ok: a match, the tour, the puzzles, Statistics, History and an evening, all by ear")
    heard, log, tree = (
        (folder / f"{name}.txt").read_text() for name in ("transcript", "log", "tree")
    )
    match = heard[: heard.index("See who won")]
    expect(heard.count("Press T to hear the table, and F1") == 1, "T and F1 are named, once")
    expect(log.count("took the bank") == 9, "the match has nine rounds")
    # The log keeps a person's own tiles hidden, so it has other words for buying them.
    events = [_in_words(line) for line in log.splitlines() if not line.startswith("You bought")]
    any_event = "|".join(map(re.escape, sorted(set(events), key=len, reverse=True)))
    expect(
        re.findall(any_event, match) == events,
        f"each of {len(events)} events in the log is spoken once, in order",
    )
    turns = match.split("[key ")
    expect(
        not any(re.search(rf"({any_event}).*\[cut\]", turn, re.DOTALL) for turn in turns),
        "nothing but a key cuts an event off",
    )
    expect(re.search(r"wins? the match|share the win", heard), "the standings are spoken")
    expect(re.search(TILE, log) and not re.search(TILE, match + tree), "only the log writes 0-5")
    expect(re.search(r"Player 1, \d+ chips", tree), "seats are in the tree, with their names")
    expect(re.search(r"[a-z]+ [a-z]+, hidden from the others", tree), "so are the viewer's tiles")
    expect("face-down tile" in tree, "the others' hidden tiles have no pips there")
    _check_hand_offs(heard.partition("[pass and play]")[2].partition("[evening]")[0])
    print("See build/check/screen-reader/transcript.txt")


def _check_hand_offs(transcript: str) -> None:
    """A player's hand is said only between its owner's own key and their next one."""
    _, *parts = re.split(r"\[key (\w+)\]", transcript)
    # The banker's hand is face up, and follows with no key once everybody has been told to look.
    private = (said.partition("everybody may look")[0] for said in parts[1::2])
    turns = list(zip(parts[::2], private, strict=True))
    taken = [said for key, said in turns if key in "56" and said.strip(" \n[cut]")]
    expect(len(taken) >= 3, f"{len(taken)} turns of pass and play were listened to")
    expect(all("Your total" in said or "bust" in said for said in taken), "each hand is spoken")
    for key, said in turns:
        hidden = re.search(r"Your total|hidden from the others|tiles bust|No tile busts", said)
        if hidden and key not in "56":
            sys.exit(f"FAILED: a hand is spoken after the key {key}: {said}")
    print("ok: no hand is spoken outside its owner's turn")


def check_held_key() -> None:
    """On one core, Qt fails to mark the repeats of a held key."""
    user = new_user("held-key")
    match = ROOT / "tests/matches/reported/light-hand.t21"
    with running([_game(), match], env=user) as game:
        wait_for_window("Round 1")
        time.sleep(3)
        run("xdotool", "keydown", "b", "sleep", "4", "keyup", "b", "sleep", "2")
        quit_game(game)
    [saved] = Path(user["HOME"]).rglob("*.t21")
    draws = json.loads(saved.read_text())["rounds"][0]["actions"].count("draw")
    expect(draws == 1, f"a key that is held for four seconds buys one tile: it bought {draws}")


def _in_words(line: str) -> str:
    return re.sub(TILE, lambda tile: " ".join(HALVES[int(half)] for half in tile.groups()), line)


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
            # On one core, a fault between Qt's audio thread and the window's shows far more often.
            play_a_round(["taskset", "--cpu-list", "0", _game()], "sound", env=user)
    data = recording.read_bytes()
    peak = max(map(abs, array("h", data[: len(data) // 2 * 2]))) / 32768
    expect(
        0.05 < peak < 0.6, f"a round is heard, and quietly: its peak is {peak:.0%} of full scale"
    )
