"""Paints the achievements' badges, and the daily calendar's medals."""

from collections.abc import Mapping
from functools import lru_cache

import pygame

from game.ui.art.card_parts import drawing
from game.ui.art.shapes import rasterise
from game.ui.art.theme import Colour, Theme

# The darkest of each frame's enamel, for the lines within an emblem and its shadow.
_DEEP = {"games": "#07403a", "daily": "#7a1626", "puzzles": "#16306e", "arcade": "#32106e"}
# Every emblem is drawn in these four.
_LIGHT, _SHADE, _GOLD, _DARK = "#fbf7ee", "#cbd3d6", "#ffc857", "#1c2030"
_SHADOW_DROP, _SHADOW_ALPHA = 0.022, 170


def paint_badge(name: str, family: str, size: int, earned: bool, theme: Theme) -> pygame.Surface:
    """Paint a badge: enamel in a metal rim if earned, or else flat within a broken outline."""
    if not earned:
        tints = {
            _LIGHT: _faded(theme, 0.74),
            _SHADE: _faded(theme, 0.5),
            _GOLD: _faded(theme, 0.6),
            _DARK: theme.sheet,
        }
        badge = _picture(f"frames/{family}_unearned", size, tints)
        badge.blit(_picture(name, size, tints))
        return badge
    badge = _frame(family, size).copy()
    emblem = _picture(name, size, {_DARK: _DEEP[family]})
    shadow = emblem.copy()
    shadow.fill((0, 0, 0, _SHADOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill(_DEEP[family], special_flags=pygame.BLEND_RGB_ADD)
    badge.blit(shadow, (0, round(size * _SHADOW_DROP)))
    badge.blit(emblem)
    return badge


def paint_medal(metal: str, size: int) -> pygame.Surface:
    """Paint a month's medal: a bronze disc, a silver hexagon or a gold sunburst."""
    return _picture(f"medals/{metal}", size, {})


def _faded(theme: Theme, strength: float) -> Colour:
    return pygame.Color(theme.sheet).lerp(theme.muted, strength).hex[:7]


@lru_cache(maxsize=8)
def _frame(family: str, size: int) -> pygame.Surface:
    """Return the frame of a family of badges. It is shared, so copy it before drawing."""
    return _picture(f"frames/{family}", size, {})


def _picture(name: str, size: int, tints: Mapping[str, Colour]) -> pygame.Surface:
    return rasterise(drawing(name, tints, "badges"), (size, size))
