"""Draws short flourishes. Each is a function of `t`, which goes from 0 to 1 as it plays."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame

from game.engine.cards import Card
from game.engine.rules import FULL_FOUNDATION, Position
from game.i18n.message import _
from game.ui.art.card_parts import CORNER, card_size
from game.ui.art.look import Look
from game.ui.art.shapes import around, stroke_threads
from game.ui.art.theme import CLEAR, Style
from game.ui.drawing.timing import ease_both, ease_out, mix, progress
from game.ui.table.dial import PROGRESS_RADIUS
from game.ui.table.layout import Layout
from game.ui.table.tiles import Slots
from game.ui.widgets import basics
from game.ui.widgets.arrange import centred, group, over
from game.ui.widgets.box import Box, Placed, faded, scaled, strokes, warped

_GOLDEN = 0.618  # of a turn, which spreads any number of sparks evenly
POINTS_TIME, LAP_TIME, THUD_TIME = 0.8, 1.3, 0.45


class Effect(NamedTuple):
    """A flourish that has been started."""

    began: float
    seconds: float
    draw: Callable[[Look, Layout, float], Iterator[Placed]]


def points(amount: int, nth: int, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Show a play's points, larger as they grow, on each side of the card in turn."""
    c, (x, y) = layout.card, layout.foundation
    style = Style(round(c * (0.2 + min(amount, 80) / 900)), "Black")
    words = basics.lettering(f"+{amount}", style, look.theme.ink)
    high = round(words.height * 1.1)
    pill = over(basics.rounded(words.width + high // 2, high, high // 2, look.theme.gold), words)
    aside = 0.53 * c + pill.width / 2
    at = (x + (aside if nth % 2 else -aside), y + (0.25 - 0.45 * ease_out(t)) * c)
    yield centred(faded(pill, min(t * 12, (1 - t) * 3.5)), *at)


def lap(look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Send a comet once round the dial, throwing off sparks."""
    c, centre, theme = layout.card, layout.foundation, look.theme
    for nth in range(36):
        age = (t - nth / 36 * 0.45) / 0.55
        if 0 < age < 1:
            spark = basics.symbol("spark", round(c * (0.26, 0.13, 0.18)[nth % 3]), theme.gold)
            radius = (PROGRESS_RADIUS + ease_out(age) * (0.95, 0.5, 0.7)[nth % 3]) * c
            at = around(centre, radius, nth / 36 + age * 0.04)
            yield centred(faded(spark, (1 - age) * 2), *at)


def thud(place: int, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Show a shock wave from a King that has landed in a reserve."""
    c = layout.card
    width, height = card_size(c)
    ring = basics.rounded(width, height, round(c * CORNER), CLEAR, look.theme.warning, c // 30 + 1)
    grown = round(ease_out(t) * c * 0.4)
    yield centred(
        faded(warped(ring, width + grown, height + grown), 1 - t), *layout.reserves[place]
    )


SECONDS = 5.2
_LAUNCH, _FLIGHT = 0.028, 0.7  # between cards, and for each
_BURST = 4.3
_SPARKS = 90
_THREADS = 64  # they are the dearest part of each frame


def celebration(look: Look, layout: Layout, position: Position, age: float) -> Iterator[Placed]:
    """Place all that shows `age` seconds in.

    The deal decides the sparks and the ring's direction.
    """
    theme, centre = look.theme, (look.width / 2, look.height / 2)
    span = min(look.width, look.height)
    radius, width = span * 0.41, round(span * 0.08)
    way = 1 if position.foundation[0].rank % 2 else -1
    burst = progress(age, _BURST, SECONDS - _BURST) ** 2

    if woven := progress(age, 0.7, 2.2):
        tint = pygame.Color(theme.felt).lerp(theme.gold, min(1, woven * 4) * 0.6 * (1 - burst))
        across = round(2 * radius - width * 1.5)
        times, turn = 1 + ease_both(woven), 0.5 + way * 0.25 * (1 - ease_out(woven))
        yield centred(
            strokes(across, across, stroke_threads, _THREADS, times, turn, tint.hex), *centre
        )

    for nth, card in enumerate(position.foundation):
        out = ease_out(progress(age, (FULL_FOUNDATION - 1 - nth) * _LAUNCH, _FLIGHT))
        place = nth / FULL_FOUNDATION
        wave = (
            max(0, math.sin(way * age * 4 - place * math.tau * 2)) ** 8
            * 0.06
            * progress(age, 1.8, 1)
        )
        reach = radius * (1 + wave + burst * (2.2 + nth % 3 * 0.5))
        x, y = around(centre, reach * out, place - way * (1 - out) * 0.4)
        x += (layout.foundation[0] - centre[0]) * (1 - out)
        y += (layout.foundation[1] - centre[1]) * (1 - out)
        if out:
            # Each keeps the angle of its place in the ring, so it is turned only once.
            box = basics.card(look, card, width)
            yield centred(warped(box, box.width, box.height, -360 * place), x, y)
    waiting = FULL_FOUNDATION - 1 - math.ceil(age / _LAUNCH)
    if waiting >= 0:
        pile = basics.card(look, position.foundation[-1], layout.card)
        size = mix(width / layout.card, 1, waiting / FULL_FOUNDATION)
        yield centred(scaled(pile, size), *layout.foundation)

    colours = (theme.gold, theme.mint, theme.text)
    for nth, (began, x, y, heading, speed) in enumerate(_sparks(position.reserves)):
        if 0 < (t := progress(age, began, 1.2)) < 1:
            spark = basics.symbol("spark", round(span * (0.02 + nth % 4 * 0.008)), colours[nth % 3])
            x, y = around((x * look.width, y * look.height), ease_out(t) * speed * span, heading)
            yield centred(faded(spark, (1 - t) * 2.5), x, y + t * t * span * 0.06)

    if shown := progress(age, 1.7, 0.5):
        words = basics.fitted(
            look.words(_("You won!")), Style(round(span * 0.1), "Black"), theme.text, radius * 1.5
        )
        y = centre[1] + span * (0.03 + 0.04 * (1 - ease_out(shown)))
        halo = basics.glow(words.width, words.height, words.height // 2, theme.felt_edge, 255)
        yield centred(faded(halo, shown * (1 - burst) * 0.75), centre[0], y)
        yield centred(faded(words, shown * (1 - burst)), centre[0], y)


@lru_cache(maxsize=1)
def _sparks(seed: object) -> list[tuple[float, float, float, float, float]]:
    """Return each spark of the fireworks: when, where in the window, which way and how far."""
    random = Random(str(seed))
    sparks = []
    for nth in range(_SPARKS // 15):
        x = random.uniform(0.08, 0.22) if nth % 2 else random.uniform(0.78, 0.92)
        origin = (0.8 + nth * 0.55, x, random.uniform(0.15, 0.75))
        sparks += [(*origin, ray / 15, random.uniform(0.1, 0.2)) for ray in range(15)]
    return sparks


SPREAD_TIME = 1.25
_EACH = 0.32  # of that time, for one tile's flight
_ARC = 0.7  # card widths


def spreading_tiles(layout: Layout, where: Slots, boxes: Mapping[Card, Box], t: float) -> Box:
    """Draw the tiles `t` of the way through the deal, as they fly out from the stock."""
    parts: list[Placed] = []
    for nth, (card, box) in enumerate(boxes.items()):
        if flown := ease_both(progress(t, (1 - _EACH) * nth / len(boxes), _EACH)):
            x, y = (mix(a, b, flown) for a, b in zip(layout.stock, where.spots[card], strict=True))
            parts.append(centred(box, x, y - math.sin(math.pi * flown) * _ARC * layout.card))
    return group(parts)


def sparks(look: Look, x: float, y: float, reach: float, count: int, t: float) -> Iterator[Placed]:
    """Throw sparks out from a point, as `t` goes from 0 to 1."""
    colours = look.theme.gold, look.theme.mint, look.theme.text
    for ray in range(count if 0 < t < 1 else 0):
        spark = basics.symbol("spark", look.px(16 + ray % 3 * 7), colours[ray % 3])
        at = around(
            (x, y + t * t * reach / 6), reach * ease_out(t) * (1 - ray % 4 / 7), ray * _GOLDEN
        )
        yield centred(faded(spark, (1 - t) * 2), *at)
