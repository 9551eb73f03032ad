"""Calls that pygame does not offer, made through ctypes. The game works without either."""

import ctypes
import sys
import time
from contextlib import suppress
from functools import cache

import pygame

_POLL = 1 / 60


@cache
def sdl() -> ctypes.CDLL:
    """The copy of SDL that pygame has loaded. Outside Windows, a module lends its libraries."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def wait_for_event(seconds: float) -> None:
    """Sleep until there is an event, and leave it queued. pygame's own wait polls every 1 ms."""
    try:
        sdl().SDL_WaitEventTimeout(None, round(seconds * 1000) + 1)
    except (OSError, AttributeError):
        poll_for_event(seconds)


def poll_for_event(seconds: float) -> None:
    """The same, by looking once a frame."""
    until = time.perf_counter() + seconds
    while not pygame.event.peek() and (left := until - time.perf_counter()) > 0:
        time.sleep(min(left, _POLL))


def give_back_memory() -> None:
    """After a resize, glibc would keep the room of every picture painted for the old size."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
