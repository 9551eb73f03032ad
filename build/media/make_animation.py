"""Films the README's animation in a real window. Linux, with Xvfb, xdotool and FFmpeg."""

import re
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import pygame

from bench.desktop import ROOT, SOURCE, Desktop, Window
from game.arcade.facts import Run
from game.arcade.run import seated, sitting_of
from game.coach.techniques.ladder import DIG, ON_SIGHT
from game.coach.techniques.policies import follow
from game.engine.records import read_record
from game.engine.rules import DRAW, REDEAL
from game.store.profile import Profile
from game.store.values import fresh_id

SIZE, DEAL = (880, 550), "312458"
FRAME = 0.06  # seconds; a GIF counts in hundredths
FRAMES_A_MOVE = 8
TAKES = ["Right", "Right", "e", "Right", "e", "Right", "Right", "e", "Right", "e"]
SEED, CHARMS = 7, ("magpie", "streak", "snowball", "bird")  # of the run


class Camera:
    """Gathers the animation's frames."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.frames = folder, 0

    def film(self, window: Window, keys: Iterable[str], frames: int) -> None:
        """Press each key, and keep that many frames of what follows."""
        for key in keys:
            window.keys(DRAW if key == REDEAL else key)
            for _ in range(frames):
                began = time.monotonic()
                shot = window.desktop.screenshot().subsurface((0, 0), SIZE)
                pygame.image.save(shot, self.folder / f"{self.frames:04}.bmp")
                self.frames += 1
                time.sleep(max(0, began + FRAME - time.monotonic()))


def open_window(desktop: Desktop, data: Path, *arguments: str) -> Window:
    window = desktop.open([*SOURCE, *arguments], DOUBLETS_DATA_DIR=data, LANGUAGE="en")
    time.sleep(1)
    window.resize(SIZE)
    desktop.xdotool("windowmove", window.id, 0, 0, "mousemove", *desktop.size)
    return window


def main() -> None:
    with Desktop() as desktop, tempfile.TemporaryDirectory() as scratch:
        camera, data = Camera(Path(scratch)), Path(scratch, "data")
        window = open_window(desktop, data, "--deal", DEAL)
        line = follow(read_record(DEAL).position, ON_SIGHT.policy)[0]
        window.keys(*line[: line.index(REDEAL)], DRAW)  # now the strip shows every card
        time.sleep(6)
        camera.film(window, TAKES, FRAMES_A_MOVE)
        window.kill()

        run = seated(Run(fresh_id(), SEED, number=4, picks=3, charms=CHARMS, kept=True))
        profile = Profile(data)
        profile.note(run)
        profile.close()
        window = open_window(desktop, data, "--arcade")
        line = follow(sitting_of(run).position, DIG.policy)[0]
        chain = max(re.finditer("[1-7w]+(?=d)", line), key=lambda found: len(found[0]))
        window.keys(*line[: chain.start()].replace(REDEAL, DRAW))
        time.sleep(8)
        camera.film(window, chain[0], FRAMES_A_MOVE)
        camera.film(window, DRAW, FRAMES_A_MOVE * 9)
        window.kill()

        frames = ["-framerate", f"1/{FRAME}", "-i", f"{scratch}/%04d.bmp"]
        colours = "split[a][b]; [a]palettegen[p]; [b][p]paletteuse=dither=none"
        gif = ["-filter_complex", colours, "-y", str(ROOT / "docs" / "play.gif")]
        subprocess.run(["ffmpeg", "-loglevel", "error", *frames, *gif], check=True)


if __name__ == "__main__":
    main()
