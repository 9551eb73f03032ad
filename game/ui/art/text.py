"""Measures, wraps and paints text, and the rank tiles inside it. Styles here are in pixels."""

import math
import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.ui.art.theme import TILE, TILE_INK, Colour, Style, Weight


@lru_cache(maxsize=32)
def font(pixels: int, weight: Weight = "Regular") -> pygame.Font:
    return pygame.Font(font_file(weight), max(1, pixels))


@cache
def font_file(weight: Weight) -> Path:
    """Find a font's file without importing its package, whose registry would slow the launch."""
    package, name = "fontpkg_lato", f"Lato-{weight}.ttf"
    if weight == "Display":
        package, name = "fontpkg_russo_one", "RussoOne-Regular.ttf"
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.submodule_search_locations[0], "files", name)


# SDL puts each letter on a whole pixel, which spaces small text unevenly. So it is set larger,
# and shrunk. It is all set at one size, so that each letter is drawn only once.
_SMALL, _SET_AT = 30, 56
_TOO_SHORT = 3  # characters, for a last line: a sentence often ends in a rank

# A tile is written as its label between two private-use characters.
TILES = re.compile("\ue000(\\w{1,2})\ue001")
_TILE_WIDTH, _TILE_MARGIN, _TILE_HEIGHT, _TILE_TYPE = 1.06, 0.07, 1.16, 0.88  # of the type's size
_FINER = 3  # a tile is drawn this many times too large and shrunk, to smooth its corners


def tile_text(label: str) -> str:
    """Return the text that is painted as a small tile with this label, such as "Q" or "10"."""
    return f"\ue000{label}\ue001"


def paint_text(text: str, style: Style, colour: Colour) -> pygame.Surface:
    """Paint one line, with any tiles in it."""
    if not TILES.search(text):
        return _paint_words(text, style, colour)
    line, x = pygame.Surface(measure(text, style), pygame.SRCALPHA), 0
    for index, piece in enumerate(TILES.split(text)):
        if piece:
            image = (
                _paint_tile(piece, style.size) if index % 2 else _paint_words(piece, style, colour)
            )
            line.blit(image, (x, 0))
            x += image.width
    return line


@lru_cache(maxsize=32)
def _paint_tile(label: str, size: int) -> pygame.Surface:
    room, large = (_tile_width(size), round(size * 1.2)), size * _FINER
    image = pygame.Surface((room[0] * _FINER, room[1] * _FINER), pygame.SRCALPHA)
    image.fill((*pygame.Color(TILE).rgb, 0))
    tile = pygame.Rect(0, 0, large * _TILE_WIDTH, large * _TILE_HEIGHT)
    tile.center = image.get_rect().center
    pygame.draw.rect(image, TILE, tile, border_radius=large // 5)
    rank = _paint_words(label, Style(round(large * _TILE_TYPE), "Black"), TILE_INK)
    if rank.width > (widest := round(tile.width * 0.84)):  # the 10 is narrowed, as on a card
        rank = pygame.transform.smoothscale(rank, (widest, rank.height))
    image.blit(rank, rank.get_rect(center=tile.center))
    return pygame.transform.smoothscale(image, room)


def _tile_width(size: int) -> int:
    return round(size * (_TILE_WIDTH + 2 * _TILE_MARGIN))


def _paint_words(text: str, style: Style, colour: Colour) -> pygame.Surface:
    face, scale = _face(style)
    image = face.render(text, True, colour)
    width, height = measure(text, style)
    whole = pygame.Surface((round(width * scale), round(height * scale)), pygame.SRCALPHA)
    whole.fill((*pygame.Color(colour).rgb, 0))
    image.set_alpha(None)  # so that it is copied, which is quicker than blending
    whole.blit(image)
    return whole if scale == 1 else pygame.transform.smoothscale(whole, (width, height))


@lru_cache(maxsize=1024)
def measure(text: str, style: Style) -> tuple[int, int]:
    face, scale = _face(style)
    words = TILES.split(text)[::2]
    width = sum(math.ceil(face.size(piece)[0] / scale) for piece in words)
    return width + (len(words) - 1) * _tile_width(style.size), round(style.size * 1.2)


@lru_cache(maxsize=256)
def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    """Split text into lines no wider than `width`. A wider word, such as a path, is broken."""
    lines: list[str] = []
    line, at_most = "", 0
    for word in text.split(" "):
        joined = f"{line} {word}" if line else word
        # Measuring a whole line is slow, so its words are added up until they near the edge.
        at_most += measure(f" {word}", style)[0]
        if at_most <= width or measure(joined, style)[0] <= width:
            line = joined
            continue
        if line:
            lines.append(line)
        line, at_most = word, measure(f" {word}", style)[0]
        while len(line) > 1 and measure(line, style)[0] > width:
            cut = next(
                n for n in range(1, len(line) + 1) if measure(line[: n + 1], style)[0] > width
            )
            lines.append(line[:cut])
            line = line[cut:]
    if lines and len(TILES.sub("#", line)) <= _TOO_SHORT and text.endswith(f" {line}"):
        above, _, word = lines[-1].rpartition(" ")
        if above and measure(f"{word} {line}", style)[0] <= width:
            lines[-1], line = above, f"{word} {line}"
    return (*lines, line)


def _face(style: Style) -> tuple[pygame.Font, float]:
    size = _SET_AT if style.size < _SMALL else style.size
    return font(size, style.weight), size / style.size
