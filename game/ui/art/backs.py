"""Paints the card backs that a player can choose from."""

from collections.abc import Mapping
from functools import lru_cache

import pygame

from game.text.message import pgettext
from game.ui.art.card_parts import blank, card_size, drawing
from game.ui.art.cards import paint_back
from game.ui.art.svg import rasterise
from game.ui.art.theme import Theme

BACKS: Mapping[str, str] = {
    "threads": pgettext("card back", "Threads"),
    "orbit": pgettext("card back", "Orbit"),
    "lattice": pgettext("card back", "Lattice"),
    "tide": pgettext("card back", "Tide"),
    "sunburst": pgettext("card back", "Sunburst"),
}


def paint_card_back(name: str, width: int, theme: Theme) -> pygame.Surface:
    """Paint a back on a new surface. Only "threads" takes the theme's colours."""
    if name == "threads":
        return paint_back(width, theme.card_back, theme.gold)
    back = blank(width).copy()
    design = rasterise(drawing(name, {}, "backs"), back.size)
    # The loader has no clipping, so a pattern runs off the card and is trimmed here.
    design.blit(_panel(width), special_flags=pygame.BLEND_RGBA_MIN)
    back.blit(design)
    return back


@lru_cache(maxsize=3)
def _panel(width: int) -> pygame.Surface:
    """Return a mask that is opaque where a back is printed. It is shared, so do not draw on it."""
    panel = rasterise(
        '<svg viewBox="0 0 100 140"><rect x="4" y="4" width="92" height="132" rx="4.5"/></svg>',
        card_size(width),
    )
    panel.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    return panel
