"""Synthesise the sound effects into assets/sounds: python build/make_sounds.py [FOLDER]

Every note is from the C major pentatonic scale, so that effects which overlap agree.
"""

import struct
import sys
import wave
from collections.abc import Sequence
from itertools import accumulate
from math import cos, exp, log10, pi, sin, sqrt, tanh, tau
from pathlib import Path
from random import Random
from typing import NamedTuple

RATE = 44_100
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

# Loudness is the RMS of the loudest tenth of a second, in dB below full scale.
WINDOW = RATE // 10
NOTE_LEVEL = -23.0
HANDLING_LEVEL = -26.5  # paper and buttons are heard all the time, so they sit back
CEILING = 0.245  # four effects at their peaks still fit in full scale

C3, G3 = 130.81, 196.00
C4, D4, E4, G4, A4 = 261.63, 293.66, 329.63, 392.00, 440.00
C5, E5, G5, A5 = 523.25, 659.26, 783.99, 880.00
C6, D6, E6, G6, C7 = 1046.50, 1174.66, 1318.51, 1567.98, 2093.00

Samples = list[float]
Part = tuple[float, float, Samples]  # start in seconds, gain, sound
Timbre = tuple[tuple[float, float, float], ...]  # per partial: ratio, gain, speed of decay

MARIMBA: Timbre = ((1, 1, 1), (2, 0.06, 2), (4, 0.28, 3.5), (9.9, 0.04, 9))
CHIME: Timbre = ((1, 1, 1), (1.003, 0.25, 1), (2, 0.25, 1.6), (3, 0.08, 2.5), (5.04, 0.03, 5))
FELT: Timbre = ((1, 1, 1), (2, 0.4, 1.4), (3, 0.14, 2.2))
# Small speakers lose the fundamental; the ear rebuilds it from these strong overtones.
THUD: Timbre = ((1, 0.7, 1), (2, 0.8, 1.2), (3, 0.8, 1.5), (4, 0.55, 2), (6, 0.25, 3))


class Effect(NamedTuple):
    seconds: float
    level: float
    parts: Sequence[Part]


def ease(share: float) -> float:
    """From 0 to 1 with no corner at either end, since a corner is heard as a click."""
    return 0.5 - 0.5 * cos(pi * min(1.0, share))


def note(pitch: float, decay: float, timbre: Timbre = MARIMBA, bend: float = 0) -> Samples:
    """A struck note. It starts sharp by the share `bend`, as a drum skin does."""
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
    """Noise in a band that glides from `start` to `end` Hz, loudest after the share `rise`."""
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


def riffle(start: float, seconds: float, cards: int, low: float, high: float) -> list[Part]:
    """Cards flicking past, gathering speed."""
    parts = []
    for card in range(cards):
        share = card / (cards - 1)
        pitch = low + (high - low) * share
        flick = paper(0.045, pitch, pitch * 0.7, 0.1, seed=card)
        parts.append((start + seconds * share**0.85, 0.6 + 0.4 * sin(pi * share), flick))
    return parts


def run(pitches: Sequence[float], step: float, decay: float, timbre: Timbre) -> list[Part]:
    return [(step * place, 1, note(pitch, decay, timbre)) for place, pitch in enumerate(pitches)]


def effects() -> dict[str, Effect]:
    landing = paper(0.04, 1800, 900, 0.08)
    pat = note(G3, 0.018, THUD, bend=0.2)
    plays = {
        f"play{place}": Effect(0.36, NOTE_LEVEL, [(0, 1.1, landing), (0.004, 1, note(pitch, 0.1))])
        for place, pitch in enumerate((C5, E5, G5, C6), start=1)
    }
    fanfare = [
        *run((C4, E4, G4, C5, E5, G5), 0.08, 0.12, MARIMBA),
        (0.52, 1, note(A5, 0.1)),
        (0.64, 1, note(G5, 0.1)),
        *[(0.8 + 0.012 * n, 0.5, note(p, 0.4, CHIME)) for n, p in enumerate((C4, G4, E5, C6))],
        *[(1 + 0.09 * n, 0.25, note(p, 0.2, CHIME)) for n, p in enumerate((E6, G6, C7))],
    ]
    return {
        "deal": Effect(0.6, HANDLING_LEVEL, [*riffle(0, 0.46, 15, 1500, 2600), (0.5, 0.1, pat)]),
        "draw": Effect(
            0.13,
            HANDLING_LEVEL,
            [(0, 0.8, paper(0.08, 1200, 2800, 0.6)), (0.06, 1, landing), (0.06, 0.08, pat)],
        ),
        "lift": Effect(
            0.09, HANDLING_LEVEL, [(0, 1, paper(0.09, 900, 2000, 0.35)), (0, 0.1, note(G4, 0.025))]
        ),
        **plays,
        "refill": Effect(0.18, HANDLING_LEVEL, [(0, 1, paper(0.18, 1700, 800, 0.4))]),
        "king": Effect(
            0.3,
            NOTE_LEVEL,
            [(0, 1, note(C3, 0.075, THUD, bend=0.45)), (0, 3, paper(0.06, 900, 450, 0.06))],
        ),
        "redeal": Effect(
            0.42,
            HANDLING_LEVEL,
            [
                (0, 0.8, paper(0.26, 700, 1800, 0.6)),
                *riffle(0.1, 0.18, 7, 2400, 1500),
                (0.33, 0.14, pat),
            ],
        ),
        "undo": Effect(
            0.2,
            HANDLING_LEVEL,
            [(0, 1, paper(0.1, 2000, 900, 0.6)), *run((A4, E4), 0.07, 0.035, MARIMBA)],
        ),
        "lap": Effect(0.75, NOTE_LEVEL, run((G5, A5, C6, E6, G6), 0.06, 0.15, CHIME)),
        "refuse": Effect(0.22, HANDLING_LEVEL, run((D4, C4), 0.09, 0.035, FELT)),
        "hint": Effect(0.4, HANDLING_LEVEL, run((A5, D6), 0.09, 0.09, CHIME)),
        "tap": Effect(0.08, HANDLING_LEVEL, [(0, 1, note(G5, 0.022, bend=0.05))]),
        "lost": Effect(
            0.85,
            NOTE_LEVEL,
            [
                *run((G4, E4, D4), 0.14, 0.1, FELT),
                (0.44, 0.9, note(C4, 0.16, FELT)),
                (0.45, 0.4, note(G4, 0.16, FELT)),
            ],
        ),
        "win": Effect(1.95, NOTE_LEVEL, fanfare),
    }


def loudness(samples: Samples) -> float:
    energy = [0.0, *accumulate(sample * sample for sample in samples + [0.0] * WINDOW)]
    loudest = max(late - early for early, late in zip(energy, energy[WINDOW:], strict=False))
    return 20 * log10(sqrt(loudest / WINDOW))


def render(effect: Effect) -> Samples:
    count = round(effect.seconds * RATE)
    mix = [0.0] * count
    for start, gain, samples in effect.parts:
        for index, sample in zip(range(round(start * RATE), count), samples, strict=False):
            mix[index] += gain * sample
    fade = [ease(n / (0.001 * RATE)) * ease((count - 1 - n) / (0.25 * count)) for n in range(count)]
    # The offset is taken out under the fade, so that both ends still rest on zero.
    offset = sum(sample * gain for sample, gain in zip(mix, fade, strict=True)) / sum(fade)
    mix = [(sample - offset) * gain for sample, gain in zip(mix, fade, strict=True)]
    gain = 10 ** ((effect.level - loudness(mix)) / 20)
    return [limit(sample * gain) for sample in mix]


def limit(sample: float) -> float:
    """Rounds off the few peaks near the ceiling, and leaves the rest untouched."""
    knee = 0.75 * CEILING
    if abs(sample) <= knee:
        return sample
    rounded = knee + (CEILING - knee) * tanh((abs(sample) - knee) / (CEILING - knee))
    return rounded if sample > 0 else -rounded


def write(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, effect in effects().items():
        samples = render(effect)
        write(folder / f"{name}.wav", samples)
        peak = 20 * log10(max(map(abs, samples)))
        print(
            f"{name:7} {effect.seconds:4.2f} s  loudness {loudness(samples):.1f}  peak {peak:.1f}"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
