"""Synthesise the sound effects into assets/sounds: python build/tasks.py sounds [FOLDER]

Every note is from the C major pentatonic scale, so that effects which overlap agree.
"""

import sys
from collections.abc import Sequence
from math import log10, pi, sin, tanh
from pathlib import Path
from typing import NamedTuple

from media.synthesis import (
    CHIME,
    FELT,
    MARIMBA,
    RATE,
    THUD,
    Samples,
    Timbre,
    ease,
    loudness,
    note,
    paper,
    write,
)

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"

NOTE_LEVEL = -23.0
HANDLING_LEVEL = -26.5  # paper and buttons are heard all the time, so they sit back
CEILING = 0.245  # four effects at their peaks still fit in full scale

C3, G3, A3 = 130.81, 196.00, 220.00
C4, D4, E4, G4, A4 = 261.63, 293.66, 329.63, 392.00, 440.00
C5, D5, E5, G5, A5 = 523.25, 587.33, 659.26, 783.99, 880.00
C6, D6, E6, G6, C7 = 1046.50, 1174.66, 1318.51, 1567.98, 2093.00

Part = tuple[float, float, Samples]  # start in seconds, gain, sound

# The arcade's voice: odd partials, like a square wave with its edge taken off.
REED: Timbre = ((1, 1, 1), (2, 0.12, 1.2), (3, 0.3, 1.3), (5, 0.12, 1.8), (7, 0.04, 2.6))
BLOCK: Timbre = ((1, 1, 1), (2.57, 0.3, 2.5))


class Effect(NamedTuple):
    """The recipe for one sound: its length, its loudness and its parts."""

    seconds: float
    level: float
    parts: Sequence[Part]


def riffle(start: float, seconds: float, cards: int, low: float, high: float) -> list[Part]:
    """Make the sound of cards flicking past, gathering speed."""
    parts = []
    for card in range(cards):
        share = card / (cards - 1)
        pitch = low + (high - low) * share
        flick = paper(0.045, pitch, pitch * 0.7, 0.1, seed=card)
        parts.append((start + seconds * share**0.85, 0.6 + 0.4 * sin(pi * share), flick))
    return parts


def arpeggio(pitches: Sequence[float], step: float, decay: float, timbre: Timbre) -> list[Part]:
    """Play these pitches one after another."""
    return [(step * place, 1, note(pitch, decay, timbre)) for place, pitch in enumerate(pitches)]


def clinks(pitches: Sequence[float], start: float, step: float) -> list[Part]:
    """Make the sound of coins landing one after another."""
    return [(start + at, 0.5, coin) for at, _gain, coin in arpeggio(pitches, step, 0.04, CHIME)]


def effects() -> dict[str, Effect]:
    landing = paper(0.04, 1800, 900, 0.08)
    pat = note(G3, 0.018, THUD, bend=0.2)
    plays = {
        f"play{place}": Effect(0.36, NOTE_LEVEL, [(0, 1.1, landing), (0.004, 1, note(pitch, 0.1))])
        for place, pitch in enumerate((C5, E5, G5, C6), start=1)
    }
    fanfare = [
        *arpeggio((C4, E4, G4, C5, E5, G5), 0.08, 0.12, MARIMBA),
        (0.52, 1, note(A5, 0.1)),
        (0.64, 1, note(G5, 0.1)),
        *[(0.8 + 0.012 * n, 0.5, note(p, 0.4, CHIME)) for n, p in enumerate((C4, G4, E5, C6))],
        *[(1 + 0.09 * n, 0.25, note(p, 0.2, CHIME)) for n, p in enumerate((E6, G6, C7))],
    ]
    return {
        "deal": Effect(0.6, HANDLING_LEVEL, [*riffle(0, 0.46, 15, 1500, 2600), (0.5, 0.1, pat)]),
        "spread": Effect(
            1.3,
            HANDLING_LEVEL,
            [*riffle(0, 0.85, 30, 1300, 3200), (0.88, 0.12, note(C6, 0.11, CHIME))],
        ),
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
            [(0, 1, paper(0.1, 2000, 900, 0.6)), *arpeggio((A4, E4), 0.07, 0.035, MARIMBA)],
        ),
        "lap": Effect(0.75, NOTE_LEVEL, arpeggio((G5, A5, C6, E6, G6), 0.06, 0.15, CHIME)),
        "refuse": Effect(0.22, HANDLING_LEVEL, arpeggio((D4, C4), 0.09, 0.035, FELT)),
        "hint": Effect(0.4, HANDLING_LEVEL, arpeggio((A5, D6), 0.09, 0.09, CHIME)),
        "tap": Effect(0.08, HANDLING_LEVEL, [(0, 1, note(G5, 0.022, bend=0.05))]),
        "lost": Effect(
            0.85,
            NOTE_LEVEL,
            [
                *arpeggio((G4, E4, D4), 0.14, 0.1, FELT),
                (0.44, 0.9, note(C4, 0.16, FELT)),
                (0.45, 0.4, note(G4, 0.16, FELT)),
            ],
        ),
        "win": Effect(1.95, NOTE_LEVEL, fanfare),
        "badge": Effect(
            0.9,
            NOTE_LEVEL,
            [
                *arpeggio((G5, C6), 0.11, 0.07, CHIME),
                *[
                    (0.22 + 0.012 * n, 0.6, note(p, 0.24, CHIME))
                    for n, p in enumerate((C5, G5, E6))
                ],
                *[(0.36 + 0.07 * n, 0.2, note(p, 0.12, CHIME)) for n, p in enumerate((G6, C7))],
            ],
        ),
    }


def arcade_effects() -> dict[str, Effect]:
    return {
        "go": Effect(
            0.55,
            NOTE_LEVEL,
            [
                (0, 1.2, paper(0.22, 700, 2600, 0.8)),
                *arpeggio((G4, G4), 0.09, 0.04, REED),
                *[(0.18, 0.6, note(pitch, 0.13, REED)) for pitch in (C4, C5, G5)],
            ],
        ),
        # Each note is the last one's frequency doubled.
        "double": Effect(
            0.5,
            NOTE_LEVEL,
            [
                *arpeggio((G4, G5), 0.065, 0.06, REED),
                (0.13, 0.8, note(G6, 0.11, CHIME)),
                (0.13, 0.5, note(C6, 0.13, CHIME)),
            ],
        ),
        "jackpot": Effect(
            2.0,
            NOTE_LEVEL,
            [
                *arpeggio((C4, E4, G4, C5, G4, C5, E5), 0.1, 0.07, REED),
                *[(0.72, 0.6, note(pitch, 0.3, REED)) for pitch in (C4, G4, E5, G5, C6)],
                *clinks((C6, G6, E6, C7) * 3, 0.8, 0.07),
            ],
        ),
        **{
            f"fire{place}": Effect(
                0.3,
                NOTE_LEVEL,
                [(0, 1, note(pitch, 0.07, REED)), (0, 0.6, note(pitch / 2, 0.03, BLOCK))],
            )
            for place, pitch in enumerate((G4, A4, C5, E5, G5, C6), start=1)
        },
        "coin": Effect(0.3, HANDLING_LEVEL, clinks((C6, G6), 0, 0.06)),
        "cash": Effect(
            0.8,
            NOTE_LEVEL,
            [
                (0, 1.6, note(C3, 0.06, THUD, bend=0.3)),
                *[(0, 0.6, note(pitch, 0.1, MARIMBA)) for pitch in (C4, G4, C5)],
                *clinks((C6, E6, D6, G6, E6, G6, C7), 0.06, 0.06),
            ],
        ),
        "boss": Effect(
            1.4,
            NOTE_LEVEL,
            [
                *arpeggio((C3, C3), 0.2, 0.08, THUD),
                *[(0.42, 0.6, note(pitch, 0.32, REED)) for pitch in (A3 / 2, A3, C4, E4)],
            ],
        ),
        "life": Effect(
            0.5,
            NOTE_LEVEL,
            [
                (0, 0.8, note(E4, 0.06, REED, bend=0.12)),
                (0.13, 1, note(A3, 0.12, THUD, bend=0.5)),
                (0.13, 2, paper(0.2, 1400, 400, 0.05)),
            ],
        ),
        # It slows as it falls, and ends on the minor chord.
        "over": Effect(
            1.3,
            NOTE_LEVEL,
            [
                (0, 1, note(E5, 0.08, REED)),
                (0.13, 1, note(C5, 0.09, REED)),
                (0.29, 1, note(A4, 0.1, REED)),
                (0.48, 1, note(G4, 0.1, REED)),
                *[(0.7 + 0.015 * n, 0.6, note(p, 0.25, FELT)) for n, p in enumerate((A3, C4, E4))],
            ],
        ),
    }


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


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, effect in (effects() | arcade_effects()).items():
        samples = render(effect)
        write(folder / f"{name}.wav", samples)
        peak = 20 * log10(max(map(abs, samples)))
        print(
            f"{name:7} {effect.seconds:4.2f} s  loudness {loudness(samples):.1f}  peak {peak:.1f}"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
