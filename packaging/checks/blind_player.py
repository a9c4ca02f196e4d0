"""Plays a match knowing only what AT-SPI tells it, and prints all of that. For Debian's Python."""

import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import pyatspi  # type: ignore[import-not-found]

ANSWERS = {
    "Buy another": "s",
    "Twenty-one!": "s",
    "You are the bank: draw": "s",
    "You are the bank, and": "s",
    "The bank passes to": "Return",
    "That was the last round": "Return",
}


def press(key: str) -> None:
    subprocess.run(("xdotool", "key", key), check=True)


def names(node: Any) -> Iterator[str]:
    for child in node:
        if (
            child.getState().contains(pyatspi.STATE_VISIBLE)
            or node.getRoleName() == "desktop frame"
        ):
            yield child.name
            yield from names(child)


def on_window(event: Any) -> None:
    """Both the lobby and the New Match summary are answered with Enter."""
    if event.source.name not in greeted and len(greeted) < 2:
        greeted.add(event.source.name)
        press("Return")


def on_announcement(event: Any) -> None:
    text = str(event.any_data)
    print("heard:", text, flush=True)
    if "luckiest tile" in text:
        pyatspi.Registry.stop()
    elif "Buy another" in text and not text.startswith("Round"):
        for name in filter(None, names(pyatspi.Registry.getDesktop(0))):
            print("tree:", name)
        press("t")
    elif key := next((key for words, key in ANSWERS.items() if words in text), None):
        press("b" if "Buy another" in text and "A win now pays 8" in text else key)


greeted: set[str] = set()
pyatspi.Registry.registerEventListener(on_window, "window:activate")
pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
with subprocess.Popen(sys.argv[1:]) as game:
    pyatspi.Registry.start()
    game.terminate()
