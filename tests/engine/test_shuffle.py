from collections import Counter
from zlib import crc32

from twentyone_qt.engine import Rules, shuffle
from twentyone_qt.engine.tiles import TILES

from helpers import random_play, tiles


def test_the_shuffle_is_pinned():
    assert list(shuffle.boneyard_for("twenty-one", 1)) == tiles(
        "1-3 1-6 1-5 3-3 6-6 4-4 4-6 5-6 4-5 2-2 3-6 1-2 0-4 2-6 "
        "0-3 0-5 3-4 0-1 5-5 3-5 0-2 1-4 2-3 0-6 2-5 1-1 2-4 0-0"
    )
    assert list(shuffle.boneyard_for("二十一", 500)) == tiles(
        "4-4 3-3 1-2 3-6 0-6 0-2 1-4 1-5 1-1 5-6 2-5 1-3 3-5 2-6 "
        "4-5 0-5 6-6 0-1 2-3 1-6 2-4 0-3 0-4 4-6 2-2 0-0 5-5 3-4"
    )
    assert list(shuffle.draw_for_bank("twenty-one", 5)) == tiles("2-5 4-4 2-2 4-5 1-4")


def test_a_hundred_more_shuffles_stay_as_recorded():
    """Two shuffles are too few to meet the rare byte that must be skipped."""
    dealt = (tile for number in range(1, 101) for tile in shuffle.boneyard_for("x", number))
    assert crc32(bytes(end for tile in dealt for end in tile)) == 267552218


def test_a_code_with_half_a_character_still_deals():
    assert sorted(shuffle.boneyard_for("\ud800", 1)) == list(TILES)


def test_an_accent_gives_the_same_deal_however_it_is_typed():
    assert shuffle.boneyard_for("caf\u00e9", 1) == shuffle.boneyard_for("cafe\u0301", 1)


def test_every_tile_is_equally_likely_in_every_place():
    shuffles = 5600
    seen = Counter(
        pair for number in range(shuffles) for pair in enumerate(shuffle.boneyard_for("x", number))
    )
    expected = shuffles / 28
    spread = sum((seen[n, tile] - expected) ** 2 / expected for n in range(28) for tile in TILES)
    assert 600 < spread < 920  # Chi-squared: about 756, give or take 40.


def test_new_codes_have_128_bits_and_differ():
    codes = {shuffle.new_code() for _ in range(20)}
    assert len(codes) == 20
    assert {len(bytes.fromhex(code)) for code in codes} == {16}


def test_most_pips_take_the_first_bank_and_then_the_higher_end():
    assert shuffle.first_banker(tuple(tiles("0-6 3-4 1-1"))) == 1
    assert shuffle.first_banker(tuple(tiles("3-4 1-6 2-5"))) == 1


def test_the_tiles_do_not_depend_on_anyones_choices():
    *_, (match, _) = random_play(3, Rules(), seed=7)
    assert [played.boneyard for played in match.rounds] == [
        shuffle.boneyard_for("7", number) for number in (1, 2, 3)
    ]
