"""Measuring, wrapping and painting text. Styles here are in pixels."""

from functools import lru_cache

import pygame

from game.ui.art.fonts import font
from game.ui.art.theme import Colour, Style


def paint_text(text: str, style: Style, colour: Colour) -> pygame.Surface:
    return font(*style).render(text, True, colour)


@lru_cache(maxsize=2048)
def measure(text: str, style: Style) -> tuple[int, int]:
    face = font(*style)
    return face.size(text)[0], face.get_height()


@lru_cache(maxsize=256)
def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    """Lines no wider than `width`. A word that is wider, such as a path, is broken."""
    size = font(*style).size
    lines: list[str] = []
    line = ""
    for word in text.split(" "):
        joined = f"{line} {word}" if line else word
        if size(joined)[0] <= width:
            line = joined
            continue
        if line:
            lines.append(line)
        line = word
        while len(line) > 1 and size(line)[0] > width:
            cut = next(n for n in range(1, len(line) + 1) if size(line[: n + 1])[0] > width)
            lines.append(line[:cut])
            line = line[cut:]
    return (*lines, line)
