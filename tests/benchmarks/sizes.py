"""Takes every screen and dialog through many sizes of window, in and out of full screen.

Run it with pytest, which gives it the tests' window: `pytest tests/benchmarks/sizes.py`.
"""

from random import Random

import pytest

from twentyone_qt.dialogs import languages

from screens import assert_at_rest, every_screen, first_match, random_sizes, resize

SIZES = 200
CASES = [
    (code, count, banner) for code in ("en", "de", "ar") for count in (0, 1) for banner in (0, 1)
]


@pytest.mark.parametrize(("code", "tile_count", "banner"), CASES)
def test_every_screen_at_every_size(open_window, code, tile_count, banner):
    languages.install_language(code)
    game = open_window(first_match(), tile_count=bool(tile_count))
    game.window.warn("Saving failed: No space left on device. " * 3 * banner)
    game.window.setUpdatesEnabled(False)  # One size in twenty is painted, since that is slow.
    sizes = [(800, 480), (3840, 2160), *random_sizes(Random(1), SIZES - 2)]
    # Most are taken in order of zoom, as a dragged corner would. A change of zoom is slow too.
    sizes[20:] = sorted(sizes[20:], key=lambda size: min(size[0] / 1024, size[1] / 600))
    for _ in every_screen(game):
        for place, size in enumerate(sizes):
            resize(game, size)
            if place % 20 == 1:
                game.window.grab()
                for _ in range(2):
                    game.window.toggle_full_screen()
                    assert_at_rest(game)
