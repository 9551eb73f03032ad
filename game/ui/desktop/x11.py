"""Asks the X server what SDL does not know, or has not kept up to date."""

import ctypes
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p
from functools import cache

from pygame import Rect

# PyInstaller bundles any library that is spelled out in a call. These must be the system's own.
_X11, _RANDR = "libX11.so.6", "libXrandr.so.2"
_ANY_TYPE = 0


class _Monitor(ctypes.Structure):
    """XRRMonitorInfo."""

    _fields_ = (
        ("name", c_ulong),
        ("primary", c_int),
        ("automatic", c_int),
        ("output_count", c_int),
        ("bounds", c_int * 4),
        ("millimetres", c_int * 2),
        ("outputs", c_void_p),
    )


def usable_areas() -> list[Rect]:
    """Return each monitor less its panels, the main one first. SDL would list one that is off."""
    xlib, randr, display = _xlib(), ctypes.CDLL(_RANDR), _own_display()
    major, minor, count = c_int(), c_int(), c_int()
    if display:
        randr.XRRQueryVersion(display, byref(major), byref(minor))
    if (major.value, minor.value) < (1, 5):
        return []
    root = c_ulong(xlib.XDefaultRootWindow(display))
    randr.XRRGetMonitors.restype = POINTER(_Monitor)
    found = randr.XRRGetMonitors(display, root, True, byref(count))
    monitors = sorted(found[: max(0, count.value)], key=lambda monitor: not monitor.primary)
    areas = [Rect(*monitor.bounds) for monitor in monitors]
    randr.XRRFreeMonitors(found)
    # There is one work area for all monitors, which can leave nothing of one.
    work = _numbers(display, root, b"_NET_WORKAREA")[:4]
    return [area.clip(work) or area for area in areas] if len(work) == 4 else areas


def window_state(display: c_void_p, window: c_ulong) -> tuple[bool, bool]:
    """Returns whether the window is maximised, and whether it is full screen."""
    states = _numbers(display, window, b"_NET_WM_STATE")
    wide, tall, full_screen = (
        _xlib().XInternAtom(display, b"_NET_WM_STATE_" + name, False) in states
        for name in (b"MAXIMIZED_HORZ", b"MAXIMIZED_VERT", b"FULLSCREEN")
    )
    return wide and tall, full_screen


def keys_down() -> set[int]:
    """Return the codes of the keys that are down."""
    bits = ctypes.create_string_buffer(32)
    if display := _own_display():
        _xlib().XQueryKeymap(display, bits)
    return {code for code in range(256) if bits.raw[code // 8] >> code % 8 & 1}


@cache
def _xlib() -> ctypes.CDLL:
    xlib = ctypes.CDLL(_X11)
    xlib.XInternAtom.restype = xlib.XDefaultRootWindow.restype = c_ulong
    xlib.XOpenDisplay.restype = c_void_p
    return xlib


@cache
def _own_display() -> c_void_p:
    """Open a connection to X. SDL lends its own only through a window, which comes too late."""
    return c_void_p(_xlib().XOpenDisplay(None))


def _numbers(display: c_void_p, window: c_ulong, name: bytes) -> list[int]:
    """Reads a property that is a list of numbers."""
    xlib = _xlib()
    atom = c_ulong(xlib.XInternAtom(display, name, False))
    kind, bits, count, rest, data = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(c_long)()
    question = display, window, atom, c_long(0), c_long(64), False, c_ulong(_ANY_TYPE)
    xlib.XGetWindowProperty(*question, *map(byref, (kind, bits, count, rest, data)))
    numbers: list[int] = data[: count.value] if bits.value == 32 else []
    if data:
        xlib.XFree(data)
    return numbers
