"""Paints the pieces that cards are composed from, each at its real size."""

from collections.abc import Mapping
from functools import lru_cache

import pygame

from game.resources import ASSETS
from game.ui.art.shapes import rasterise
from game.ui.art.text import font

CORNER = 0.075  # radius, as a share of the width
PAPER = "#fbf7ee"
PAPER_EDGE = "#a9a291"

# The files are drawn as hearts, so that they can be viewed as they are. These two are replaced.
FILE_INK, FILE_SHADE = "#c01f35", "#861428"

_SUIT_FILES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_SUIT_ASPECT = 0.9
_CAP_HEIGHT = 0.72  # of Lato, as a share of the font size


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * 1.4)


def drawing(name: str, replacements: Mapping[str, str], folder: str = "cards") -> str:
    """Return the text of an SVG file among the assets, with colours or markers replaced."""
    svg = _read(folder, name)
    # In two steps, so that a new colour is never taken for one still to be replaced.
    for number, old in enumerate(replacements):
        svg = svg.replace(old, f"{{{number}}}")
    return svg.format(*replacements.values())


@lru_cache(maxsize=64)
def _read(folder: str, name: str) -> str:
    return (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=3)
def blank(width: int) -> pygame.Surface:
    """Return a card's bare paper. It is shared, so copy it before drawing.

    Its edge is a whole number of pixels wide, so that it stays sharp.
    """
    _, height = size = card_size(width)
    radius, edge = CORNER * width, max(1, round(width / 240))
    return rasterise(
        f'<svg viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" rx="{radius}" fill="{PAPER_EDGE}"/>'
        f'<rect x="{edge}" y="{edge}" width="{width - 2 * edge}" height="{height - 2 * edge}"'
        f' rx="{max(0, radius - edge)}" fill="{PAPER}"/></svg>',
        size,
    )


@lru_cache(maxsize=64)
def pip(suit: str, height: int, colour: str) -> pygame.Surface:
    """Return a suit's symbol. It is shared, so do not draw on it."""
    size = max(1, round(height * _SUIT_ASPECT)), max(1, height)
    return rasterise(drawing(_SUIT_FILES[suit], {FILE_INK: colour}), size)


def lettering(label: str, cap_height: float, max_width: float, colour: str) -> pygame.Surface:
    """Paint a rank, cropped to its ink, and condensed if it is wider than `max_width`."""
    face = font(round(cap_height / _CAP_HEIGHT), "Black")
    glyphs = [face.render(letter, True, colour) for letter in label]
    boxes = [glyph.get_bounding_rect() for glyph in glyphs]
    whole = boxes[0].unionall(boxes)
    gap = max(1, round(cap_height * 0.05))
    line = pygame.Surface(
        (sum(box.width + gap for box in boxes) - gap, whole.height), pygame.SRCALPHA
    )
    x = 0
    for glyph, box in zip(glyphs, boxes, strict=True):
        line.blit(glyph, (x, box.top - whole.top), box)
        x += box.width + gap
    if line.width > max_width:
        line = pygame.transform.smoothscale(line, (max(1, int(max_width)), line.height))
    # Scaling mixes in the black of clear pixels; restoring the colour leaves no dark fringe.
    line.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    line.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return line
