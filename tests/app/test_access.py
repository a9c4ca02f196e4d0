import ast
import subprocess
import sys
import wave
from types import SimpleNamespace
from xml.etree import ElementTree

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from twentyone_qt import language
from twentyone_qt.assets import resource
from twentyone_qt.dialogs.preferences import PreferencesDialog
from twentyone_qt.language import Money
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.table_page.sounds import Sounds

from helpers import ROOT, match_with


def accessible_names(node):
    if not node.state().invisible:
        yield node.text(QAccessible.Text.Name)
        for index in range(node.childCount()):
            yield from accessible_names(node.child(index))


def tree(game):
    return "\n".join(accessible_names(QAccessible.queryAccessibleInterface(game.page)))


def listen(game):
    heard = []
    game.page.announcer.queued.connect(heard.append)
    return heard


def test_names_and_announcements_obey_the_curtain(open_window):
    game = open_window(match_with("1-1 2-2 1-2 2-3 1-3", players="human " * 3))
    heard = listen(game)
    game.press("t")
    assert "Bo, 498 chips. Wager 2. To play.\nface-down tile" in tree(game)
    assert "Pass to Bo" in tree(game)
    assert "one one" not in tree(game) + "".join(heard)
    game.press("take", "b")
    assert "one one, hidden from the others" in tree(game)
    assert "Your total: 9" in heard[-2]
    assert "turns up one three" in heard[-2]
    game.press("1-3")
    heard.clear()
    game.press("s", "t")
    assert "one three, face up" in heard[-1]
    hidden = ("one one", "one two", "two two", "two three")
    assert not any(tile in tree(game) + "".join(heard) for tile in hidden)


def test_each_event_is_announced(open_window):
    game = open_window(match_with("5-5 4-6 4-4 4-5 6-6", "", "regular human"))
    heard = listen(game)
    game.press("s")
    assert heard[:3] == [
        "You stood.",
        "Ana drew four four, making 8.",
        "Ana drew four five, making 17.",
    ]
    assert "20 beats a bust. You won 2 × 4 = 8 chips." in "".join(heard)


def test_tab_reaches_the_buttons_and_enter_presses_the_one_in_focus(open_window):
    game = open_window(match_with("5-5 4-6", "", "regular human"))
    for _ in range(2):
        QTest.keyClick(game.window.focusWidget(), Qt.Key.Key_Tab)
    assert game.window.focusWidget().text() == "Stand"
    game.press("enter")
    assert str(game.model.match.rounds[0].actions[0]) == "stand"


def test_numbers_follow_the_locale():
    QLocale.setDefault(QLocale("de_DE"))
    assert Money().signed(12_345_678_901) == "+12.345.678.901"
    assert Money("€")(-1500) == "−1.500\xa0€"


def test_the_window_speaks_through_translations(open_window, monkeypatch):
    brackets = SimpleNamespace(translate=lambda _context, text, *_: f"[{text}]")
    monkeypatch.setattr(language, "_catalogue", lambda _: brackets)
    language.choose("de")
    game = open_window(match_with("5-5 4-6", "", "regular human"))
    game.press("s")
    widgets = (*game.page.findChildren(QPushButton), *game.page.findChildren(QLabel))
    texts = [widget.text() for widget in widgets] + game.log.splitlines()
    assert [text for text in texts if text and not text.startswith("[")] == []


def test_only_whole_literal_sentences_are_translated():
    arguments = [
        node.args[0]
        for path in (ROOT / "twentyone_qt").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
    ]
    assert len(arguments) > 100
    assert all(isinstance(argument, ast.Constant) for argument in arguments)
    # The tool that collects them does not look inside an f-string.
    catalogue = ElementTree.parse(ROOT / "resources/languages/de.ts")
    collected = {source.text for source in catalogue.iter("source")}
    assert {argument.value for argument in arguments} - collected == set()


def test_events_have_short_sounds_and_m_mutes_them(open_window, monkeypatch):
    game = open_window(
        match_with("2-3 3-4 4-4 5-5 6-6", "", "regular human"), sound=True, volume=40
    )
    played = []
    monkeypatch.setattr(game.window.findChild(Sounds), "play", lambda *sound: played.append(sound))
    game.press("b", "1", "s")
    assert [name for name, _ in played] == ["tile", "flip", "tile", "tile", "bust", "flip", "win"]
    assert {volume for _, volume in played} == {40}
    for name, _ in played:
        with wave.open(str(resource(f"{name}.wav"))) as sound:
            assert sound.getnframes() < 2 * sound.getframerate()  # The last second is silence.
    game.press("m", "enter")
    assert len(played) == 7


def test_without_an_audio_library_play_goes_on(open_window, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    game = open_window(match_with("5-5 4-6", "", "regular human"), sound=True)
    game.window.findChild(Sounds).load()
    game.press("s")
    assert game.model.match.finished_rounds


def test_loading_the_sounds_never_calls_python_from_inside_the_library_loader():
    """That deadlocks with a background thread that is importing NumPy."""
    script = """
from PySide6.QtCore import QCoreApplication, qInstallMessageHandler
from twentyone_qt.screens.table_page import sounds
assert not hasattr(sounds, "qInstallMessageHandler")
app = QCoreApplication()
qInstallMessageHandler(lambda *message: print(message))
sounds.Sounds(app).load()
"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60) == b""


def test_size_and_full_screen_are_remembered(open_window):
    game = open_window(size=(800, 555))
    game.window.close()
    again = open_window(size=None)
    assert again.window.height() == 555
    again.shortcut(Command.FULL_SCREEN)
    again.window.close()
    assert open_window(size=None).window.isFullScreen()


def test_a_choice_is_a_radio_button_in_a_group_that_has_its_question(open_window):
    game = open_window()
    game.menu(Command.PREFERENCES)
    button = QAccessible.queryAccessibleInterface(
        game.dialog(PreferencesDialog).speed.buttons["fast"]
    )
    assert button.role() == QAccessible.Role.RadioButton
    assert button.parent().role() == QAccessible.Role.Grouping
    assert button.parent().text(QAccessible.Text.Name) == "Speed"
