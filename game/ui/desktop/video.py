"""Starts SDL's video. On Linux that takes a quarter of the launch, so the game loads meanwhile."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from threading import Thread

import pygame

from game.ui.desktop.system import keep_one_heap, sdl

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the first click on an unfocused window is lost
    "SDL_TOUCH_MOUSE_EVENTS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_SDL_INIT_VIDEO = 0x20


def set_hints() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    # This ties the window to its desktop entry. pygame has set it to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "doublets"


def start_while_importing(modules: Iterable[str]) -> None:
    """Only a head start: whatever fails here fails again, and is reported, where it is needed."""

    def load() -> None:
        with suppress(Exception):
            for module in modules:
                import_module(module)

    if sys.platform != "linux" or pygame.display.get_init():
        return
    set_hints()
    keep_one_heap()
    loader = Thread(target=load, daemon=True)
    loader.start()
    with suppress(OSError, AttributeError):
        sdl().SDL_InitSubSystem(_SDL_INIT_VIDEO)  # pygame's own call would keep Python's lock
    loader.join()
