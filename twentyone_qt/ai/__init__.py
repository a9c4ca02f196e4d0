"""Computer players. Each gets one seat's view and nothing else.

The names in ``__all__`` are public and stay compatible. The modules behind them are internal.
"""

from twentyone_qt.engine.setup import LEVELS

__all__ = ["LEVELS"]
