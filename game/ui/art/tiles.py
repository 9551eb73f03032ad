"""Paints tiles. A tile is a card reduced to its rank, for the strip of seen cards."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.ui.art.shapes import rasterise
from game.ui.art.text import paint_text
from game.ui.art.theme import Colour, Style

Shape = Literal["plain", "pointed", "crowned"]

_ROOF = 0.24  # of the height, for a point or a crown


class Finish(NamedTuple):
    """A tile's shape and colours."""

    shape: Shape
    fill: Colour
    ink: Colour
    edge: Colour


def type_size(width: int, height: int) -> int:
    """Return the size of the rank on a tile of this size."""
    return round(min(width * 0.8, height * 0.66))


def paint_tile(text: str, width: int, height: int, finish: Finish) -> pygame.Surface:
    tile = _blank(width, height, finish).copy()
    if text:
        rank = _rank(text, type_size(width, height), finish.ink)
        room = round(width * 0.78)
        if rank.width > room:  # the 10 is narrowed, as on a card
            rank = pygame.transform.smoothscale(rank, (room, rank.height))
        sunk = 0 if finish.shape == "plain" else height * _ROOF / 3
        tile.blit(rank, rank.get_rect(center=(width / 2, height / 2 + sunk)))
    return tile


@lru_cache(maxsize=32)
def _rank(text: str, size: int, ink: Colour) -> pygame.Surface:
    return paint_text(text, Style(size, "Bold"), ink)


@lru_cache(maxsize=16)
def _blank(width: int, height: int, finish: Finish) -> pygame.Surface:
    line = max(1.0, min(width, height) / 20)
    left, top, right, bottom = line / 2, line / 2, width - line / 2, height - line / 2
    eaves = top + height * _ROOF
    if finish.shape == "crowned":
        peaks = (f"L{width * (nth + 1) / 4} {top if nth % 2 else eaves}" for nth in range(3))
        body = f'<path d="M{left} {top}{"".join(peaks)}L{right} {top}V{bottom}H{left}Z"'
    elif finish.shape == "pointed":
        body = f'<path d="M{width / 2} {top}L{right} {eaves}V{bottom}H{left}V{eaves}Z"'
    else:
        radius = min(width, height) / 6
        body = f'<rect x="{left}" y="{top}" width="{right - left}" height="{bottom - top}" '
        body += f'rx="{radius}"'
    return rasterise(
        f'<svg viewBox="0 0 {width} {height}">{body} fill="{finish.fill}" stroke="{finish.edge}" '
        f'stroke-width="{line}" stroke-linejoin="round"/></svg>',
        (width, height),
    )
