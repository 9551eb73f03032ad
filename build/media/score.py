"""Writes the arcade's music as notes: sixteen bars, in four arrangements that build.

The tunes keep to the effects' scale, C major pentatonic. The harmony adds F but never B, which
would grate against the effects' C.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

__all__ = ["BEATS", "LEVELS", "Level", "Note"]


class Note(NamedTuple):
    voice: str
    beat: float
    beats: float
    key: int  # as MIDI numbers them
    gain: float


class Level(NamedTuple):
    tempo: int
    notes: Sequence[Note]


# Each is a bass note, then four that move little from chord to chord.
CHORDS = {
    "C": "C3 G3 C4 D4 E4",
    "C/E": "E2 G3 C4 D4 G4",
    "C/G": "G2 G3 C4 E4 G4",
    "Dm": "D3 A3 C4 D4 F4",
    "F": "F2 A3 C4 E4 G4",
    "G": "G2 G3 C4 D4 A4",
    "Am": "A2 G3 C4 E4 A4",
}
HARMONY = """
    C  Am   F   G      C/E  Am   Dm  G
    F  C/E  Dm  Am     F    C/G  Dm  G
"""
BEATS = 4 * len(HARMONY.split())

# A step is an eighth note: "-" holds the last note and "." is a rest.
TUNE = """
    E4 G4 -  A4 -  -  G4 -     C5 -  -  A4 -  -  .  .
    A4 C5 -  D5 -  -  C5 A4    G4 -  -  -  -  -  .  .
    E4 G4 -  A4 -  -  G4 -     E5 -  -  D5 -  -  C5 -
    A4 -  C5 D5 -  -  C5 A4    D5 -  -  -  -  -  .  .
    .  .  E5 G5 -  E5 -  C5    D5 -  E5 -  -  -  G4 -
    .  .  D5 E5 -  D5 -  A4    C5 -  -  -  -  -  .  .
    .  .  E5 G5 -  A5 -  G5    E5 -  -  D5 -  -  C5 -
    A4 -  C5 -  E5 -  D5 -     D5 -  C5 A4 G4 -  .  .
"""
# The last levels are heard longest, so each has its own turn on the tune.
BROAD_TUNE = """
    G4 -  -  -  -  -  E4 G4    A4 -  -  -  C5 -  -  -
    E5 -  -  D5 -  -  C5 -     D5 -  -  -  -  .  .  .
    G4 -  -  -  -  -  E4 G4    A4 -  -  -  E5 -  -  -
    D5 -  -  C5 -  -  A4 C5    G4 -  -  -  -  .  .  .
    .  .  E5 G5 -  E5 -  C5    D5 -  E5 -  -  -  G5 -
    A5 -  -  G5 -  -  D5 -     E5 -  -  -  -  .  .  .
    .  .  E5 G5 -  A5 -  G5    E5 -  -  D5 -  -  C5 -
    A4 -  C5 -  E5 -  D5 -     D5 -  -  -  -  .  .  .
"""
QUICK_TUNE = """
    E4 G4 .  A4 -  G4 A4 C5    E5 -  C5 A4 -  -  .  G4
    A4 C5 .  D5 -  E5 C5 A4    G4 -  -  -  .  .  .  .
    E4 G4 .  A4 -  G4 A4 C5    E5 -  G5 E5 -  D5 C5 -
    A4 -  C5 D5 -  E5 C5 A4    D5 -  -  -  .  .  .  .
    .  C5 E5 G5 -  E5 -  C5    D5 -  E5 -  G5 E5 D5 C5
    .  A4 D5 E5 -  D5 -  A4    C5 -  -  -  .  .  .  .
    .  C5 E5 G5 -  A5 -  G5    E5 -  G5 E5 -  D5 C5 -
    A4 -  C5 D5 E5 -  D5 C5    D5 -  C5 A4 G4 -  .  .
"""
# Bells answer in every fourth bar, where the tune draws breath.
ANSWERS = (". . . . D5 G5 A5 -", ". . . . A5 G5 D5 -", ". . . . A5 G5 E5 -", ". . . . . D5 G5 -")

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9}
STROKES = {"X": 1.0, "x": 0.55, "o": 0.3}
LILT = 0.025  # of a beat, by which each off sixteenth is late


def key_of(name: str) -> int:
    """Return the MIDI number of a note's name, such as "C4"."""
    return SEMITONES[name[0]] + 12 * (int(name[1]) + 1)


def spans(steps: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Yield where each note starts, how many steps it lasts, and its name."""
    for start, step in enumerate(steps):
        if step not in "-.":
            end = start + 1
            while end < len(steps) and steps[end] == "-":
                end += 1
            yield start, end - start, step


def melody(voice: str, tune: str, gain: float, first_bar: int = 0) -> Iterator[Note]:
    for start, length, name in spans(tune.split()):
        stress = 1 if length > 1 else 0.8
        yield Note(voice, 4 * first_bar + start / 2, length / 2, key_of(name), gain * stress)


def answers(gain: float) -> Iterator[Note]:
    for phrase, answer in enumerate(ANSWERS):
        yield from melody("bell", answer, gain, 4 * phrase + 3)


def figure(voice: str, pattern: str, gain: float, bars: range = range(16)) -> Iterator[Note]:
    """Play one bar of sixteenths on each chord.

    0 is its bass and 8 the octave above that, 1 to 4 its upper notes, and c all four together.
    """
    for bar in bars:
        bass, *upper = map(key_of, CHORDS[HARMONY.split()[bar]].split())
        keys = {"0": [bass], "8": [bass + 12], "c": upper}
        keys |= {str(place): [key] for place, key in enumerate(upper, start=1)}
        for start, length, step in spans(pattern):
            stress = 1 if start % 4 == 0 else 0.8
            for key in keys[step]:
                yield Note(voice, beat_of(bar, start), length / 4, key, gain * stress)


def drum(voice: str, pattern: str, gain: float, fill: str = "") -> Iterator[Note]:
    """Repeat one bar of sixteenths, with `fill` in its place at the end of each half."""
    for bar in range(BEATS // 4):
        for start, _, stroke in spans(fill if fill and bar % 8 == 7 else pattern):
            yield Note(voice, beat_of(bar, start), 0, 0, gain * STROKES[stroke])


def beat_of(bar: int, sixteenth: int) -> float:
    return 4 * bar + sixteenth / 4 + LILT * (sixteenth % 2)


# The harp doubles its pace from level to level: quarters, eighths, sixteenths.
LEVELS = (
    Level(
        100,
        [
            *melody("keys", TUNE, 0.72),
            *figure("pad", "c---------------", 0.17),
            *figure("bass", "0-----0-----..8.", 0.62),
            *figure("harp", "....2...3...4...", 0.3, range(8, 16)),
            *drum("shaker", "..x...X...x...X.", 0.7),
            *drum("kick", "X...............", 0.4),
        ],
    ),
    Level(
        108,
        [
            *melody("keys", TUNE, 0.72),
            *answers(0.26),
            *figure("pad", "c---------------", 0.14),
            *figure("bass", "0----.0-0---..8.", 0.66),
            *figure("harp", "1...3...2...4...", 0.42),
            *drum("shaker", "x.X.x.X.x.X.x.Xo", 0.7),
            *drum("kick", "X.......x.......", 0.6),
            *drum("rim", "....X.......X...", 0.4, "....X.....x.X..x"),
        ],
    ),
    Level(
        116,
        [
            *melody("flute", BROAD_TUNE, 0.48),
            *answers(0.3),
            *figure("pad", "c---------------", 0.11),
            *figure("keys", "......c-....c-..", 0.2),
            *figure("bass", "0--.0.8.0--.0.8.", 0.7),
            *figure("harp", "1.3.2.4.1.3.4.2.", 0.46),
            *drum("shaker", "xoXoxoXoxoXoxoXo", 0.7),
            *drum("kick", "X.....x.X.......", 0.7),
            *drum("brush", "....X.......X...", 1.3, "....X.....x.X.xx"),
        ],
    ),
    Level(
        124,
        [
            *melody("keys", QUICK_TUNE, 0.68),
            *(each._replace(key=each.key - 12) for each in melody("flute", QUICK_TUNE, 0.18)),
            *answers(0.32),
            *figure("pad", "c---------------", 0.1),
            *figure("keys", "..c...c...c..c-.", 0.17),
            *figure("bass", "0-8.0-8.0-8.0.88", 0.7),
            *figure("harp", "1234213412342434", 0.4),
            *drum("shaker", "xoXoxoXoxoXoxoXx", 0.9),
            *drum("kick", "X...X...X...X...", 0.7),
            *drum("brush", "....X..o....X...", 1.6, "....X..ox.x.XxxX"),
            *drum("rim", "...x..x....x..x.", 0.35),
        ],
    ),
)
