"""Synthesises the voices that the effects and the music are made from, and measures loudness."""

import struct
import wave
from itertools import accumulate
from math import cos, exp, log10, pi, sin, sqrt, tau
from pathlib import Path
from random import Random

__all__ = [
    "CHIME",
    "FELT",
    "MARIMBA",
    "RATE",
    "THUD",
    "Samples",
    "Timbre",
    "ease",
    "held",
    "loudness",
    "note",
    "paper",
    "write",
]

RATE = 44_100
WINDOW = RATE // 10

Samples = list[float]
Timbre = tuple[tuple[float, float, float], ...]  # per partial: ratio, gain, speed of decay

MARIMBA: Timbre = ((1, 1, 1), (2, 0.06, 2), (4, 0.28, 3.5), (9.9, 0.04, 9))
CHIME: Timbre = ((1, 1, 1), (1.003, 0.25, 1), (2, 0.25, 1.6), (3, 0.08, 2.5), (5.04, 0.03, 5))
FELT: Timbre = ((1, 1, 1), (2, 0.4, 1.4), (3, 0.14, 2.2))
# Small speakers lose the fundamental; the ear rebuilds it from these strong overtones.
THUD: Timbre = ((1, 0.7, 1), (2, 0.8, 1.2), (3, 0.8, 1.5), (4, 0.55, 2), (6, 0.25, 3))


def ease(share: float) -> float:
    """Go from 0 to 1 with no corner at either end, since a corner is heard as a click."""
    return 0.5 - 0.5 * cos(pi * min(1.0, share))


def note(pitch: float, decay: float, timbre: Timbre = MARIMBA, bend: float = 0) -> Samples:
    """Make a struck note. It starts sharp by the share `bend`, as a drum skin does."""
    attack, settle = 0.003, 0.018
    samples = []
    for index in range(int(decay * 7 * RATE)):  # until it is 60 dB down
        time = index / RATE
        phase = tau * pitch * (time + bend * settle * (1 - exp(-time / settle)))
        partials = (
            gain * exp(-time * speed / decay) * sin(phase * ratio) for ratio, gain, speed in timbre
        )
        samples.append(ease(time / attack) * sum(partials))
    return samples


def paper(seconds: float, start: float, end: float, rise: float, seed: int = 0) -> Samples:
    """Make noise in a band that glides from `start` to `end` Hz, loudest after the share `rise`."""
    noise, count = Random(seed), int(seconds * RATE)
    low = band = soft = 0.0
    samples = []
    for index in range(count):
        share = index / count
        tuning = 2 * sin(pi * start * (end / start) ** share / RATE)
        low += tuning * band
        band += tuning * (noise.random() * 2 - 1 - low - 0.9 * band)
        soft += 0.4 * (band - soft)  # takes off the hiss
        swell = ease(share / rise) if share < rise else ((1 - share) / (1 - rise)) ** 2
        samples.append(soft * swell)
    return samples


def held(
    pitch: float, seconds: float, timbre: Timbre, attack: float, release: float, vibrato: float = 0
) -> Samples:
    """Make a note that lasts `seconds` and then fades. Each partial decays at its own speed."""
    samples = []
    for index in range(int((seconds + release) * RATE)):
        time = index / RATE
        # As a player's does, the vibrato comes in only on a long note.
        waver = vibrato * ease(time / 0.6) * sin(tau * 5 * time) / (tau * 5)
        phase = tau * pitch * (time + waver)
        partials = (gain * exp(-time * speed) * sin(phase * ratio) for ratio, gain, speed in timbre)
        swell = ease(time / attack) * ease((seconds + release - time) / release)
        samples.append(swell * sum(partials))
    return samples


def loudness(samples: Samples) -> float:
    """Return the RMS of the loudest tenth of a second, in dB below full scale."""
    energy = [0.0, *accumulate(sample * sample for sample in samples + [0.0] * WINDOW)]
    loudest = max(late - early for early, late in zip(energy, energy[WINDOW:], strict=False))
    return 20 * log10(sqrt(loudest / WINDOW))


def write(path: Path, *channels: Samples, rate: int = RATE) -> None:
    values = [round(sample * 32767) for frame in zip(*channels, strict=True) for sample in frame]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(len(channels))
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(struct.pack(f"<{len(values)}h", *values))
