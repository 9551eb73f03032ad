"""Draws short flourishes. Each is a function of `t`, which goes from 0 to 1 as it plays."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.text.message import _
from game.ui.art.card_parts import CORNER, card_size
from game.ui.art.look import Look
from game.ui.art.shapes import around
from game.ui.art.theme import CLEAR, Colour, Style
from game.ui.drawing.easing import ease_out
from game.ui.table.dial import PROGRESS_RADIUS
from game.ui.table.layout import DIAL_RADIUS, Layout
from game.ui.widgets import basics
from game.ui.widgets.box import Box, Placed, centred, faded, over, warped

POINTS_TIME, LAP_TIME, THUD_TIME = 0.8, 1.3, 0.45


class Effect(NamedTuple):
    """A flourish that has been started."""

    began: float
    seconds: float
    draw: Callable[[Look, Layout, float], Iterator[Placed]]


def points(amount: int, nth: int, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Show a play's points, larger as the chain grows, on each side of the card in turn."""
    c, (x, y) = layout.card, layout.foundation
    size = c * (0.18 + 0.035 * math.log2(amount / 10))
    pill = points_pill(f"+{amount}", size, look.theme.gold, look)
    aside = 0.53 * c + pill.width / 2
    at = (x + (aside if nth % 2 else -aside), y + (0.25 - 0.45 * ease_out(t)) * c)
    yield centred(faded(pill, min(t * 12, (1 - t) * 3.5)), *at)


def lap(number: int, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Send a comet once round the dial, throwing off sparks."""
    c, centre, theme = layout.card, layout.foundation, look.theme
    for nth in range(36):
        age = (t - nth / 36 * 0.45) / 0.55
        if 0 < age < 1:
            spark = basics.symbol("spark", round(c * (0.26, 0.13, 0.18)[nth % 3]), theme.gold)
            radius = (PROGRESS_RADIUS + ease_out(age) * (0.95, 0.5, 0.7)[nth % 3]) * c
            at = around(centre, radius, nth / 36 + age * 0.04)
            yield centred(faded(spark, (1 - age) * 2), *at)
    words = basics.lettering(
        look.words(_("Lap {number} of 4", number=number)), Style(round(c * 0.2), "Black"), theme.ink
    )
    height = round(words.height * 1.4)
    pill = basics.rounded(words.width + height, height, height // 2, theme.mint)
    y = centre[1] + (DIAL_RADIUS - 0.45 - 0.15 * ease_out(min(1, t * 3))) * c
    yield centred(faded(over(pill, words), min(t * 8, (1 - t) * 5)), centre[0], y)


def thud(place: int, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Show a shock wave from a King that has landed in a reserve."""
    c = layout.card
    width, height = card_size(c)
    ring = basics.rounded(width, height, round(c * CORNER), CLEAR, look.theme.warning, c // 30 + 1)
    grown = round(ease_out(t) * c * 0.4)
    yield centred(
        faded(warped(ring, width + grown, height + grown), 1 - t), *layout.reserves[place]
    )


def points_pill(text: str, size: float, fill: Colour, look: Look) -> Box:
    words = basics.lettering(text, Style(round(size), "Black"), look.theme.ink)
    height = round(words.height * 1.1)
    return over(basics.rounded(words.width + height // 2, height, height // 2, fill), words)
