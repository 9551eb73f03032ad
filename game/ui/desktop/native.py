"""Asks the desktop for facts about its monitors and a window that pygame does not pass on."""

import ctypes
import sys
from contextlib import suppress
from ctypes import byref, c_char_p, c_int, c_ubyte, c_ulong, c_void_p
from enum import IntFlag

import pygame

from game.ui.desktop import x11
from game.ui.desktop.system import pointer, sdl

TITLE = 32  # a title bar's height, for before there is one to measure

_OUT_OF_REACH = (OSError, AttributeError)  # a library, or a function in it
# PyInstaller bundles any library that is spelled out in a call. This must be the system's own.
_OBJECTIVE_C = "/usr/lib/libobjc.A.dylib"
_COCOA_FULL_SCREEN = 1 << 14


class Flag(IntFlag):
    """The states of a window, with SDL's values."""

    FULL_SCREEN = 0x1
    HIDDEN = 0x8
    MINIMISED = 0x40
    MAXIMISED = 0x80


class _Handles(ctypes.Structure):
    """SDL_SysWMinfo. X11 gives a display and a window, and Cocoa a window."""

    _fields_ = (("version", c_ubyte * 3), ("system", c_int), ("handles", c_void_p * 16))


def usable_areas() -> list[pygame.Rect]:
    """Return each monitor less its task bar, in a window's units. There may be none."""
    with suppress(*_OUT_OF_REACH):
        if pygame.display.get_driver() == "x11" and (current := x11.usable_areas()):
            return current
    areas = []
    bounds = (c_int * 4)()
    with suppress(*_OUT_OF_REACH):
        for index in range(pygame.display.get_num_displays()):
            for ask in (sdl().SDL_GetDisplayUsableBounds, sdl().SDL_GetDisplayBounds):
                if ask(index, bounds) == 0 and (area := pygame.Rect(*bounds)):
                    areas.append(area)
                    break
    return areas or [pygame.Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]


def flags(window: pygame.Window) -> Flag | None:
    """Return the window's state, or None if it cannot be had.

    SDL's own flags are corrected: they miss the desktop's full-screen button, and on X11 minimising
    clears one.
    """
    correct = {"x11": _x11_flags, "cocoa": _cocoa_flags}.get(pygame.display.get_driver())
    info = _Handles((c_ubyte * 3)(*pygame.get_sdl_version()))
    found = None
    with suppress(*_OUT_OF_REACH):
        found = Flag(sdl().SDL_GetWindowFlags(pointer(window)))
        if correct and sdl().SDL_GetWindowWMInfo(pointer(window), byref(info)):
            found = correct(found, info)
    return found


def keys_down() -> set[int]:
    """Return the system's codes for the keys that are down. SDL knows only those it was sent."""
    with suppress(*_OUT_OF_REACH):
        if pygame.display.get_driver() == "x11":
            return x11.keys_down()
        if sys.platform == "win32":  # the codes below 8 are the mouse's buttons
            state = ctypes.windll.user32.GetAsyncKeyState
            return {key for key in range(8, 255) if state(key) & 0x8000}
    return set()


def border(window: pygame.Window) -> tuple[int, int]:
    """Return the offset from the corner that places a new window to the corner of its picture."""
    if pygame.display.get_driver() != "x11":
        return 0, TITLE
    top, left = c_int(), c_int()
    with suppress(*_OUT_OF_REACH):
        sdl().SDL_GetWindowBordersSize(pointer(window), byref(top), byref(left), None, None)
    return left.value, top.value


def _x11_flags(found: Flag, info: _Handles) -> Flag:
    maximised, full_screen = x11.window_state(c_void_p(info.handles[0]), c_ulong(info.handles[1]))
    return _set(_set(found, Flag.MAXIMISED, maximised), Flag.FULL_SCREEN, full_screen)


def _cocoa_flags(found: Flag, info: _Handles) -> Flag:
    objc = ctypes.CDLL(_OBJECTIVE_C)
    selector = ctypes.CFUNCTYPE(c_void_p, c_char_p)(("sel_registerName", objc))
    send = ctypes.CFUNCTYPE(c_ulong, c_void_p, c_void_p)(("objc_msgSend", objc))
    style = send(info.handles[0], selector(b"styleMask"))
    return _set(found, Flag.FULL_SCREEN, bool(style & _COCOA_FULL_SCREEN))


def _set(found: Flag, flag: Flag, on: bool) -> Flag:
    return found | flag if on else found & ~flag
