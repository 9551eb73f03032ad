"""Draws the dial: the twelve ranks in a ring, turned so that the next one is at the top."""

import math
from collections import Counter
from functools import lru_cache

import pygame

from game.engine.cards import CYCLE, rank_label
from game.engine.rules import FULL_FOUNDATION, Position
from game.i18n.figures import done_of
from game.ui.art.look import Look
from game.ui.art.shapes import around, paint_ring, paint_rounded
from game.ui.art.theme import SMALL, Colour, Style
from game.ui.table.layout import DIAL_RADIUS, Layout, Point
from game.ui.widgets.arrange import centred, group, over
from game.ui.widgets.basics import disc, glow, lettering
from game.ui.widgets.box import Box, Placed, picture

PROGRESS_RADIUS = 1.08
_DISC, _NEXT_DISC = 0.39, 0.54
_DISC_TEXT, _LARGEST_DISC = 26, 0.52  # with large text, a small dial's discs grow

_Dot = tuple[int, Colour]  # across, and its fill


def turn_of(position: Position) -> int:
    """Count the ranks that the dial has turned past the Ace, over all its laps."""
    return CYCLE.index(position.foundation[0].rank) + len(position.foundation)


def rank_area(layout: Layout, position: Position, rank: int) -> pygame.Rect:
    """Return where a rank's disc comes to rest on the dial."""
    place = (CYCLE.index(rank) - turn_of(position)) / len(CYCLE)
    size = round(layout.card * (_NEXT_DISC if rank == position.needed else _DISC))
    centre = around(layout.foundation, DIAL_RADIUS * layout.card, place)
    return pygame.Rect(0, 0, size, size).move_to(center=centre)


def rank_at(layout: Layout, position: Position, point: Point) -> int | None:
    return next((r for r in CYCLE if rank_area(layout, position, r).collidepoint(point)), None)


@lru_cache(maxsize=2)
def dial(look: Look, layout: Layout, position: Position, turn: float) -> Box:
    c, centre, theme = layout.card, layout.foundation, look.theme
    across = 2 * round(DIAL_RADIUS * c) + 2
    track = picture(across, across, paint_ring, across, theme.line, max(1, round(c / 70)))
    parts = [centred(track, *centre), (0, 0, _progress(look, layout, len(position.foundation)))]
    held = Counter(card.rank for card in position.reserves if card)
    dot = disc(max(8, round(c * 0.105)), theme.mint, theme.sheet, max(1, round(c / 60)))
    for index, rank in enumerate(CYCLE):
        place = (index - turn) / len(CYCLE)
        needed = rank == position.needed and not position.won
        box = _rank(look, c, rank, needed, rank in held)
        at = around(centre, DIAL_RADIUS * c, place)
        parts.append(centred(box, *at))
        for nth in range(held[rank]):  # beads on the lower rim, one for each card held
            aside = (nth - (held[rank] - 1) / 2) * 0.1 * c / (math.pi * box.width)
            parts.append(centred(dot, *around(at, box.width / 2, 0.5 + aside)))
    return group(parts)


@lru_cache(maxsize=48)
def _rank(look: Look, c: int, rank: int, needed: bool, held: bool) -> Box:
    theme, text = look.theme, rank_label(rank, look.letters)
    if needed:
        size = round(_NEXT_DISC * c)
        face = disc(size, theme.gold)
        halo = glow(size * 3 // 4, size * 3 // 4, size // 3, theme.gold, 120)
        words = lettering(text, Style(round(c * 0.3), "Black"), theme.ink)
        return over(Box(size, size), halo, face, words)
    edge, thickness = (theme.mint, max(2, round(c / 55))) if held else (theme.line, 1)
    across = max(_DISC * c, min(look.em(_DISC_TEXT), _LARGEST_DISC * c))
    style = Style(round(across * 0.2 / _DISC), "Bold")
    words = lettering(text, style, theme.text if held else theme.muted)
    return over(disc(round(across), theme.sheet, edge, thickness), words)


@lru_cache(maxsize=2)
def _progress(look: Look, layout: Layout, count: int) -> Box:
    """Draw a dot for each card of a full foundation. Those still to come are smaller."""
    c, (x, y), theme = layout.card, layout.foundation, look.theme
    done, left = (max(4, round(c * 0.055)), theme.gold), (max(2, c // 32), theme.line)
    radius, in_laps = PROGRESS_RADIUS * c, count - count % len(CYCLE)
    across = 2 * math.ceil(radius + done[0])
    # Only this lap's are apart: sparks would have every one of them drawn again in each frame.
    dots = picture(across, across, _paint_dots, across, radius, in_laps, done, left)
    parts: list[Placed] = [centred(dots, x, y)]
    parts += (centred(disc(*done), *_dot_at((x, y), radius, nth)) for nth in range(in_laps, count))
    style = Style(min(look.em(SMALL.size), round(c * 0.185)), "Bold")
    how_far = done_of(count, FULL_FOUNDATION)
    words = lettering(look.words(how_far), style, theme.muted)
    return group([*parts, centred(words, x, y + 0.7 * c + words.height * 0.5 + c * 0.03)])


def _dot_at(centre: Point, radius: float, nth: int) -> tuple[float, float]:
    return around(centre, radius, (nth + 0.5) / FULL_FOUNDATION)


def _paint_dots(across: int, radius: float, count: int, done: _Dot, left: _Dot) -> pygame.Surface:
    dots = pygame.Surface((across, across), pygame.SRCALPHA)
    images = [paint_rounded(size, size, size // 2, colour) for size, colour in (done, left)]
    for nth in range(FULL_FOUNDATION):
        image = images[nth >= count]
        x, y, _box = centred(Box(*image.size), *_dot_at(dots.get_rect().center, radius, nth))
        dots.blit(image, (x, y))
    return dots
