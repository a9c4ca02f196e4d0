from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from PySide6.QtCore import QRectF, QSizeF

from twentyone_qt.art import paint
from twentyone_qt.art.theme import RAIL, FontSize
from twentyone_qt.engine.rules import PAGAT
from twentyone_qt.scene.layout import lay_out, zoom_for

from fitting import assert_widgets_fit
from helpers import match_with

pytestmark = pytest.mark.usefixtures("qapp")  # The layout measures text.

WINDOWS = [(1024, 600), (1024, 768), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160)]
LONG_NAMES = ["Wolfeschlegelsteinhausen", "Maximiliana Montgomery-W", "Александра Константинова"]
LONG_NAMES += ["Annabelle Featherstoneha", "Bartholomew Higginbotham"]
NINE = "0-0 0-1 0-2 1-1 2-2 0-3 1-2 3-3 0-4"


def crowded_match():
    """Five seats, a hand of nine, long names and ten-digit balances."""
    first, second, *rest = NINE.split()
    order = f"{first} 6-6 5-6 4-6 {second} 1-3 1-4 1-5 {' '.join(rest)} 5-5 4-5"
    actions = ",".join(f"draw, show {tile}" for tile in rest)
    stakes = {"tile_price": 1_000_000, "starting_chips": 1_000_000_000, "rotations": 1}
    rules = replace(PAGAT, payout="wager")
    return match_with(order, actions, "human " * 5, names=LONG_NAMES, rules=rules, **stakes)


def logical_sizes():
    """Scaling shrinks a window in logical pixels, which is all that the layout sees."""
    sizes = {(round(w / s), round(h / s)) for w, h in WINDOWS for s in (1, 1.25, 1.5, 2)}
    return sorted(size for size in sizes if size[0] >= 1024 and size[1] >= 600)


def layouts(seats):
    for width, height in logical_sizes():
        viewport = QSizeF(width, height - 26)
        size = viewport / zoom_for(viewport)
        yield size, lay_out(size, seats, 1)


def assert_apart(rects):
    for one, other in combinations(rects, 2):
        assert not one.adjusted(0.01, 0.01, -0.01, -0.01).intersects(other), (one, other)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_nothing_overlaps_or_leaves_the_felt(seats):
    for size, layout in layouts(seats):
        felt = QRectF(RAIL, RAIL, size.width() - 2 * RAIL, size.height() - 2 * RAIL)
        fixed = [
            layout.heading,
            layout.note,
            layout.middle,
            layout.prompt,
            layout.buttons,
            layout.tools,
        ]
        assert all(map(layout.centre.contains, layout.boneyard_tiles))
        assert_apart(layout.boneyard_tiles)
        for count, is_grown in product((2, 3, 5, 9), (False, True)):
            at_the_seats = []
            for seat in layout.seats:
                hand = seat.hand(count, is_grown=is_grown)
                at_the_seats += [seat.plate, hand.total, *hand.tiles]
                at_the_seats += [] if is_grown and not seat.is_large else [seat.words]
                assert seat.room.adjusted(-1, 0, 0, 0).contains(hand.wager)
            assert_apart([*fixed, *at_the_seats])
            assert_apart([layout.tile_count, *at_the_seats])
            assert not any(map(layout.card.intersects, (seat.plate for seat in layout.seats)))
            assert all(map(felt.contains, (*fixed, *at_the_seats)))


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_first_seat_is_at_the_near_edge_and_a_hand_grows_where_it_lies(seats):
    for _, layout in layouts(seats):
        assert max(layout.seats, key=lambda seat: seat.room.bottom()) is layout.seats[1]
        others = [seat.room.center().x() for seat in (*layout.seats[2:], layout.seats[0])]
        assert others == sorted(others)
        for seat in layout.seats:
            resting, grown = (seat.hand(2, is_grown=grows).tiles[0] for grows in (False, True))
            assert grown.height() > resting.height()
            assert grown.intersects(resting)


# The heights of a rival's tiles in release 1.1, in pixels, by the number of tiles in the hand.
@pytest.mark.parametrize(
    ("players", "size", "least"),
    [
        ("human regular", (1366, 768), {2: 2 * 92, 3: 2 * 92, 4: 2 * 92}),
        ("human" + " regular" * 4, (1024, 600), {2: 64, 3: 64, 4: 64, 5: 51, 9: 28}),
    ],
)
def test_a_rivals_tiles_are_large_enough(open_window, players, size, least):
    game = open_window(match_with("", "", players), size)
    for seat in game.table.layout.seats[1:]:
        for count, pixels in least.items():
            assert game.view.in_pixels(seat.hand(count).tiles[0]).height() >= pixels


@pytest.mark.parametrize("size", [(1024, 600), (1366, 768), (1920, 1080), (3840, 2160)])
def test_text_stays_readable_at_a_crowded_table(open_window, monkeypatch, size):
    fitted, fit = [], paint.fit
    monkeypatch.setattr(
        paint, "fit", lambda *text: fitted.append((text[0], *fit(*text))) or fit(*text)
    )
    game = open_window(crowded_match(), size)
    for key in ("take", "s") * 4 + ("take", "b", "s"):
        game.window.grab()
        assert_widgets_fit(game)
        game.press(key)
    game.window.grab()
    assert game.window.size().toTuple() == size
    assert "+729,000,000" in {text for text, _, _ in fitted}
    assert min(points for _, points, _ in fitted) * game.view.transform().m11() >= FontSize.SMALLEST
    assert [text for text, _, narrowing in fitted if narrowing < 0.8] == []


def test_the_standings_of_a_crowded_table_fit_the_smallest_window(open_window):
    game = open_window(crowded_match())
    game.window.setUpdatesEnabled(False)  # Only the last screen is looked at.
    game.finish(Random(1))
    game.window.setUpdatesEnabled(True)
    game.window.grab()
    assert game.window.size().toTuple() == (1024, 600)
    assert_widgets_fit(game)


def test_the_log_keeps_its_last_line_in_sight_when_lines_wrap(open_window):
    game = open_window(crowded_match())
    game.press(*("take", "s") * 4, "take", "b", "s")
    game.press("e")
    log = game.screen.page.log_view
    end = log.textCursor()
    end.movePosition(end.MoveOperation.End)
    assert log.viewport().rect().contains(log.cursorRect(end))
