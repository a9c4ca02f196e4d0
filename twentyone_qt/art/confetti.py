"""A burst of confetti."""

from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from twentyone_qt.art.faces import SHADES

_RNG = Random(21)
_FLAKES = [
    (_RNG.uniform(0, 2 * pi), _RNG.uniform(0.35, 1), QColor(_RNG.choice([*SHADES.values()])))
    for _ in range(90)
]
"""The direction, speed and colour of each flake of confetti."""


def paint_confetti(painter: QPainter, area: QRectF, progress: float) -> None:
    """Draw confetti that bursts from the middle at progress 0, and has faded by 1."""
    reach = 1 - (1 - progress) ** 6
    across = 0.48 * area.width() * reach
    down = 0.34 * area.height() * reach
    middle = area.center() + QPointF(0, area.height() * (0.26 * progress**2 - 0.14 * reach))
    painter.save()
    painter.setOpacity(min(1, 5 * (1 - progress)))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for angle, speed, colour in _FLAKES:
        at = middle + QPointF(cos(angle) * speed * across, sin(angle) * speed * down)
        flutter = 1 + 7 * abs(sin(angle + 22 * progress * speed))
        painter.fillRect(QRectF(at, QSizeF(6, flutter)), colour)
    painter.restore()
