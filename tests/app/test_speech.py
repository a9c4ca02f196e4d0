"""What reaches a screen reader. `packaging/check.py screen-reader` listens to a real one."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from twentyone_qt.dialogs.help import HelpDialog
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.pages import announcer
from twentyone_qt.wording.speech import spoken

from helpers import match_with
from screens import every_screen, first_match

GREETING = "Press T to hear the table, and F1 for the rules and keys."


class Listener(QObject):
    """Hears announcements, and notes each description that the focused widget is given."""

    heard = Signal(str)

    def __init__(self, qtbot):
        super().__init__()
        self.descriptions = []
        self._qtbot = qtbot
        self._unread = []
        self.heard.connect(lambda text: self._unread.append(text))

    def next(self):
        if not self._unread:
            self._qtbot.waitSignal(self.heard).wait()
        return self._unread.pop(0)


@pytest.fixture
def listener(qtbot, monkeypatch):
    listener = Listener(qtbot)
    describe = QWidget.setAccessibleDescription

    def described(widget, text):
        if widget.hasFocus():
            listener.descriptions.append(text)
        describe(widget, text)

    monkeypatch.setattr(announcer, "_FOR_ORCA", True)
    monkeypatch.setattr(announcer, "_AFTER_FOCUS_MS", 0)
    monkeypatch.setattr(announcer, "_GATHERING_MS", 30)
    monkeypatch.setattr(QWidget, "setAccessibleDescription", described)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: listener.heard.emit(event.message())
    )
    return listener


def against_ana():
    return match_with("5-5 4-6 4-4 4-5 6-6", "", "regular human")


def test_the_first_screen_names_t_and_f1_once(open_window, listener):
    game = open_window()
    assert listener.next().startswith(f"{GREETING}\nTwenty-One.\n")
    game.menu(Command.PUZZLES)
    assert listener.next().startswith("Puzzles.\n")
    game.press(Qt.Key.Key_Left)
    assert "This day has gone by" in listener.next()


def test_events_are_spoken_once_in_order(open_window, listener):
    game = open_window(against_ana())
    listener.next()
    game.press("s")
    lines = []
    while f"Next round ({Command.GO_ON.key_name})." not in lines:
        lines += listener.next().splitlines()
    assert lines[:4] == [
        "You stood.",
        "Ana drew four four, making 8.",
        "Ana drew four five, making 17.",
        "Ana drew six six, making 29.",
    ]
    assert len(set(lines)) == len(lines)


def test_the_coach_is_spoken(open_window, listener):
    game = open_window(against_ana())
    listener.next()
    game.press("h")
    assert listener.next().startswith("I’d stand.")


@pytest.mark.parametrize("orca", [True, False])
def test_only_for_orca_the_words_are_a_description_too(open_window, listener, monkeypatch, orca):
    monkeypatch.setattr(announcer, "_FOR_ORCA", orca)
    open_window()
    words = listener.next()
    assert listener.descriptions == ([words, "New here? Learn as you play"] if orca else [])


def test_words_wait_for_a_dialog_to_close(open_window, listener, qtbot):
    game = open_window(against_ana())
    listener.next()
    game.press("f1")
    dialog = game.dialog(HelpDialog)
    qtbot.waitUntil(dialog.text.hasFocus)
    with qtbot.waitSignal(game.page.findChild(announcer.Announcer).findChild(QTimer).timeout):
        game.window.warn("The disk is full.")
    dialog.reject()
    game.activate()
    assert listener.next() == "The disk is full."


def test_neither_a_prompt_nor_a_hand_off_changes_the_focus_or_its_name(open_window):
    game = open_window(match_with("1-1 2-2 1-2 2-3 1-3", players="human " * 3))
    for key in ("take", "b", "1", "s"):
        game.press(key)
        focus = QAccessible.queryAccessibleInterface(game.window.focusWidget())
        assert focus.text(QAccessible.Text.Name) == "Prompt"


def test_the_arrows_move_through_help_a_line_at_a_time(open_window):
    game = open_window()
    game.press("f1")
    dialog = game.dialog(HelpDialog)
    QTest.keyClick(dialog.text, Qt.Key.Key_Down)
    assert dialog.text.textCursor().block().text().startswith("Get nearer to 21")
    QTest.keyClick(dialog.strategy, Qt.Key.Key_Down)
    assert dialog.strategy.textCursor().position() > 0


def test_tiles_are_spoken_in_words_and_logged_in_figures(open_window, listener):
    game = open_window(match_with("5-5 4-6 0-5 6-6", "", "regular human"), tile_count=True)
    listener.next()
    game.press("s")
    while "Ana drew blank five" not in listener.next():
        pass
    assert "Ana drew 0-5" in game.log
    game.press("y")
    widgets = game.page.findChildren(QWidget)
    names = " ".join(widget.accessibleName() + widget.accessibleDescription() for widget in widgets)
    assert "blank five, face up" in names
    assert "blank five to Ana" in names
    assert "0-5" not in names


def test_only_tiles_are_put_into_words():
    assert spoken("0-0, 1-6 and 2-3.") == "blank blank, one six and two three."
    assert spoken("2026-1-5, 10-5, 1-7") == "2026-1-5, 10-5, 1-7"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (Command.LOBBY, "Puzzles"),
        (Command.TOUR, "Stop 1: Learn the game"),
        (Command.PUZZLES, "No streak yet"),
        (Command.NEW_MATCH, "9 rounds"),
        (Command.STATISTICS, "Matches won: 0"),
        (Command.HISTORY, "Ana"),
    ],
)
def test_t_reads_whatever_is_showing(open_window, command, words):
    game = open_window(against_ana())
    game.wait_for_records()
    game.filled(command) if command in (Command.STATISTICS, Command.HISTORY) else game.menu(command)
    with game.qtbot.waitSignal(game.page.findChild(announcer.Announcer).queued) as said:
        game.menu(Command.READ_TABLE)
    assert words in said.args[0]


def until_quiet(game):
    """Deliver what is waiting, once the widgets that have been put away are really gone."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    game.page.findChild(announcer.Announcer).findChild(QTimer).timeout.emit()


def test_a_hand_is_spoken_during_its_owners_turn(open_window, listener):
    game = open_window(match_with("2-4 1-3", players="human human"))
    listener.next()
    game.press("take")
    until_quiet(game)
    assert "Your total: 10." in listener.next()


@pytest.mark.parametrize("keys", ["take s", "take v", "take t l", "take h s", "take b 1-2 t s t"])
@pytest.mark.parametrize("in_a_hurry", [False, True])
def test_what_the_next_person_can_hear_does_not_depend_on_a_hidden_tile(
    open_window, listener, keys, in_a_hurry
):
    """In a hurry, the turn is over before any of it has been said."""

    def heard(first_tiles):
        game = open_window(
            match_with(first_tiles, players="human " * 3), tile_count="h" not in keys
        )
        until_quiet(game)
        *turn, cover = keys.removesuffix(" t").split()
        for key in turn:
            game.consult(key) if key == "h" else game.press(key)
        if not in_a_hurry:
            until_quiet(game)
        said = []
        listener.heard.connect(said.append)
        game.press(cover, *["t"] * keys.endswith(" t"))
        until_quiet(game)
        widgets = game.window.findChildren(QWidget)
        labels = [(w.accessibleName(), w.accessibleDescription(), w.toolTip()) for w in widgets]
        game.window.close()
        return "\n".join(said), sorted(labels)

    one, other = heard("1-2 4-4 0-3 3-5 1-1"), heard("1-2 6-6 5-6 5-5 0-4")
    assert one[0]
    assert one == other


def test_t_says_what_every_screen_shows(open_window):
    game = open_window(first_match())
    said = []
    game.window.findChild(announcer.Announcer).queued.connect(said.append)
    unsaid = {}
    for name in every_screen(game):
        if QApplication.activeModalWidget():
            continue  # A screen reader reads a dialog by itself.
        said.clear()
        game.menu(Command.READ_TABLE)
        assert said, name
        showing = game.card if game.card and game.card.dims_the_page else game.page
        labels = (one.text() for one in showing.findChildren(QLabel) if one.isVisible())
        missing = {text for text in labels if spoken(text) not in said[-1]}
        if missing := missing - {"or + for a computer"}:  # That is for the mouse.
            unsaid[name] = missing
    assert unsaid == {}
