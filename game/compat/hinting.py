"""Turns a font's hinting off, as release 1.1 did for large type."""

import ctypes
import sys
from contextlib import suppress

import pygame

_TTF_HINTING_NONE = 3


def stop_hinting(font: pygame.Font) -> None:
    """Turn hinting off. By `pygame_font.h`, SDL's own font comes first in the object."""
    with suppress(OSError, AttributeError):
        library = ctypes.CDLL("SDL2_ttf.dll" if sys.platform == "win32" else pygame.font.__file__)
        own = ctypes.c_void_p.from_address(id(font) + object.__basicsize__)
        library.TTF_SetFontHinting(own, _TTF_HINTING_NONE)
