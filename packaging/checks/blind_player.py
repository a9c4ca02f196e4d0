"""Plays by ear, with real Orca. For Debian's Python, on a session bus of its own.

Its arguments are the game, and a folder in which it leaves what Orca said.
"""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from typing import Any

import pyatspi  # type: ignore[import-not-found]

from checks.desktop import press, quit_game, running, wait_until

BUY = "Buy (B)"
ANSWERS = {BUY: "s", "Draw (B)": "s", "Go on (Enter)": "Return", "Next round (Enter)": "Return"}
TAKE = {"Pass to Player 1": "5", "Pass to Player 2": "6"}
PASS_AND_PLAY = "[pass and play]"
EVENING = "[evening]"
NEWCOMER = "New to the game"
QUESTION = "or stand?"
LOBBY = "Blackjack with dominoes"
LAST_ROUNDS = ("See who won", "See how you did")
GUIDED_GAME = (
    ("Return", "Buy tiles"),
    ("b", "Turn one up"),
    ("1", "A blank is 0 or 7"),
    ("b", "Still in"),
    ("3", "More tiles pay more"),
    ("s", "You win 64"),
    ("Return", "Take the bank"),
    ("b", "Ties go to the bank"),
    ("s", "The bank holds"),
    ("Return", "Not sure? Ask"),
    ("h", "I’d buy"),
    ("b", "The move was still right"),
    ("Return", "That is the game"),
    ("Return", "Stop 2: The blank"),
)
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|None)|Interrupting pres", re.S)


class Ear:
    """Follows Orca's debug log."""

    def __init__(self, log: Path) -> None:
        self._log = log
        self._read = 0
        self.transcript: list[str] = []
        self._unanswered = 0

    def listen(self) -> None:
        with self._log.open("rb") as log:
            log.seek(self._read)
            news = log.read().rpartition(b"\n")[0]
        self._read += len(news)
        for said in _SPEECH.finditer(news.decode()):
            self.transcript.append("[cut]" if said[1] is None else " ".join(said[1].split()))

    def wait_for(self, *phrases: str) -> str:
        """Gives the first of them that is said after the last key."""

        def heard() -> list[str]:
            self.listen()
            return [phrase for phrase in phrases if phrase in self.since_the_last_key]

        wait_until(heard, f"Orca says one of {phrases}", 30)
        return heard()[0]

    @property
    def since_the_last_key(self) -> str:
        return "\n".join(self.transcript[self._unanswered :])

    def press(self, key: str, *awaited: str, pause: float = 0.4) -> str:
        time.sleep(pause)  # Orca may still be catching up, and the transcript is to be in order.
        self.listen()
        self.transcript.append(f"[key {key}]")
        self._unanswered = len(self.transcript)
        press(key)
        return self.wait_for(*awaited)

    def tab_to(self, words: str) -> None:
        for _ in range(20):
            self.press("Tab", ".", pause=0.1)  # Orca ends the name of a control with a full stop.
            time.sleep(0.5)
            self.listen()
            if words in self.since_the_last_key:
                return
        sys.exit(f"FAILED: Tab never reaches {words!r}")


def tree(node: Any) -> Iterator[Any]:
    for child in node:
        if child.getRoleName() == "application" or child.getState().contains(pyatspi.STATE_VISIBLE):
            yield child
            yield from tree(child)


def play_match(ear: Ear, folder: Path) -> None:
    desktop = pyatspi.Registry.getDesktop(0)
    ear.press("Return", NEWCOMER)
    prompt = ear.press("Return", *ANSWERS)
    while prompt != BUY:
        prompt = ear.press(ANSWERS[prompt], *ANSWERS)
    (folder / "tree.txt").write_text("\n".join(node.name for node in tree(desktop)))
    for _ in range(2):
        ear.press("t", prompt)
    ear.press("h", "I’d ", "Too close to call")
    prompt = ear.press("b", *ANSWERS)
    while prompt not in LAST_ROUNDS:
        prompt = ear.press(ANSWERS[prompt], *LAST_ROUNDS, *ANSWERS)
    ear.press("e", "Log")
    [log] = [node for node in tree(desktop) if node.name == "Log of the match"]
    (folder / "log.txt").write_text(log.queryText().getText(0, -1))
    ear.press("Return", "Play again")


def read_help(ear: Ear) -> None:
    ear.press("F1", "The aim")
    ear.press("Down", "Get nearer to 21")
    ear.press("Down", "A tile counts its pips")
    ear.press("Escape", "The tour")


def set_up(ear: Ear) -> None:
    """Hear each choice with its question, and leave the usual match ready to start."""
    ear.press("ctrl+n", "9 rounds")
    ear.tab_to("Opponents")
    ear.press("space", "Level of seat 2")
    ear.press("Tab", "Who plays seat 2")
    ear.wait_for("radio button")
    ear.press("Escape", "Opponents")
    ear.tab_to("Stakes")
    ear.press("space", "Stakes")
    ear.tab_to("27 on three")
    ear.press("Escape", "Stakes")
    ear.tab_to("Start")


def answer_a_puzzle(ear: Ear, *then: str) -> str:
    """Stand, hear the verdict, and go on."""
    ear.press("s", "Right!", "Wrong.")
    ear.wait_for("Next (Enter)")
    return ear.press("Return", *then)


def play_a_stop(ear: Ear, verdict: str) -> None:
    """Answer the opening positions by the lesson, and then stand at every turn."""
    ear.press("Return", QUESTION)
    while ear.wait_for(QUESTION, "banks first") == QUESTION:
        has_a_choice = re.search(r"Your total: \d+ or", ear.since_the_last_key)
        ear.press("b" if has_a_choice else "s", "Next (Enter)")
        ear.press("Return", QUESTION, "banks first")
    prompt = ear.wait_for(*ANSWERS)
    while prompt not in LAST_ROUNDS:
        prompt = ear.press(ANSWERS[prompt], *LAST_ROUNDS, *ANSWERS)
    ear.press("Return", verdict)
    ear.press("t", verdict)


def play_the_tour(ear: Ear) -> None:
    ear.press("ctrl+g", "Stop 1: Learn the game")
    ear.press("Return", "Beat the bank")
    for key, words in GUIDED_GAME:
        ear.press(key, words)
    play_a_stop(ear, "Win a hand that holds a blank")
    ear.press("l", LOBBY)


def play_the_puzzles(ear: Ear) -> None:
    ear.press("ctrl+d", "Can you get them all right?")
    ear.press("Left", "This day has gone by")
    ear.press("Right", "Can you get them all right?")
    ear.press("Return", QUESTION)
    while answer_a_puzzle(ear, QUESTION, "of 8 right") == QUESTION:
        pass
    ear.press("Return", "1 day in a row")
    ear.press("d", QUESTION)
    answer_a_puzzle(ear, QUESTION)
    ear.press("l", LOBBY)


def read_statistics(ear: Ear) -> None:
    ear.press("ctrl+t", "Matches won")
    ear.wait_for("Longest winning hand")
    ear.press("Escape", LOBBY)


def read_history(ear: Ear) -> None:
    ear.press("ctrl+h", "History")
    ear.press("t", "(the tour)")
    ear.press("Down", "")
    ear.press("Escape", LOBBY)


def pass_and_play(ear: Ear) -> None:
    """Play a match for two. Every other player stands before Orca has begun to say their hand."""
    ear.tab_to("Pass and play")
    ear.press("Return", "New Match")
    ear.transcript.append(PASS_AND_PLAY)
    prompts = (*TAKE, *LAST_ROUNDS, *ANSWERS)
    ear.press("Return", NEWCOMER)
    prompt, hurries = ear.press("Return", *TAKE), cycle((False, True))
    while prompt not in LAST_ROUNDS:
        if prompt in TAKE and next(hurries):
            ear.transcript.append(f"[key {TAKE[prompt]}]")
            press(TAKE[prompt])
            prompt = ear.press("s", *prompts, pause=0.1)
        else:
            prompt = ear.press((TAKE | ANSWERS)[prompt], *prompts)


def go_on_with_the_evening(ear: Ear) -> None:
    """Hear tonight's table after the first match, and begin the second."""
    ear.transcript.append(EVENING)
    ear.press("Return", "Tonight")
    ear.press("t", "Matches won")
    ear.press("a", "banks first")


def configure_speech() -> None:
    """A real voice, into ALSA's null device, and a log that can be read as it is written."""
    for name, text in {
        ".config/speech-dispatcher/speechd.conf": (
            'AudioOutputMethod "alsa"\nAudioALSADevice "null"\n'
            'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        ),
        ".local/share/orca/orca-customizations.py": (
            "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
        ),
    }.items():
        file = Path.home() / name
        file.parent.mkdir(parents=True)
        file.write_text(text)


def main(game: str, folder: Path) -> None:
    configure_speech()
    log = folder / "orca.log"
    log.touch()
    ear = Ear(log)
    with (folder / "errors.txt").open("wb") as errors, ExitStack() as programs:

        def start(*command: str | Path) -> subprocess.Popen[bytes]:
            return programs.enter_context(
                running(command, stdout=subprocess.DEVNULL, stderr=errors)
            )

        start("speech-dispatcher", "--run-single", "--timeout", "0")
        wait_until((Path.home() / "speech-dispatcher/speechd.sock").exists, "the voice is ready")
        # Killed, because Orca heeds a request to end only at its next event.
        programs.callback(start("orca", "--debug-file", log).kill)
        ear.wait_for("Screen reader on")
        playing = start(game)
        try:
            ear.wait_for(LOBBY)
            read_help(ear)
            set_up(ear)
            play_match(ear, folder)
            play_the_tour(ear)
            play_the_puzzles(ear)
            read_statistics(ear)
            read_history(ear)
            pass_and_play(ear)
            go_on_with_the_evening(ear)
            quit_game(playing)
        finally:
            (folder / "transcript.txt").write_text("\n".join(ear.transcript) + "\n")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
