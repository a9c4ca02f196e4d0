"""Defines every command, with its label and its key, for the menus, the buttons and Help."""

import sys
from dataclasses import dataclass
from enum import Enum

from PySide6.QtGui import QKeySequence

from twentyone_qt.language import chosen, tr, tr_noop, translated, without_mnemonic


class Menu(Enum):
    """The menus of the menu bar, from left to right."""

    GAME = tr_noop("&Game")
    MATCH = tr_noop("&Match")
    VIEW = tr_noop("&View")
    HELP = tr_noop("&Help")


@dataclass(frozen=True, eq=False)
class CommandInfo:
    """A command's label, its key, its line in Help and its place in the menus."""

    label: str = ""
    key: str = ""
    help: str = ""
    """The command's description in Help's table of keys. Commands with the same one share a row."""
    menu: Menu | None = None
    starts_group: bool = False
    """Whether the command has a separator above it in its menu."""
    preference: str = ""
    """The name of the preference that the command turns on and off, if any."""
    is_step: bool = False
    """Whether the command steps through a replay, so that its key repeats when held."""
    mac_key: str = ""
    """The command's key on macOS, where the system reserves the usual one. Ctrl means Command."""


_OWN_KEYCAPS = ("de", "es", "fr", "it")
"""The languages whose keyboards label keys such as Enter in their own words."""
_TURN_UP = tr_noop("Turn up that hidden tile")
_TAKE = tr_noop("Take your turn, by your seat’s own key")
_STEP = tr_noop("Step through a replay, a review or the tour")
_CHANGE_ROUND = tr_noop("Change the round of a replay")


class Command(Enum):
    """Something that a person can ask for, by a key, a button or a menu."""

    DRAW = CommandInfo(tr_noop("Buy"), "B", tr_noop("Buy a tile, or draw one as the banker"))
    STAND = CommandInfo(tr_noop("Stand"), "S", tr_noop("Stand"))
    SHOW_FIRST = CommandInfo(key="1", help=_TURN_UP)
    SHOW_SECOND = CommandInfo(key="2", help=_TURN_UP)
    SHOW_THIRD = CommandInfo(key="3", help=_TURN_UP)
    FIRST_STEP = CommandInfo("|‹", "Home", tr_noop("Go to the start of a replay"), is_step=True)
    EARLIER_ROUND = CommandInfo(tr_noop("‹‹ Round"), "PgUp", _CHANGE_ROUND, is_step=True)
    BACK = CommandInfo(tr_noop("‹ Back"), "Left", _STEP, is_step=True)
    FORWARD = CommandInfo(tr_noop("Step ›"), "Right", _STEP, is_step=True)
    LATER_ROUND = CommandInfo(tr_noop("Round ››"), "PgDown", _CHANGE_ROUND, is_step=True)
    LAST_STEP = CommandInfo("›|", "End", tr_noop("Go to the end of a replay"), is_step=True)
    HINT = CommandInfo(tr_noop("Hint"), "H", tr_noop("Ask the coach for a hint"))
    GO_ON = CommandInfo(tr_noop("Next round"), "Enter", tr_noop("Go on"))
    SKIP = CommandInfo(
        tr_noop("Skip ahead"), "K", tr_noop("Skip the rest of a round, or an animation")
    )
    TAKE_FIRST = CommandInfo(key="5", help=_TAKE)
    TAKE_SECOND = CommandInfo(key="6", help=_TAKE)
    TAKE_THIRD = CommandInfo(key="7", help=_TAKE)
    TAKE_FOURTH = CommandInfo(key="8", help=_TAKE)
    TAKE_FIFTH = CommandInfo(key="9", help=_TAKE)
    COVER = CommandInfo(tr_noop("Cover"), "V", tr_noop("Cover your tiles again"))
    LEAVE = CommandInfo(
        tr_noop("Leave"),
        "Esc",
        tr_noop("Leave a replay, a review, a puzzle, the guided game or full screen"),
    )

    PLAY_THE_COMPUTER = CommandInfo(tr_noop("Play the computer"))
    PASS_AND_PLAY = CommandInfo(tr_noop("Pass and play"))
    COPY_RESULT = CommandInfo(
        tr_noop("Copy result"), "X", tr_noop("Copy a daily result, to send to a friend")
    )
    CHANGE_PLAYER = CommandInfo(
        tr_noop("Change player"),
        "P",
        tr_noop("Change who plays the tour and the puzzles"),
    )
    PRACTICE = CommandInfo(
        tr_noop("Practice"), "D", tr_noop("Practise with more puzzles, and your own mistakes")
    )
    WATCH = CommandInfo(tr_noop("Watch it played out"), "W", tr_noop("Watch a puzzle played out"))
    CONTINUE = CommandInfo(tr_noop("Continue"))
    PICK_ANOTHER = CommandInfo(key="N", help=tr_noop("Go from a result to the tour"))
    CLOSE = CommandInfo(tr_noop("Close"))
    REMATCH = CommandInfo(tr_noop("Play again"), "A", tr_noop("Play again, after a match"))
    ONE_MORE_ROTATION = CommandInfo(
        tr_noop("One more rotation"), "O", tr_noop("Play on until everybody has banked once more")
    )
    DEAL_CODE = CommandInfo(tr_noop("&Deal code…"))
    PLAYERS = CommandInfo(tr_noop("&Players…"))
    OPPONENTS = CommandInfo(tr_noop("&Opponents…"))
    STAKES = CommandInfo(tr_noop("Sta&kes…"))
    MORE = CommandInfo(tr_noop("&House rules and more…"))
    JOIN = CommandInfo(tr_noop("Change seats"))

    LOBBY = CommandInfo(tr_noop("&Lobby"), "L", tr_noop("Go to the lobby"), Menu.GAME)
    NEW_MATCH = CommandInfo(tr_noop("&New Match…"), "Ctrl+N", menu=Menu.GAME)
    TOUR = CommandInfo(tr_noop("The tour"), "Ctrl+G", tr_noop("The tour"))
    PUZZLES = CommandInfo(tr_noop("Puzzles"), "Ctrl+D", tr_noop("Puzzles"))
    OPEN = CommandInfo(tr_noop("&Open…"), "Ctrl+O", menu=Menu.GAME)
    EXPORT = CommandInfo(tr_noop("&Export…"), "Ctrl+E", menu=Menu.GAME)
    BACK_UP = CommandInfo(tr_noop("&Back Up Everything…"), menu=Menu.GAME, starts_group=True)
    RESTORE = CommandInfo(tr_noop("Restore a B&ackup…"), menu=Menu.GAME)
    HISTORY = CommandInfo(tr_noop("History"), "Ctrl+H", tr_noop("History"), mac_key="Ctrl+Y")
    STATISTICS = CommandInfo(tr_noop("Statistics"), "Ctrl+T", tr_noop("Statistics"))
    PREFERENCES = CommandInfo(tr_noop("&Preferences…"), "Ctrl+,", menu=Menu.GAME, starts_group=True)
    QUIT = CommandInfo(tr_noop("&Quit"), "Ctrl+Q", menu=Menu.GAME)

    HAND_OVER = CommandInfo(tr_noop("&Hand Over a Seat"), menu=Menu.MATCH)
    STOP = CommandInfo(tr_noop("&Stop the Match…"), "Q", tr_noop("Stop a match early"), Menu.MATCH)
    BONEYARD = CommandInfo(
        tr_noop("Show the &Boneyard"),
        "Y",
        tr_noop("Show all 28 tiles in their drawing order, after a round"),
        Menu.MATCH,
        starts_group=True,
    )
    REPLAY = CommandInfo(tr_noop("&Replay the Last Round"), "Ctrl+R", menu=Menu.MATCH)
    REVIEW = CommandInfo(tr_noop("Review"), "R", tr_noop("Review a match"))

    FULL_SCREEN = CommandInfo(
        tr_noop("&Full Screen"), "F11", tr_noop("Full screen"), Menu.VIEW, mac_key="Ctrl+Meta+F"
    )
    TILE_COUNT = CommandInfo(
        tr_noop("Tile &Count"),
        "C",
        tr_noop("Show or hide the count of the 28 tiles"),
        Menu.VIEW,
        preference="tile_count",
    )
    LOG = CommandInfo(
        tr_noop("&Log"), "E", tr_noop("Show or hide the log of events"), Menu.VIEW, preference="log"
    )
    SOUND = CommandInfo(tr_noop("&Sound"), "M", tr_noop("Sound on or off"), preference="sound")
    READ_TABLE = CommandInfo(
        tr_noop("Read Out the &Table"),
        "T",
        tr_noop("Read out the table to a screen reader"),
        Menu.VIEW,
    )

    HELP = CommandInfo(tr_noop("&How to Play"), "F1", tr_noop("This help"), Menu.HELP)
    LEARN = CommandInfo(tr_noop("&Learn the Game"), menu=Menu.HELP)
    ABOUT = CommandInfo(tr_noop("&About Twenty-One"), menu=Menu.HELP)

    @property
    def label(self) -> str:
        return translated(self.value.label)

    @property
    def key(self) -> str:
        return (
            self.value.mac_key
            if sys.platform == "darwin" and self.value.mac_key
            else self.value.key
        )

    @property
    def key_name(self) -> str:
        # Qt would translate Enter and Esc even where the keys themselves say just that.
        native = sys.platform == "darwin" or chosen() in _OWN_KEYCAPS
        style = QKeySequence.SequenceFormat
        return QKeySequence(self.key).toString(style.NativeText if native else style.PortableText)

    @property
    def button_label(self) -> str:
        return without_mnemonic(self.label)

    def name_with_key(self, label: str = "") -> str:
        """The given label, or else the command's own, followed by its key, as in "Buy (B)"."""
        label = label or self.button_label
        return tr("{label} ({key})").format(label=label, key=self.key_name) if self.key else label


SHOW_COMMANDS = (Command.SHOW_FIRST, Command.SHOW_SECOND, Command.SHOW_THIRD)
TAKE_COMMANDS = [command for command in Command if command.value.help == _TAKE]
"""The commands that start each seat's turn in pass and play. Each shows only its own tiles."""


def keys_help() -> list[tuple[str, str]]:
    """The rows of Help's table of keys: the keys, and what they do."""
    keys: dict[str, list[str]] = {}
    for command in Command:
        if command.value.help:
            keys.setdefault(translated(command.value.help), []).append(command.key_name)
    return [(" ".join(names), purpose) for purpose, names in keys.items()]
