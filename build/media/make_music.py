"""Play the score into assets/music: python build/tasks.py music [FOLDER]

It needs oggenc, from vorbis-tools.
"""

import shutil
import subprocess
import sys
from functools import cache
from math import cos, log10, pi, sin
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from media.score import BEATS, LEVELS, Level
from media.synthesis import CHIME, RATE, Samples, Timbre, held, loudness, note, paper, write

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "music"

# Each level's is a little more, and even the last is under the effects' handling level.
LOUDNESS = (-28.0, -27.7, -27.4, -27.0)
QUALITY = "1.5"  # oggenc's; the four files must fit in 700 KB

# None is the effects' marimba, so that a card played stands out from the tune.
KEYS: Timbre = ((1, 1, 1.5), (2, 0.45, 2.4), (3, 0.2, 3.6), (4, 0.12, 5.5), (7, 0.05, 14))
FLUTE: Timbre = ((1, 1, 0.35), (2, 0.2, 0.6), (3, 0.12, 0.9), (4, 0.03, 2))
# Each partial has a twin a little out of tune, and their slow beating makes it warm.
PAD: Timbre = (
    (0.9985, 0.7, 0.2),
    (1.002, 0.3, 0.2),
    (1.997, 0.14, 0.3),
    (2.003, 0.2, 0.3),
    (3, 0.08, 0.5),
)
# The overtones carry the line on a small speaker.
BASS: Timbre = ((1, 1, 1.3), (2, 0.6, 2.2), (3, 0.32, 3.5), (4, 0.16, 5.5), (5, 0.06, 9))
HARP: Timbre = ((1, 1, 1), (2, 0.55, 1.5), (3, 0.3, 2.2), (4, 0.14, 3), (6, 0.05, 4.5))
KICK: Timbre = ((1, 1, 1), (2, 0.35, 2))
RIM: Timbre = ((1, 1, 1), (2.3, 0.6, 1.6), (3.9, 0.25, 2.5))


class Seat(NamedTuple):
    """How one voice sits in the mix."""

    pan: float  # from -1, left, to 1
    room: float  # the share that goes to the reverberation


SEATS = {
    "keys": Seat(0.1, 0.8),
    "flute": Seat(0, 1),
    "bell": Seat(0.4, 1.4),
    "pad": Seat(-0.1, 1),
    "harp": Seat(-0.4, 0.9),
    "bass": Seat(0, 0),
    "kick": Seat(0, 0),
    "shaker": Seat(0.3, 0.2),
    "rim": Seat(-0.2, 0.6),
    "brush": Seat(0, 0.5),
}

# Delays in samples, all prime so that their echoes never line up; a set for each ear.
ROOMS = ((1307, 1559, 1801, 2053, 2333, 2609), (1361, 1511, 1867, 2111, 2281, 2671))
ROOM_SECONDS, ROOM_GAIN = 1.5, 0.055


@cache
def sound(voice: str, key: int, seconds: float, take: int) -> Samples:
    """Synthesise one note. `take` varies the noises, which would otherwise sound like a machine."""
    pitch = 440 * 2 ** ((key - 69) / 12)
    match voice:
        case "keys":
            return held(pitch, seconds, KEYS, 0.005, 0.14)
        case "flute":
            return held(pitch, seconds, FLUTE, 0.04, 0.09, vibrato=0.004)
        case "pad":
            return held(pitch, seconds, PAD, 0.35, 0.4)
        case "bass":
            return held(pitch, seconds - 0.02, BASS, 0.008, 0.05)
        case "bell":
            return note(pitch, 0.3, CHIME)
        case "harp":
            return note(pitch, 0.16, HARP)
        case "kick":
            return note(65.41, 0.06, KICK, bend=1.4)
        case "rim":
            return note(440, 0.014, RIM, bend=0.1)
        case "shaker":
            return paper(0.06, 5200, 4400, 0.2, take)
        case "brush":
            return paper(0.15, 2400, 1500, 0.04, take)
    raise ValueError(f"There is no voice called {voice}.")


def add(loop: Samples, start: int, samples: Samples, gain: float) -> None:
    """Mix samples into a loop. What rings past its end is heard at its start, leaving no seam."""
    end = min(len(loop), start + len(samples))
    loop[start:end] = [old + gain * new for old, new in zip(loop[start:end], samples, strict=False)]
    if rest := samples[end - start :]:
        add(loop, 0, rest, gain)


def echoes(loop: Samples, delay: int) -> Samples:
    """Return ever fainter and duller repeats of a loop, as if it had always been playing."""
    lead = round(2 * ROOM_SECONDS * RATE)
    source = loop[-lead:] + loop
    feedback = 10 ** (-3 * delay / RATE / ROOM_SECONDS)
    line, dulled = [0.0] * delay, 0.0
    for index, sample in enumerate(source):
        dulled += 0.45 * (line[index] - dulled)
        line.append(sample + feedback * dulled)
    return line[lead : len(source)]


def perform(level: Level, loudest: float) -> list[Samples]:
    """Mix one level's music, and return the left channel and the right."""
    beat = 60 / level.tempo
    count = 2 * round(BEATS * beat * RATE / 2)  # even, to be halved
    left, right, room = ([0.0] * count for _ in range(3))
    hand = Random(level.tempo)
    for each in level.notes:
        take = 0 if each.key else hand.randrange(4)
        samples = sound(each.voice, each.key, each.beats * beat, take)
        start, gain = round(each.beat * beat * RATE), each.gain * hand.uniform(0.9, 1)
        seat = SEATS[each.voice]
        angle = (seat.pan + 1) * pi / 4
        for bus, share in ((left, cos(angle)), (right, sin(angle)), (room, seat.room)):
            add(bus, start, samples, gain * share)
    for channel, delays in zip((left, right), ROOMS, strict=True):
        for delay in delays:
            add(channel, 0, echoes(room, delay), ROOM_GAIN)
    gain = 10 ** ((loudest - max(loudness(left), loudness(right))) / 20)
    return [[sample * gain for sample in channel] for channel in (left, right)]


def halved(loop: Samples) -> Samples:
    """Halve the sample rate, which saves a third of the bytes and loses only the shaker's top.

    The filter reaches round the loop's ends, as the encoder's own would not.
    """
    ring = loop[-3:] + loop + loop[:3]
    return [
        (16 * ring[n] + 9 * (ring[n - 1] + ring[n + 1]) - ring[n - 3] - ring[n + 3]) / 32
        for n in range(3, len(loop) + 3, 2)
    ]


def encode(path: Path, channels: list[Samples]) -> None:
    with TemporaryDirectory() as folder:
        write(raw := Path(folder) / "music.wav", *map(halved, channels), rate=RATE // 2)
        # With a fixed serial number, the same score gives the same bytes.
        options = ["--quiet", "--serial", "13", "--quality", QUALITY]
        subprocess.run(["oggenc", *options, "--output", path, raw], check=True)


def main(folder: Path) -> None:
    if not shutil.which("oggenc"):
        sys.exit("oggenc was not found. Install vorbis-tools.")
    folder.mkdir(parents=True, exist_ok=True)
    for number, (level, loudest) in enumerate(zip(LEVELS, LOUDNESS, strict=True), start=1):
        channels = perform(level, loudest)
        encode(path := folder / f"level{number}.ogg", channels)
        peak = 20 * log10(max(max(map(abs, channel)) for channel in channels))
        seconds, size = len(channels[0]) / RATE, path.stat().st_size / 1000
        print(f"{path.name}  {seconds:.1f} s  peak {peak:.1f}  {size:.0f} KB")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
