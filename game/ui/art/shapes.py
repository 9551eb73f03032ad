"""Paints anti-aliased shapes.

A `paint_` function returns a new surface that depends on its arguments alone, so it can be cached.
A `stroke_` function draws straight onto the window.
"""

import math
import re
from io import BytesIO
from itertools import product
from random import Random

import pygame

from game.resources import ASSETS
from game.ui.art.theme import CLEAR, SCRIM, SHADOW, Colour
from game.ui.drawing.timing import ease_both

_ROOT = re.compile(r"<svg [^>]*")


def rasterise(svg: str, size: tuple[int, int]) -> pygame.Surface:
    """Paint SVG at exactly `size`. pygame's `load_sized_svg` can miss it by a pixel."""
    # These come after any size of the drawing's own, and so win.
    extra = f' width="{size[0]}" height="{size[1]}" preserveAspectRatio="none"'
    sized = _ROOT.sub(lambda root: root[0] + extra, svg, count=1)
    loaded = pygame.image.load(BytesIO(sized.encode()), "part.svg")
    # Blits are much faster in pygame's own channel order, and convert_alpha needs a display.
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


_GRAIN = 192  # pixels across the tile that repeats


def paint_felt(width: int, height: int, centre: Colour, edge: Colour) -> pygame.Surface:
    felt = pygame.Surface((width, height), depth=32)
    lay_felt(felt, centre, edge)
    return felt


def lay_felt(felt: pygame.Surface, centre: Colour, edge: Colour) -> None:
    """Fill a surface with the table's cloth, lit from above. A grain hides the gradient's steps."""
    lit, dark = pygame.Color(centre), pygame.Color(edge)
    stops = "".join(
        f'<stop offset="{t}" stop-color="{lit.lerp(dark, ease_both(t)).hex[:7]}"/>'
        for t in (step / 8 for step in range(9))
    )
    light = rasterise(
        '<svg viewBox="0 0 200 200"><radialGradient id="light" gradientUnits="userSpaceOnUse" '
        f'cx="100" cy="84" r="148">{stops}</radialGradient>'
        '<rect width="200" height="200" fill="url(#light)"/></svg>',
        (160, 160),
    )
    opaque = pygame.Surface(light.size, 0, felt)
    opaque.blit(light)
    pygame.transform.scale(opaque, felt.size, felt)
    if lit != dark:
        specks = pygame.image.frombytes(Random(0).randbytes(_GRAIN**2), (_GRAIN, _GRAIN), "P")
        specks.set_palette([(level // 52,) * 3 for level in range(256)])
        grain = specks.convert(felt)
        corners = product(range(0, felt.width, _GRAIN), range(0, felt.height, _GRAIN))
        felt.fblits([(grain, corner) for corner in corners], pygame.BLEND_RGB_ADD)


def paint_rounded(
    width: int, height: int, radius: int, fill: Colour, edge: Colour = CLEAR, thickness: int = 0
) -> pygame.Surface:
    """Paint a rounded box or a disc.

    Only a small one is rasterised, and its middle is stretched.
    """
    radius = min(radius, width // 2, height // 2)
    corner = max(radius, thickness)
    w, h = min(width, 2 * corner + 1), min(height, 2 * corner + 1)
    inset = thickness / 2
    small = rasterise(
        f'<svg viewBox="0 0 {w} {h}"><rect width="{w}" height="{h}" rx="{radius}" '
        f'{_paint("fill", fill)}/><rect x="{inset}" y="{inset}" width="{w - thickness}" '
        f'height="{h - thickness}" rx="{max(0, radius - inset)}" fill="none" '
        f'stroke-width="{thickness}" {_paint("stroke", edge)}/></svg>',
        (w, h),
    )
    if (w, h) == (width, height):
        return small
    box = pygame.Surface((width, height), pygame.SRCALPHA)
    for left, wide, x, to_wide in _thirds(w, width):
        for top, high, y, to_high in _thirds(h, height):
            piece = small.subsurface(left, top, wide, high)
            pygame.transform.scale(
                piece, (to_wide, to_high), box.subsurface(x, y, to_wide, to_high)
            )
    return box


def paint_glow(
    width: int, height: int, blur: int, colour: Colour | None, alpha: int = 255
) -> pygame.Surface:
    """Paint a halo, or with no colour a shadow, that fades over the outer 2 * `blur` pixels."""
    shrink = max(1.0, blur / 3)  # blurring a small picture is much cheaper, and looks the same
    tint = pygame.Color(colour or SHADOW)
    small = pygame.Surface((round(width / shrink), round(height / shrink)), pygame.SRCALPHA)
    small.fill((tint.r, tint.g, tint.b, 0))
    reach = max(1, round(blur / shrink))
    core = small.get_rect().inflate(-2 * reach, -2 * reach)
    pygame.draw.rect(small, tint, core, border_radius=reach + 1)
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, reach // 2))
    small.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)  # not at every blit
    return pygame.transform.smoothscale(small, (width, height))


def paint_ring(diameter: int, colour: Colour, thickness: int) -> pygame.Surface:
    tint = pygame.Color(colour)
    ring = pygame.Surface((diameter, diameter), pygame.SRCALPHA)
    ring.fill((tint.r, tint.g, tint.b, 0))
    middle = diameter // 2
    pygame.draw.aacircle(ring, (tint.r, tint.g, tint.b), (middle, middle), middle - 1, thickness)
    ring.fill((255, 255, 255, tint.a), special_flags=pygame.BLEND_RGBA_MULT)
    return ring


def paint_symbol(name: str, size: int, colour: Colour) -> pygame.Surface:
    """Paint one of the drawings in `assets/symbols/` in this colour."""
    drawing = (ASSETS / "symbols" / f"{name}.svg").read_text(encoding="utf-8")
    return rasterise(drawing.replace("#000", colour), (size, size))


def paint_drawing(name: str, width: int, height: int) -> pygame.Surface:
    """Paint the SVG file of this name in `assets/`."""
    return rasterise((ASSETS / f"{name}.svg").read_text(encoding="utf-8"), (width, height))


def stroke_scrim(surface: pygame.Surface, area: pygame.Rect) -> None:
    """Darken an area, as behind a dialog."""
    surface.fill(SCRIM, area, special_flags=pygame.BLEND_RGB_MULT)


def stroke_ring(surface: pygame.Surface, area: pygame.Rect, tint: Colour, thickness: int) -> None:
    pygame.draw.aacircle(surface, tint, area.center, area.width // 2 - 2, thickness)


def stroke_threads(
    surface: pygame.Surface,
    area: pygame.Rect,
    count: int,
    times: float,
    turn: float,
    tint: Colour,
    woven: float = 1,
) -> None:
    """Join points round a circle to `times` their number. Doubling draws a heart."""
    radius, colour = area.width / 2 - 2, pygame.Color(tint)

    def point(place: float) -> tuple[float, float]:
        return around(area.center, radius, place / count + turn)

    for place in range(1, round(count * woven)):
        pygame.draw.aaline(surface, colour, point(place), point(place * times))


def around(centre: tuple[float, float], radius: float, turns: float) -> tuple[float, float]:
    """Return the point that is so many turns clockwise from the top of a circle."""
    angle = turns * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def _paint(attribute: str, colour: Colour) -> str:
    if colour == CLEAR:  # it would be worked out, to no effect
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def _thirds(small: int, large: int) -> list[tuple[int, int, int, int]]:
    """Split a side into two ends and the pixel between, as start and length before and after."""
    if small == large:
        return [(0, small, 0, large)]
    end = small // 2
    parts = [(0, end, 0, end), (end, 1, end, large - 2 * end), (end + 1, end, large - end, end)]
    return [part for part in parts if part[1]]
