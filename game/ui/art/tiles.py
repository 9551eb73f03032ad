"""Paints tiles. A tile is a card reduced to its rank, for the strip of seen cards."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.ui.art.shapes import rasterise
from game.ui.art.text import paint_text
from game.ui.art.theme import Colour, Style

Shape = Literal["plain", "pointed", "round"]

_ROOF = 0.24  # of the height, for the pointed shape
_BAND = 0.44  # of the height, for a take's number


class Finish(NamedTuple):
    """A tile's shape and colours."""

    shape: Shape
    fill: Colour
    ink: Colour
    edge: Colour


def type_size(width: int, height: int) -> int:
    """Return the size of the rank on a tile of this size."""
    return round(min(width * 0.82, height * 0.76))


def paint_tile(text: str, width: int, height: int, finish: Finish) -> pygame.Surface:
    tile = _blank(width, height, finish).copy()
    if text:
        rank = _rank(text, type_size(width, height), finish.ink)
        room = round(width * (0.68 if finish.shape == "round" else 0.78))
        if rank.width > room:  # the 10 is narrowed, as on a card
            rank = pygame.transform.smoothscale(rank, (room, rank.height))
        sunk = height * _ROOF / 4 if finish.shape == "pointed" else 0
        tile.blit(rank, rank.get_rect(center=(width / 2, height / 2 + sunk)))
    return tile


def paint_numbered_tile(
    text: str, number: int, width: int, height: int, finish: Finish, band: Colour, ink: Colour
) -> pygame.Surface:
    """Paint a tile over a band that has its number, so that the two cannot be confused."""
    high = round(min(height * _BAND, width * 0.62))
    tile = pygame.Surface((width, height), pygame.SRCALPHA)
    tile.blit(paint_tile(text, width, height - high, finish))
    tile.blit(_blank(width, high, Finish("round", band, ink, band)), (0, height - high))
    figure = _rank(str(number), round(high * 0.92), ink)
    tile.blit(figure, figure.get_rect(center=(width / 2, height - high / 2)))
    return tile


@lru_cache(maxsize=32)
def _rank(text: str, size: int, ink: Colour) -> pygame.Surface:
    return paint_text(text, Style(size, "Bold"), ink)


@lru_cache(maxsize=16)
def _blank(width: int, height: int, finish: Finish) -> pygame.Surface:
    line = max(1.0, min(width, height) / (8 if finish.shape == "round" else 20))
    left, top, right, bottom = line / 2, line / 2, width - line / 2, height - line / 2
    if finish.shape == "pointed":
        eaves = top + height * _ROOF
        body = f'<path d="M{width / 2} {top}L{right} {eaves}V{bottom}H{left}V{eaves}Z"'
    else:
        radius = min(width, height) / (2 if finish.shape == "round" else 6)
        body = f'<rect x="{left}" y="{top}" width="{right - left}" height="{bottom - top}" '
        body += f'rx="{radius}"'
    return rasterise(
        f'<svg viewBox="0 0 {width} {height}">{body} fill="{finish.fill}" stroke="{finish.edge}" '
        f'stroke-width="{line}" stroke-linejoin="round"/></svg>',
        (width, height),
    )
