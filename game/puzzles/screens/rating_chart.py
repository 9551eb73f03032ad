"""Draws the line of a rating."""

from collections.abc import Sequence

import pygame

from game.i18n.message import _, number
from game.ui.art.look import Look
from game.ui.art.shapes import rasterise
from game.ui.art.theme import SMALL, Colour, S
from game.ui.widgets import basics
from game.ui.widgets.arrange import END, column, row
from game.ui.widgets.basics import label
from game.ui.widgets.box import Box, picture

_RATING_STEP = 100
_LEAST_POINTS = 10  # across the rating's chart, so that a first result is not a cliff


def rating_line(look: Look, width: int, height: int, ratings: Sequence[int]) -> Box:
    """Chart ratings, oldest first, between the round figures above and below them."""
    theme = look.theme
    low = min(ratings) // _RATING_STEP * _RATING_STEP
    high = (max(ratings) // _RATING_STEP + 1) * _RATING_STEP
    top, bottom = (label(look, number(end), SMALL, theme.muted) for end in (high, low))
    scale = column([top, bottom], height - top.height - bottom.height, END)
    size = (width - scale.width - look.px(S), height)
    shares = tuple((rating - low) / (high - low) for rating in ratings)
    line = picture(*size, _paint_line, size, shares, look.px(2.5), theme.gold, theme.muted)
    says = _(
        "Your rating has gone from {first} to {last}.",
        first=number(ratings[0]),
        last=number(ratings[-1]),
    )
    return basics.readable(look, row([scale, line], look.px(S)), says)


def _paint_line(
    size: tuple[int, int], shares: tuple[float, ...], thick: int, colour: Colour, rule: Colour
) -> pygame.Surface:
    (width, height), margin = size, 3 * thick
    step, floor = (width - 2 * margin) / max(_LEAST_POINTS, len(shares) - 1), height - margin
    points = [(margin + n * step, floor - up * (floor - margin)) for n, up in enumerate(shares)]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    x, y = points[-1]
    return rasterise(
        f'<svg viewBox="0 0 {width} {height}">'
        f'<path d="M0 {margin}H{width}M0 {floor}H{width}" stroke="{rule}" stroke-opacity="0.3"/>'
        f'<path d="{path}V{floor}H{margin}Z" fill="{colour}" fill-opacity="0.12"/>'
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{thick}" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{2 * thick}" fill="{colour}"/></svg>',
        size,
    )
