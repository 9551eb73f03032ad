"""Measurements of the committed music, as pygame decodes it."""

import subprocess
import sys
from array import array
from itertools import pairwise

import pygame
import pytest

from game.resources import ASSETS
from media.score import BEATS, LEVELS
from media.synthesis import loudness
from tests.games import ROOT

FILES = [ASSETS / "music" / f"level{number}.ogg" for number in range(1, 5)]
RATE = 22_050  # the files' own, so that no resampling blurs their ends


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield pygame.mixer
    pygame.mixer.quit()


def test_the_folder_holds_four_loops_and_stays_small():
    assert sorted((ASSETS / "music").iterdir()) == FILES
    assert sum(file.stat().st_size for file in FILES) < 700_000


def test_each_level_is_faster_and_busier():
    for calm, driven in pairwise(LEVELS):
        assert calm.tempo < driven.tempo
        assert len(calm.notes) < len(driven.notes)


@pytest.mark.parametrize(("file", "level"), [*zip(FILES, LEVELS, strict=True)])
def test_a_loop_keeps_time_sits_under_the_effects_and_has_no_seam(mixer, file, level):
    frames = array("h", mixer.Sound(file).get_raw())
    for channel in (frames[::2], frames[1::2]):
        assert len(channel) == pytest.approx(BEATS * 60 / level.tempo * RATE, abs=1)
        # Each sample twice over, since loudness is measured at the effects' rate.
        assert -30 < loudness([value / 32768 for value in channel for _ in range(2)]) < -26.5
        assert max(map(abs, channel)) < 32768 / 6
        steps = [abs(b - a) for end in (channel[-200:], channel[:200]) for a, b in pairwise(end)]
        assert abs(channel[0] - channel[-1]) < max(steps), "a click"
        assert max(map(abs, channel[-200:])) > 100, "a gap"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_loop_can_be_streamed(mixer, file):
    mixer.music.load(file)
    mixer.music.play(-1)
    assert mixer.music.get_busy()


START_AND_STOP = """
from game.store.settings import Settings
from game.ui.desktop.sounds import Sounds

sounds = Sounds()
for nth in range(400):
    sounds.play("tap")
    sounds.track = "level1" * (nth % 2)
    sounds.flush(Settings(), 0)
    sum(range(100_000))  # a frame's work, during which a sound ends
"""


def test_the_music_starts_and_stops_while_sounds_end_and_never_hangs():
    subprocess.run([sys.executable, "-c", START_AND_STOP], cwd=ROOT, timeout=20, check=True)
