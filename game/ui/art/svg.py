"""Turns SVG into pixels."""

import re
from io import BytesIO

import pygame

_ROOT = re.compile(r"<svg [^>]*")


def rasterise(svg: str, size: tuple[int, int]) -> pygame.Surface:
    """Paint SVG at exactly `size`. pygame's `load_sized_svg` can miss it by a pixel."""
    # These come after any size of the drawing's own, and so win.
    extra = f' width="{size[0]}" height="{size[1]}" preserveAspectRatio="none"'
    sized = _ROOT.sub(lambda root: root[0] + extra, svg, count=1)
    loaded = pygame.image.load(BytesIO(sized.encode()), "part.svg")
    # Blits are much faster in pygame's own channel order, and convert_alpha needs a display.
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
