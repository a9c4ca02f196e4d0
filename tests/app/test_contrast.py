"""WCAG 2.2 AA in each theme: the contrast of text and of controls, and a focus that shows."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from twentyone_qt.art import tiles
from twentyone_qt.art.faces import SHADES
from twentyone_qt.art.theme import THEMES
from twentyone_qt.engine import Tile
from twentyone_qt.screens.commands import Command

from helpers import match_with
from screens import assert_at_rest

TEXT, SHAPES = 4.5, 3
INKS_ON = {
    TEXT: {
        "felt": "text muted highlight loss",
        "felt_edge": "text muted highlight loss",
        "panel": "text muted highlight loss greyed",
        "bar": "text muted highlight loss greyed",
        "accent": "on_accent pip",
        "buy": "on_accent",
        "stand": "on_accent",
        "ivory": "pip mark on_accent secret",
        "bust": "on_bust",
    },
    SHAPES: {"panel": "line", "bar": "line", "line": "text"},
}
each_theme = pytest.mark.parametrize("name", THEMES)


def luminance(rgb):
    parts = np.asarray(rgb) / 255
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(one, other):
    one, other = luminance(one) + 0.05, luminance(other) + 0.05
    return np.maximum(one / other, other / one)


def rgb(colour):
    return QColor(colour).getRgb()[:3]


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def test_the_measure_gives_known_ratios():
    assert contrast(rgb("black"), rgb("white")) == pytest.approx(21)
    assert contrast(rgb("#767676"), rgb("white")) == pytest.approx(4.54, abs=0.01)


@each_theme
def test_the_colours(name):
    theme = THEMES[name]
    too_faint = [
        (ink, paper)
        for least, inks_on in INKS_ON.items()
        for paper, inks in inks_on.items()
        for ink in inks.split()
        if contrast(rgb(getattr(theme, ink)), rgb(getattr(theme, paper))) < least
    ]
    assert too_faint == []


@each_theme
def test_a_face_down_tile_has_an_edge_that_stands_out_from_the_felt(qapp, name):
    left_edge = pixels(tiles.picture(None, 40, THEMES[name]))[40, tiles.shadow_margin(40)]
    assert contrast(left_edge, rgb(THEMES[name].felt)) >= SHAPES


@each_theme
def test_a_face_up_tile_its_pips_and_each_seats_colour_stand_out(qapp, name):
    theme, face = THEMES[name], tiles.TileFace(Tile(1, 2))
    left_edge = pixels(tiles.picture(face, 80, theme))[60, tiles.shadow_margin(80)]
    assert contrast(left_edge, rgb(theme.felt)) >= SHAPES
    for pip in theme.pip_colours:
        assert contrast(rgb(pip), rgb(theme.ivory_shade)) >= SHAPES
    for shade in SHADES.values():
        assert contrast(rgb(theme.ink_for(shade)), rgb(theme.panel)) >= TEXT


def with_a_faint_focus(game):
    """The stops of the Tab key at which too few pixels change by 3 to 1 when they get the focus."""
    window = QApplication.activeModalWidget() or game.window
    with game.qtbot.waitActive(window):
        window.activateWindow()
    seen, faint = [], []
    while window.focusNextChild() and (widget := window.focusWidget()) not in seen:
        seen.append(widget)
        around = widget.rect().translated(widget.mapTo(window, widget.rect().topLeft()))
        around.adjust(-4, -4, 4, 4)
        focused = pixels(window.grab(around))
        widget.clearFocus()
        if (contrast(focused, pixels(window.grab(around))) >= SHAPES).sum() < 12:
            faint.append(f"{type(widget).__name__} {widget.accessibleName()} {widget.objectName()}")
        widget.setFocus(Qt.FocusReason.TabFocusReason)
    assert seen
    if window is not game.window:
        window.reject()
    return faint


@each_theme
def test_the_focus_shows_wherever_tab_stops(open_window, name):
    game = open_window(match_with("1-1 1-2", "", "regular human"), theme=name, log=True)
    game.wait_for_records()
    faint = {"table": with_a_faint_focus(game)}
    for command in (
        Command.LOBBY,
        Command.TOUR,
        Command.PUZZLES,
        Command.HISTORY,
        Command.STATISTICS,
        Command.PREFERENCES,
        Command.HELP,
        Command.NEW_MATCH,
        Command.PLAYERS,
        Command.OPPONENTS,
        Command.STAKES,
    ):
        game.filled(command) if command in (Command.HISTORY, Command.STATISTICS) else game.menu(
            command
        )
        QApplication.processEvents()
        faint[command.name] = with_a_faint_focus(game)
    assert {place: names for place, names in faint.items() if names} == {}


def test_a_screen_looks_the_same_whether_its_theme_was_picked_before_or_after(open_window):
    game = open_window()
    game.wait_for_records()
    game.session.preferences.save(replace(game.settings.preferences, theme="light"))
    assert_at_rest(game)
    switched = game.page.grab().toImage()
    game.menu(Command.HISTORY)
    game.menu(Command.LOBBY)
    assert_at_rest(game)
    assert game.page.grab().toImage() == switched
