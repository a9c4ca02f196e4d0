"""Small screens, large text, other keyboards and other systems."""

import sys
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFont, QKeyEvent, QScreen
from PySide6.QtWidgets import QApplication, QDialog

from twentyone_qt.art import paint
from twentyone_qt.dialogs.help import HelpDialog
from twentyone_qt.features.tour.screen import TourScreen
from twentyone_qt.model import motion
from twentyone_qt.model.game import WaitingFor
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.window.keyboard import key_at

from fitting import assert_widgets_fit
from helpers import match_with

SOLO = "regular human"


@pytest.mark.parametrize("room", [(1366, 740), (1280, 680), (683, 370)], ids=str)
def test_every_window_fits_the_screen_with_its_frame(open_window, monkeypatch, room):
    """The last is 1366×768 at a scale of 2."""
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*room))
    game = open_window(match_with("1-1 1-2", "", "human " * 5), size=None)
    for command in (Command.HELP, Command.NEW_MATCH, Command.PLAYERS, Command.STAKES):
        game.actions.trigger(command)
    QApplication.processEvents()
    for window in (game.window, *game.window.findChildren(QDialog)):
        assert window.width() + 8 <= room[0], window
        assert window.height() + 32 <= room[1], window


def test_nothing_is_clipped_in_the_smallest_window(open_window):
    game = open_window(match_with("1-1 1-2", "", "human human regular", rotations=1), (800, 480))
    rng = Random(1)
    while game.model:
        QApplication.processEvents()
        assert_widgets_fit(game)
        game.move(rng)
    for key in ("k", "l"):
        game.press(key)
        assert_widgets_fit(game)
    assert game.window.size() == QSize(800, 480)


def test_text_follows_the_systems_size_on_the_table_too(open_window, qapp, monkeypatch):
    def sizes():
        paint.text_scale.cache_clear()
        fitted, fit = {}, paint.fit
        with monkeypatch.context() as patch:
            patch.setattr(paint, "fit", lambda text, *how: fitted.setdefault(text, fit(text, *how)))
            game = open_window(match_with("1-1 1-2", "", SOLO), (1366, 768))
            game.window.grab()
        assert_widgets_fit(game)
        zoom = game.view.transform().m11()
        return game.bar.prompt.fontInfo().pixelSize(), fitted["Your turn, Bo"][0] * zoom

    usual, large = qapp.font(), QFont(qapp.font())
    large.setPixelSize(21)
    before = sizes()
    qapp.setFont(large)
    try:
        after = sizes()
    finally:
        qapp.setFont(usual)
        paint.text_scale.cache_clear()
    assert min(now / then for now, then in zip(after, before, strict=True)) > 1.25


def typed(game, key, scan_code, text, modifier=Qt.KeyboardModifier.NoModifier):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifier, scan_code, 0, 0, text)
    QApplication.sendEvent(game.window.windowHandle(), event)
    game.wait()


@pytest.mark.skipif(sys.platform != "linux", reason="these are X11's numbers for the keys")
def test_french_digits_need_no_shift_and_russian_letters_go_by_their_place(open_window):
    game = open_window(match_with("1-1 1-2 1-3", "", SOLO))
    typed(game, Qt.Key.Key_X, 56, "x")  # Dvorak has this where B lies, and it is no command here.
    typed(game, ord("И"), 56, "и")
    typed(game, ord("É"), 11, "é")
    typed(game, 0x421, 54, "с")  # noqa: RUF001  # Where C lies.
    typed(game, ord("Ы"), 39, "ы")
    assert list(map(str, game.match.rounds[0].actions[:3])) == ["draw", "show 1-2", "stand"]
    assert game.settings.preferences.tile_count
    typed(game, ord("П"), 42, "", Qt.KeyboardModifier.ControlModifier)  # Where G lies.
    assert isinstance(game.screen, TourScreen)


@pytest.mark.parametrize(
    ("platform", "codes"),
    [("win32", (0x30, 0x1F, 0x02, 0x06, 0x32)), ("darwin", (0x0B, 0x01, 0x12, 0x17, 0x2E))],
)
def test_the_places_of_keys_on_other_systems(platform, codes):
    events = (QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier(0), n, n, 0) for n in codes)
    assert "".join(key_at(event, platform) for event in events) == "BS15M"


def test_macos_keeps_its_own_keys(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    keys = [command.key for command in Command if command.key]
    assert len(keys) == len(set(keys))
    assert {"Ctrl+H", "F11"} & set(keys) == set()


def test_space_presses_the_button_in_focus_and_esc_leaves_full_screen(open_window):
    game = open_window(match_with("5-5 4-6", "", SOLO))
    game.press(Qt.Key.Key_Tab, Qt.Key.Key_Tab, Qt.Key.Key_Space)
    assert game.wanted is WaitingFor.NEXT_ROUND
    game.shortcut(Command.FULL_SCREEN)
    game.press("y", "esc")
    assert game.card is None
    assert game.window.isFullScreen()
    game.press("esc")
    assert not game.window.isFullScreen()


def test_computers_wait_behind_a_dialog(open_window):
    game = open_window(match_with("5-5 4-6", "", SOLO))
    game.actions.trigger(Command.STAND)
    game.actions.trigger(Command.HELP)
    with game.qtbot.assertNotEmitted(game.model.happened, wait=50):
        pass
    game.dialog(HelpDialog).reject()
    game.wait()
    assert game.wanted is WaitingFor.NEXT_ROUND


@pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's desktops")
@pytest.mark.parametrize(
    ("desktop", "file", "text"),
    [
        ("KDE", "kdeglobals", "[KDE]\nAnimationDurationFactor=0"),
        ("XFCE", "gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations=false"),
        ("ubuntu:GNOME", "gsettings", "#!/bin/sh\necho false"),
        ("GNOME", "gsettings", """#!/bin/sh\n[ $3 = reduced-motion ] && echo "'reduce'" """),
    ],
)
def test_the_wish_for_less_motion_is_read(qapp, tmp_path, monkeypatch, desktop, file, text):
    for name, value in (
        ("XDG_CURRENT_DESKTOP", desktop),
        ("XDG_CONFIG_HOME", tmp_path),
        ("PATH", tmp_path),
    ):
        monkeypatch.setenv(name, str(value))
    assert not motion.is_reduced.__wrapped__()
    (path := Path(tmp_path, file)).parent.mkdir(exist_ok=True)
    path.write_text(text)
    path.chmod(0o700)
    assert motion.is_reduced.__wrapped__()


def test_with_less_motion_a_tile_is_in_its_place_at_once_and_the_pace_is_kept(
    open_window, monkeypatch
):
    monkeypatch.setattr(motion, "is_reduced", lambda: True)
    game = open_window(match_with("1-1 1-2 1-3", "", SOLO), speed="slow")
    game.tap("b")
    assert game.table.animator.running
    assert [item.rect for item in game.table.tiles.hands[1]] == game.table.place_of(1).tiles


def test_macos_is_told_which_items_go_in_the_applications_menu(open_window):
    actions = open_window().actions
    roles = {one: actions[one].menuRole().name for one in Command}
    assert {one: role for one, role in roles.items() if role != "NoRole"} == {
        Command.PREFERENCES: "PreferencesRole",
        Command.QUIT: "QuitRole",
        Command.ABOUT: "AboutRole",
    }
