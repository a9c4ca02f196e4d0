"""No size of window crashes or hangs a screen. `benchmarks/sizes.py` tries many more."""

from random import Random

import pytest

from twentyone_qt.dialogs import languages

from helpers import match_with
from screens import every_screen, first_match, random_sizes, resize


@pytest.mark.parametrize(
    ("code", "tile_count", "banner"),
    [("en", False, False), ("de", True, False), ("ar", True, True)],
)
def test_every_screen_settles_at_any_size(open_window, code, tile_count, banner):
    languages.install_language(code)
    game = open_window(first_match(), tile_count=tile_count)
    game.window.warn("Saving failed: No space left on device. " * 3 * banner)
    game.window.setUpdatesEnabled(False)  # The layouts are what is tested, and painting is slow.
    rng = Random(code)
    for name in every_screen(game):
        for size in random_sizes(rng, 12 if name == "hand_off" else 1):
            resize(game, size)


@pytest.mark.parametrize(
    ("sizes", "tile_count", "banner"),
    [
        ([(1280, 760), (2560, 1440), (1280, 760)], False, False),
        ([(1280, 760), (1920, 1080), (1280, 760)], True, False),
        ([(3840, 2160), (1024, 600), (800, 480)], False, True),
    ],
)
def test_the_hand_off_card_follows_the_table(open_window, sizes, tile_count, banner):
    game = open_window(first_match(), tile_count=tile_count)
    game.window.warn("Saving failed: No space left on device. " * 3 * banner)
    for size in sizes:
        resize(game, size)
        pile = game.view.mapFromScene(game.table.layout.boneyard.center())
        assert game.card.rect().contains(game.card.mapFromGlobal(game.view.mapToGlobal(pile)))
        assert game.card.button.visibleRegion().boundingRect() == game.card.button.rect()


@pytest.mark.parametrize("name", ["Bo", "Maximiliane von Waldburg"])
def test_the_whole_hand_off_card_fits_the_smallest_table(open_window, name):
    game = open_window(match_with("1-1 1-2", names=("Ana", name)), tile_count=True)
    game.window.warn("Saving failed.")
    game.press("take", "v")
    resize(game, (800, 480))
    assert game.card.visibleRegion().boundingRect() == game.card.rect()


def test_the_tile_count_can_be_painted_while_a_wide_log_has_yet_to_shrink(open_window, qtlog):
    game = open_window(match_with("1-1 1-2", "", "regular human"), tile_count=True, log=True)
    for size in [(3840, 2160), (800, 2160)]:
        resize(game, size)
    assert [one.message for one in qtlog.records if "QPainter" in one.message] == []
