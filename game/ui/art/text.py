"""Measures, wraps and paints text. Styles here are in pixels."""

import math
from functools import lru_cache

import pygame

from game.ui.art.fonts import font
from game.ui.art.theme import Colour, Style

# SDL puts each letter on a whole pixel, which spaces small text unevenly. So it is set larger,
# and shrunk. It is all set at one size, so that each letter is drawn only once.
_SMALL, _SET_AT = 30, 56
_TOO_SHORT = 3  # characters, for a last line: a sentence often ends in a rank


def paint_text(text: str, style: Style, colour: Colour) -> pygame.Surface:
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
    return math.ceil(face.size(text)[0] / scale), round(style.size * 1.2)


@lru_cache(maxsize=256)
def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    """Split text into lines no wider than `width`. A wider word, such as a path, is broken."""
    lines: list[str] = []
    line = ""
    for word in text.split(" "):
        joined = f"{line} {word}" if line else word
        if measure(joined, style)[0] <= width:
            line = joined
            continue
        if line:
            lines.append(line)
        line = word
        while len(line) > 1 and measure(line, style)[0] > width:
            cut = next(
                n for n in range(1, len(line) + 1) if measure(line[: n + 1], style)[0] > width
            )
            lines.append(line[:cut])
            line = line[cut:]
    if lines and len(line) <= _TOO_SHORT and text.endswith(f" {line}"):
        above, _, word = lines[-1].rpartition(" ")
        if above and measure(f"{word} {line}", style)[0] <= width:
            lines[-1], line = above, f"{word} {line}"
    return (*lines, line)


def _face(style: Style) -> tuple[pygame.Font, float]:
    size = _SET_AT if style.size < _SMALL else style.size
    return font(size, style.weight), size / style.size
