"""Synthesise the game's sounds into resources/. Each is a few struck, dying tones."""

import wave
from array import array
from math import exp, pi, sin
from typing import NamedTuple

from bootstrap import ROOT

from twentyone_qt.screens.table_page.sounds import SILENCE

RATE = 44_100
PEAK = 0.45


class Strike(NamedTuple):
    at: float
    """Seconds from the start."""
    pitches: tuple[float, ...]
    decay: float
    """Seconds in which it falls to about a third."""
    force: float = 1


def chime(at: float, pitch: float, decay: float) -> list[Strike]:
    return [Strike(at, (pitch,), decay), Strike(at, (2 * pitch, 3 * pitch), decay / 3, 0.25)]


BONE = (420, 1180, 1960, 2870, 4350)
CLAY = (3100, 4270, 5650, 7020)
SOUNDS = {
    "tile": [Strike(0, BONE, 0.008), Strike(0, (170,), 0.018, 0.7)],
    "flip": [Strike(0, BONE[2:], 0.004, 0.4), Strike(0.07, BONE[1:], 0.007)],
    "chips": [Strike(at, CLAY, 0.007, 1 - 3 * at) for at in (0, 0.045, 0.075, 0.13, 0.155)],
    "win": [*chime(0, 523.3, 0.09), *chime(0.09, 659.3, 0.09), *chime(0.18, 784, 0.1)],
    "fanfare": [
        strike
        for at, pitch, decay in (
            (0, 392, 0.08),
            (0.11, 523.3, 0.08),
            (0.22, 659.3, 0.08),
            (0.33, 784, 0.12),
            (0.55, 659.3, 0.08),
            *((0.68, pitch, 0.22) for pitch in (523.3, 659.3, 784, 1046.5)),
        )
        for strike in chime(at, pitch, decay)
    ],
    "bust": [*chime(0, 233.1, 0.06), *chime(0.12, 174.6, 0.07)],
}


def samples(strikes: list[Strike]) -> list[float]:
    sound = [0.0] * int(RATE * max(strike.at + 6 * strike.decay for strike in strikes))
    for at, pitches, decay, force in strikes:
        start = int(at * RATE)
        for index in range(len(sound) - start):
            time = index / RATE
            tone = sum(sin(2 * pi * pitch * time) for pitch in pitches) / len(pitches)
            sound[start + index] += force * tone * exp(-time / decay)
    return sound


def main() -> None:
    for name, strikes in SOUNDS.items():
        sound = samples(strikes) + [0.0] * int(RATE * SILENCE)
        gain = PEAK * 32767 / max(map(abs, sound))
        with wave.open(str(ROOT / "resources" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * gain) for sample in sound)))
