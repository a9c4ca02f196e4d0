import pytest
from PySide6.QtCore import QObject
from reckoning import count, sample, unseen

from twentyone_qt.art.glyphs import Glyph
from twentyone_qt.engine.hiding import view_in
from twentyone_qt.engine.play import retrace
from twentyone_qt.engine.view import Frame
from twentyone_qt.scene.table import Table
from twentyone_qt.screens.table_page import tile_count
from twentyone_qt.screens.table_page.tile_count import TileCount
from twentyone_qt.widgets.appearance import Appearance

from helpers import match_with, painted_text, tiles


@pytest.fixture
def counted(qtbot):
    """Gives the tile count for the seat whose turn it is."""
    owner = QObject()
    table = Table(owner)
    panel = TileCount(table, Appearance(table.theme))
    qtbot.addWidget(panel)
    panel.resize(800, 90)
    panel.show()

    def counted(match, state):
        frame = Frame(None, view_in(match, state, state.turn))
        table.show_frame(match.setup, frame, 0, lambda: None)
        return panel

    yield counted


@pytest.mark.parametrize("name", ["three alone", "four friends"])
def test_the_tiles_are_grouped_by_what_they_would_do_at_every_decision(counted, name):
    match = sample(name)
    for state, _ in (one for played in match.rounds for one in retrace(played)):
        if state.turn is None:
            continue
        held = state.hands[state.turn].tiles
        now = count(held, state.rules)
        after = {tile: count([*held, tile], state.rules) for tile in unseen(state, state.turn)}
        groups = {
            "Tiles that bust you": [tile for tile in after if after[tile] > 21],
            "Tiles that lower your total": [tile for tile in after if after[tile] < now],
            "Tiles that make 21": [tile for tile in after if after[tile] == 21],
            "Tiles already seen": sorted(set(state.boneyard) - set(after)),
        }
        expected = [(f"{words}: {len(some)}", some) for words, some in groups.items() if some][:3]
        panel = counted(match, state)
        assert [(group.line, group.tiles) for group in panel.groups] == expected
        assert panel.spoken_text == [line for line, _ in expected]


def test_seen_tiles_are_faded_and_each_tile_has_its_groups_mark(counted, monkeypatch):
    painted, marks = [], []

    def paint(painter, place, face, _):
        painted.append((face, place, painter.opacity()))

    monkeypatch.setattr(tile_count, "paint_cached_tile", paint)
    monkeypatch.setattr(tile_count, "draw_glyph", lambda _, *mark: marks.append(mark[:2]))
    match = match_with("2-3 2-4")
    legend = painted_text(counted(match, match.rounds[0]))
    assert legend == ["Tiles that bust you: 2", "Tiles that make 21: 3", "Tiles already seen: 2"]
    pips = [sum(face.tile) for face, _, _ in sorted(painted, key=lambda one: one[1].x())]
    assert (len(pips), pips) == (28, sorted(pips))
    assert [face.tile for face, _, opacity in painted if opacity < 1] == tiles("2-3 2-4")
    under = {
        str(face.tile): glyph
        for face, place, _ in painted
        for glyph, centre in marks
        if place.left() < centre.x() < place.right() and centre.y() > place.bottom()
    }
    groups = {Glyph.BUST: "5-6 6-6", Glyph.GAIN: "0-3 4-6 5-5", Glyph.STOOD: "2-3 2-4"}
    assert under == {tile: glyph for glyph, some in groups.items() for tile in some.split()}
    assert {face.counts for face, _, _ in painted if under.get(str(face.tile)) is Glyph.GAIN} == {
        10
    }
