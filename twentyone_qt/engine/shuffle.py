"""Shuffles that follow from a deal code alone, the same on every machine and every Python."""

import hashlib
import os
import unicodedata
from collections.abc import Iterator
from itertools import count

from twentyone_qt.engine.tiles import TILES, Tile


def new_code() -> str:
    """128 random bits from the system, as 32 hexadecimal digits."""
    return os.urandom(16).hex()


def boneyard_for(code: str, number: int) -> tuple[Tile, ...]:
    """The order in which the tiles are drawn in round `number` (from 1) of a deal code."""
    return _shuffle(code, f"round {number}")


def draw_for_bank(code: str, seats: int) -> tuple[Tile, ...]:
    """The tile that each seat draws for the first bank."""
    return _shuffle(code, "bank")[:seats]


def first_banker(drawn: tuple[Tile, ...]) -> int:
    """The seat that won the draw: the most pips or, between equal pips, the higher end."""
    return drawn.index(max(drawn, key=lambda tile: (tile.pips, tile.high)))


def _shuffle(code: str, purpose: str) -> tuple[Tile, ...]:
    """Shuffle the set by Fisher-Yates, from the last place down."""
    stream = _bytes(code, purpose)
    tiles = list(TILES)
    for choices in range(len(tiles), 1, -1):
        # Bytes past the last whole multiple would favour the first tiles, so they are skipped.
        while (byte := next(stream)) >= 256 - 256 % choices:
            pass
        pick = byte % choices
        last = choices - 1
        tiles[pick], tiles[last] = tiles[last], tiles[pick]
    return tuple(tiles)


def _bytes(code: str, purpose: str) -> Iterator[int]:
    # An accented letter can be typed in two ways, and both must give the same deal.
    code = unicodedata.normalize("NFC", code)
    for block in count():
        message = f"{purpose}\n{block}\n{code}".encode(errors="surrogatepass")
        yield from hashlib.sha256(message).digest()
