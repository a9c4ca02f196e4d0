from PySide6.QtWidgets import QLabel

from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.art.theme import GREEN
from twentyone_qt.screens import verdict_card
from twentyone_qt.screens.commands import Command
from twentyone_qt.screens.verdict_card import VerdictCard, VerdictContents, right_or_wrong
from twentyone_qt.widgets.appearance import Appearance
from twentyone_qt.widgets.pictures import PaintedWidget


def test_the_marks_are_painted_and_spoken_in_order(qtbot, monkeypatch):
    glyphs, fills = [], []
    monkeypatch.setattr(verdict_card, "draw_glyph", lambda _, glyph, *__: glyphs.append(glyph))
    monkeypatch.setattr(verdict_card, "rounded", lambda *shape: fills.append(shape[3]))
    marks = [right_or_wrong(right) for right in (True, False)]
    contents = VerdictContents("Subject", "Headline", marks, ["First", "Second"])
    card = VerdictCard(Appearance(GREEN), contents, {Command.GO_ON: "On", Command.LEAVE: "Off"})
    qtbot.addWidget(card)
    for picture in card.findChildren(PaintedWidget):
        picture.grab()
    assert glyphs == [Glyph.STOOD, Glyph.BUST]
    assert fills == [GREEN.accent, GREEN.panel]
    assert card.spoken_text[:-1] == ["Subject", "Headline", "right and wrong", "First", "Second"]
    written = [label.text() for label in card.findChildren(QLabel) if label.text()]
    assert written == ["Subject", "Headline", "First", "Second"]
    assert [bool(one.property("primary")) for one in card.buttons.values()] == [True, False]
