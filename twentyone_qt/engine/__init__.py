"""The rules of Twenty-One, in the standard library alone.

The names in ``__all__`` are public and stay compatible. The modules behind them are internal.
"""

from twentyone_qt.engine.rules import Rules
from twentyone_qt.engine.scoring import payout, total, totals
from twentyone_qt.engine.tiles import Tile

__all__ = ["Rules", "Tile", "payout", "total", "totals"]
