"""Measurements of the committed sound files."""

import struct
import subprocess
import sys
import wave
from cmath import rect
from functools import cache
from itertools import accumulate, pairwise
from math import log10, tau

import pytest

from game.resources import ASSETS

SOUNDS = ASSETS / "sounds"
RATE = 44_100
PLAYS = ["play1", "play2", "play3", "play4"]
HANDLING = [
    "deal",
    "spread",
    "draw",
    "lift",
    "refill",
    "redeal",
    "undo",
    "refuse",
    "hint",
    "tap",
]
ARCADE = ["go", "double", "life", "over", "jackpot", "coin", "cash", "boss"]
ARCADE += [f"fire{nth}" for nth in range(1, 7)]
NAMES = [*PLAYS, *HANDLING, *ARCADE, "king", "lap", "lost", "win", "badge"]


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        frames = file.readframes(file.getnframes())
    return [value / 32768 for (value,) in struct.iter_unpack("<h", frames)]


@cache
def sound(name):
    return read(SOUNDS / f"{name}.wav")


def loudness(samples):
    """The RMS of the loudest 100 ms, in dBFS."""
    window = RATE // 10
    energy = [0, *accumulate(sample**2 for sample in samples + [0] * window)]
    return 10 * log10(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)


def strongest_semitone(samples):
    """Counted from middle C."""

    def strength(semitone):
        step = tau * 261.63 * 2 ** (semitone / 12) / RATE
        return abs(sum(rect(sample, step * n) for n, sample in enumerate(samples[:4000])))

    return max(range(37), key=strength)


def test_the_folder_holds_these_sounds_and_stays_small():
    files = list(SOUNDS.iterdir())
    assert {file.name for file in files} == {f"{name}.wav" for name in NAMES}
    assert sum(file.stat().st_size for file in files) < 1_900_000


def test_levels_match():
    levels = [loudness(sound(name)) for name in NAMES]
    assert max(levels) - min(levels) < 4
    assert -24 < max(levels) < -22


@pytest.mark.parametrize("name", NAMES)
def test_four_at_once_cannot_clip(name):
    assert max(map(abs, sound(name))) < 1 / 4


@pytest.mark.parametrize("name", NAMES)
def test_no_offset_and_no_click_at_either_end(name):
    samples = sound(name)
    assert abs(sum(samples) / len(samples)) < 0.0002
    assert samples[0] == samples[-1] == 0
    assert max(map(abs, samples[:5] + samples[-100:])) < 0.002


def test_a_run_climbs_a_major_chord():
    notes = [strongest_semitone(sound(name)) for name in PLAYS]
    assert notes == [12, 16, 19, 24]


def test_the_kings_thud_survives_a_small_speaker():
    samples = sound("king")
    keep = 1 / (1 + tau * 300 / RATE)
    for _ in range(2):  # two poles at 300 Hz
        steps = (after - before for before, after in pairwise(samples))
        samples = list(accumulate(steps, lambda level, step: keep * (level + step)))
    assert loudness(samples) > loudness(sound("king")) - 7


def test_the_files_are_what_the_script_makes(tmp_path):
    command = [sys.executable, "-m", "media.make_sounds", tmp_path]
    subprocess.run(command, cwd=ASSETS.parent / "build", check=True, capture_output=True)
    for name in NAMES:
        pairs = zip(read(tmp_path / f"{name}.wav"), sound(name), strict=True)
        # Maths libraries may round the last bit differently.
        assert max(abs(made - kept) for made, kept in pairs) <= 1 / 32768, name
