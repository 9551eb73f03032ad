"""Makes calls that pygame does not offer, through ctypes. The game works without any of them."""

import ctypes
import sys
import time
from contextlib import suppress
from functools import cache

import pygame

_POLL = 1 / 60
_SYNCHRONIZE = 0x100000


@cache
def sdl() -> ctypes.CDLL:
    """Return the copy of SDL that pygame has loaded.

    Outside Windows, a module lends its libraries.
    """
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def wait_for_event(seconds: float) -> None:
    """Sleep until there is an event, and leave it queued. pygame's own wait polls every 1 ms."""
    try:
        sdl().SDL_WaitEventTimeout(None, round(seconds * 1000) + 1)
    except (OSError, AttributeError):
        poll_for_event(seconds)


def poll_for_event(seconds: float) -> None:
    """Sleep until there is an event, by looking for one once a frame."""
    until = time.perf_counter() + seconds
    while not pygame.event.peek() and (left := until - time.perf_counter()) > 0:
        time.sleep(min(left, _POLL))


def pointer(window: pygame.Window) -> ctypes.c_void_p:
    """Return SDL's own pointer to the window."""
    find = sdl().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(find(window.id))


def flip(window: pygame.Window, patches: list[pygame.Rect]) -> None:
    """Send the desktop only these parts of the window. pygame would send it all."""
    rects = (ctypes.c_int * (4 * len(patches)))(*(side for patch in patches for side in patch))
    with suppress(OSError, AttributeError):
        if sdl().SDL_UpdateWindowSurfaceRects(pointer(window), rects, len(patches)) == 0:
            return
    window.flip()


def narrator_is_running() -> bool:
    """Say whether Windows' own screen reader is on. It sets no flag, but holds this mutex."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        return bool(kernel.CloseHandle(kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")))
    return False
