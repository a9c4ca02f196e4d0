"""Every screen, in every language, in the smallest window that the game is laid out for."""

import os
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QFontDatabase, QTextLayout, QTextOption
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QScrollArea

from twentyone_qt import language
from twentyone_qt.art import paint
from twentyone_qt.dialogs import languages
from twentyone_qt.dialogs.preferences import PreferencesDialog
from twentyone_qt.engine.actions import DRAW
from twentyone_qt.engine.hiding import uncovered_frames
from twentyone_qt.language import LANGUAGES
from twentyone_qt.screens.commands import Command
from twentyone_qt.storage import match_file
from twentyone_qt.wording.narration import Narrator

from fitting import assert_widgets_fit, finish_layouts
from helpers import match_with
from screens import every_screen, first_match

PICTURES = os.environ.get("TWENTYONE_PICTURES")
"""A folder in which to leave a picture of each screen, to be looked at."""


class Padded:
    """A pseudo-language, a third longer than English."""

    def translate(self, _context, sentence, _comment, _form):
        if sentence.startswith(("#", "|")) or len(sentence) < 4 or " " not in sentence.strip("{}"):
            return sentence
        return sentence.replace("(s)", "s") + " " + "ää " * (len(sentence) // 10)


class Inspector:
    """Looks at each screen for text that is clipped or squeezed."""

    def __init__(self, game, code, monkeypatch):
        self.game, self.code, self.faults = game, code, set()
        fit, fit_lines = paint.fit, paint.fit_lines

        def fitting(text, *how):
            size, narrowing = fit(text, *how)
            self.faults |= {text} if narrowing < 0.75 else set()
            return size, narrowing

        def fitting_lines(text, rect, size):
            size, height = fit_lines(text, rect, size)
            self.faults |= {text} if height > rect.height() else set()
            return size, height

        monkeypatch.setattr(paint, "fit", fitting)
        monkeypatch.setattr(paint, "fit_lines", fitting_lines)

    def look(self, name):
        finish_layouts()
        window = QApplication.activeModalWidget() or self.game.window
        picture = window.grab()
        if PICTURES:
            picture.save(str(Path(PICTURES, f"{self.code}-{name}.png")))
        assert window.width() <= 1024, name
        assert window.height() <= 600, name
        for area in window.findChildren(QScrollArea):
            assert not (area.isVisible() and area.horizontalScrollBar().maximum()), name
        if not isinstance(window, QDialog):
            assert_widgets_fit(self.game)
            return
        for widget in (*window.findChildren(QAbstractButton), *window.findChildren(QLabel)):
            if widget.isVisible() and widget.text() and not widget.hasHeightForWidth():
                assert widget.sizeHint().width() <= widget.width(), widget.text()


@pytest.mark.parametrize("code", [*LANGUAGES, "padded"])
def test_a_round_and_every_screen(open_window, monkeypatch, code):
    monkeypatch.setattr("PySide6.QtGui.QScreen.availableSize", lambda _: QSize(1024, 600))
    if code == "padded":
        monkeypatch.setattr(language, "_catalogue", lambda _: Padded())
        language.choose("de")
    else:
        languages.install_language(code)
        assert language.chosen() == code, "its font is missing"
    game = open_window(first_match())
    inspector = Inspector(game, code, monkeypatch)
    for name in every_screen(game):
        inspector.look(name)
    assert inspector.faults == set()


@pytest.mark.parametrize(
    ("system", "spoken"),
    [
        (["de-AT", "en"], "de"),
        (["nl", "pt-PT"], "pt_BR"),
        (["zh-Hans-CN"], "zh_CN"),
        (["zh-Hant-TW", "zh-TW", "en-US", "zh"], "en"),
        (["nl"], "en"),
    ],
)
def test_the_systems_language_is_the_default(monkeypatch, system, spoken):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: system)
    assert languages.preferred_language("system") == spoken
    assert languages.preferred_language("tr") == "tr"


def test_a_language_with_no_font_is_not_chosen_silently(open_window, monkeypatch):
    monkeypatch.setattr(QFontDatabase, "families", lambda _: [])
    languages.install_language("ja")
    game = open_window(language="ja")
    assert game.banner == "The game is in English, because no font for Japanese is installed."
    game.menu(Command.PREFERENCES)
    assert (
        game.dialog(PreferencesDialog).language.currentText() == "Japanese (no font is installed)"
    )


def change_language(game, code):
    game.menu(Command.PREFERENCES)
    dialog = game.dialog(PreferencesDialog)
    dialog.language.setCurrentText(LANGUAGES[code])
    dialog.accept()
    game.activate()
    game.wait()


def test_a_change_of_language_keeps_the_same_table(open_window):
    game = open_window(match := match_with("1-1 1-2 1-3", "", "regular human"))
    change_language(game, "de")
    assert game.match == match
    assert game.readable == {"1-1", "1-2"}
    assert game.button(Command.DRAW).text() == "Kaufen"
    assert game.window.menuBar().actions()[0].text() == "&Spiel"
    assert game.window.windowTitle().endswith("Einundzwanzig")
    change_language(game, "ar")
    assert game.window.layoutDirection() == Qt.LayoutDirection.RightToLeft
    game.press("b")
    assert game.readable == {"1-1", "1-2", "1-3"}


def test_a_change_of_language_keeps_the_place_in_the_guided_game(open_window):
    game = open_window()
    game.menu(Command.LEARN)
    game.wait()
    game.press("enter", "b")
    change_language(game, "fr")
    assert game.model.match.rounds[0].actions == (DRAW,)


def test_arabic_mirrors_the_widgets_but_play_passes_the_same_way(open_window):
    def sides():
        game = open_window(match_with("1-1 1-2", "", "human human regular"))
        game.press("take")
        cover, hint = (
            game.middle_of(game.button(one)).x() for one in (Command.COVER, Command.HINT)
        )
        seats = [game.view.mapFromScene(seat.rect.center()).x() for seat in game.table.layout.seats]
        return cover < hint, seats

    english = sides()
    languages.install_language("ar")
    assert english[0]
    assert sides() == (False, english[1])


@pytest.mark.parametrize(
    ("name", "locale"), [("سلمى", "en_US"), ("a\u202eb", "en_US"), ("Bo", "ar_EG")]
)
def test_a_sum_reads_as_it_adds_up_whatever_the_name_or_the_figures(qapp, name, locale):
    QLocale.setDefault(QLocale(locale))
    match = match_with("5-5 4-6 6-6", "stand, stand", names=("Ana", name))
    [line] = Narrator(match.setup).tell(uncovered_frames(match.rounds[0])[-2])
    layout = QTextLayout(line)
    layout.setTextOption(QTextOption())
    layout.beginLayout()
    drawn = layout.createLine()
    layout.endLayout()
    landmarks = [line.index(mark) for mark in ("beats", name, "won", "×", "=", "chips")]
    figures = [place for place, character in enumerate(line) if character.isdigit()][-3:]
    places = [drawn.cursorToX(place)[0] for place in sorted(landmarks + figures)]
    assert places == sorted(places)


def test_a_refused_file_is_explained_in_the_language(open_window, tmp_path):
    languages.install_language("de")
    game = open_window()
    (path := tmp_path / "a.t21").write_bytes(match_file.encode(match_with("1-1 1-2", "draw")))
    path.write_text(path.read_text().replace('"draw"', '"draw", "stand"'))
    game.session.files.open(path)
    assert "Runde 1" in game.banner
    assert not {"round", "action", "must", "the"} & set(game.banner.split())
